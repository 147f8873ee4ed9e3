package content

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"fixstep/internal/lab"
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

func (l *Library) readArrangement(t table) Arrangement {
	open := l.capturesBeside(t.file)
	settings := t.child("settings")
	a := Arrangement{Settings: settings.values(open, nil), Lanes: t.lanes(open), Schedule: t.schedule(open)}
	if t.has("panel") {
		var err error
		a.Panel, err = ParsePanel(t.text("panel", ""))
		t.report(t.line("panel"), err)
	}
	a.Settings = a.Settings.Without(lab.SceneName)
	if name := cmp.Or(t.text("scene", ""), settings.text("scene", "")); name != "" {
		var err error
		a.Scene, err = l.sceneBeside(t.file, name)
		if mistake, placed := errors.AsType[*Error](err); placed && mistake.Line > 0 && t.err == nil {
			t.err = err // the mistake is inside the scene's own file
		}
		if t.has("scene") {
			settings = t
		}
		t.report(settings.line("scene"), err)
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

func (l *Library) readPreset(t table, extraKeys string) *Preset {
	t.only(arrangementKeys + extraKeys)
	preset := &Preset{Name: t.words("name"), Group: t.words("group"), About: t.words("about"), Arrangement: l.readArrangement(t)}
	if t.has("mystery") {
		m := t.child("mystery")
		m.only("symptom fault remedy cure figure duration")
		preset.Mystery = &Mystery{m.words("symptom"), m.words("fault"), m.words("remedy"), m.child("cure").values(nil, nil), m.figure(), m.duration()}
	}
	return preset
}

func (l *Library) presetFrom(root table) (*Preset, error) {
	preset := l.readPreset(root, "version title about")
	preset.Name = root.file
	return preset, root.err
}

func (t table) figure() lab.Figure {
	t.require("this table", "figure")
	figure, err := lab.ParseFigure(t.text("figure", ""))
	t.report(t.line("figure"), err)
	return figure
}

// longestPage bounds the time that check spends on one page.
const longestPage = 10 * time.Minute

func (t table) duration() time.Duration {
	duration, err := lab.ParseTime(t.text("duration", "4s"))
	if t.report(t.line("duration"), err); duration > longestPage || duration == 0 {
		t.fail("duration", "duration: found %v; allowed: above 0, and up to %v", duration, longestPage)
	}
	return duration
}
