package content

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"fixstep/internal/lab"
	"fixstep/internal/textfile"
	"fixstep/internal/tomlfile"
	"fixstep/internal/words"
)

// Arrangement is what a preset or a lesson's page sets up.
type Arrangement struct {
	Scene    *lab.Scene // nil keeps the choice open
	Settings lab.Values
	Lanes    []lab.Values
	Schedule []lab.Timed
	Panel    Panel
}

// Panel names a panel of the screen. Empty leaves the choice to the screen.
type Panel string

// The panels.
const (
	NoPanel       Panel = "none"
	TimelinePanel Panel = "instruments"
	FramesPanel   Panel = "frames"
	DisplayPanel  Panel = "display"
	InputPanel    Panel = "input"
	DebuggerPanel Panel = "debugger"
)

// Panels lists the panels.
var Panels = []Panel{NoPanel, TimelinePanel, FramesPanel, DisplayPanel, InputPanel, DebuggerPanel}

// ParsePanel reads a panel's name.
func ParsePanel(name string) (Panel, error) {
	if panel := Panel(words.Key(name)); slices.Contains(Panels, panel) {
		return panel, nil
	}
	return "", words.Unknown("panel", name, Panels)
}

// Preset is a named arrangement.
type Preset struct {
	Name, Group, About string
	Arrangement
	Mystery *Mystery
}

// Mystery makes a preset a fault to be diagnosed.
type Mystery struct {
	Symptom, Fault, Remedy string
	Cure                   lab.Values
	Figure                 lab.Figure // of the last lane; the cure makes it fall
	Duration               time.Duration
}

const arrangementKeys = "scene settings lane at panel "

func (l *Library) readArrangement(t tomlfile.Table) Arrangement {
	open := l.capturesBeside(t.File())
	settings := t.Child("settings")
	a := Arrangement{Settings: readValues(settings, open, nil), Lanes: readLanes(t, open), Schedule: readSchedule(t, open)}
	if t.Has("panel") {
		var err error
		a.Panel, err = ParsePanel(t.Text("panel", ""))
		t.Report(t.Line("panel"), err)
	}
	a.Settings = a.Settings.Without(lab.SceneName)
	if name := cmp.Or(t.Text("scene", ""), settings.Text("scene", "")); name != "" {
		var err error
		a.Scene, err = l.sceneBeside(t.File(), name)
		if mistake, placed := errors.AsType[*textfile.Error](err); placed && mistake.Line > 0 && t.Err() == nil {
			t.ReportPlaced(mistake) // the mistake is inside the scene's own file
		}
		if t.Has("scene") {
			settings = t
		}
		t.Report(settings.Line("scene"), err)
	}
	return a
}

// Setup returns the run that an arrangement makes, under the user's values.
func (l *Library) Setup(a Arrangement, user lab.Values) (lab.Setup, error) {
	setup := lab.Setup{Scene: a.Scene, Preset: a.Settings, User: user, Lanes: a.Lanes, Schedule: a.Schedule, Duration: lab.Forever}
	var err error
	if setup.Scene == nil || user.Has(lab.SceneName) {
		setup.Scene, err = l.Scene(user.Settings().Scene)
	}
	setup.User = user.Without(lab.SceneName)
	return setup, err
}

func (l *Library) readPreset(t tomlfile.Table, extraKeys string) *Preset {
	t.Only(strings.Fields(arrangementKeys + extraKeys)...)
	preset := &Preset{Name: t.OneLine("name"), Group: t.OneLine("group"), About: t.OneLine("about"), Arrangement: l.readArrangement(t)}
	if t.Has("mystery") {
		m := t.Child("mystery")
		m.Only(strings.Fields("symptom fault remedy cure figure duration")...)
		preset.Mystery = &Mystery{m.OneLine("symptom"), m.OneLine("fault"), m.OneLine("remedy"), readValues(m.Child("cure"), nil, nil), readFigure(m), readDuration(m)}
	}
	return preset
}

func (l *Library) presetFrom(root tomlfile.Table) (*Preset, error) {
	preset := l.readPreset(root, "version title about")
	preset.Name = root.File()
	return preset, root.Err()
}

func readFigure(t tomlfile.Table) lab.Figure {
	t.Require("this table", "figure")
	figure, err := lab.ParseFigure(t.Text("figure", ""))
	t.Report(t.Line("figure"), err)
	return figure
}

// longestPage bounds the time that check spends on one page.
const longestPage = 10 * time.Minute

func readDuration(t tomlfile.Table) time.Duration {
	duration, err := lab.ParseTime(t.Text("duration", "4s"))
	if t.Report(t.Line("duration"), err); duration > longestPage || duration == 0 {
		t.Fail("duration", "duration: found %v; allowed: above 0, and up to %v", duration, longestPage)
	}
	return duration
}
