package content

import (
	"cmp"
	"errors"
	"slices"

	"fixstep/internal/files/text"
	"fixstep/internal/files/toml"
	"fixstep/internal/sim/setup"
)

// Arrangement is what a preset or a lesson's page sets up.
type Arrangement struct {
	Scene    *setup.Scene // nil if it names none
	Settings setup.Values
	Lanes    []setup.Values
	Schedule []setup.Timed
	Panel    Panel
}

// Setup returns the run that an arrangement makes, under the user's values.
func (l *Library) Setup(a Arrangement, user setup.Values) (setup.Setup, error) {
	plan := setup.Setup{
		Scene:    a.Scene,
		Preset:   a.Settings,
		User:     user.Without(setup.SceneName),
		Lanes:    a.Lanes,
		Schedule: a.Schedule,
		Duration: setup.Forever,
	}
	var err error
	if plan.Scene == nil || user.Has(setup.SceneName) {
		plan.Scene, err = l.Scene(user.Settings().Scene)
	}
	return plan, err
}

// arrangementKeysAnd returns the keys of a table that holds an arrangement and more.
func arrangementKeysAnd(more ...string) []string {
	return slices.Concat([]string{"scene", "settings", "lane", "at", "panel"}, more)
}

func (l *Library) readArrangement(t toml.Table) Arrangement {
	open := l.capturesBeside(t.File())
	settings := t.Child("settings")
	return Arrangement{
		Settings: readValues(settings, open, allowAny).Without(setup.SceneName),
		Lanes:    readLanes(t, open),
		Schedule: readSchedule(t, open),
		Panel:    readPanel(t),
		Scene:    l.readSceneChoice(t, settings),
	}
}

func readPanel(t toml.Table) Panel {
	if !t.Has("panel") {
		return ""
	}
	panel, err := ParsePanel(t.Text("panel", ""))
	t.Report(t.Line("panel"), err)
	return panel
}

// readSceneChoice finds the scene that a table names, itself or else among its settings.
func (l *Library) readSceneChoice(t, settings toml.Table) *setup.Scene {
	name := cmp.Or(t.Text("scene", ""), settings.Text("scene", ""))
	if name == "" {
		return nil
	}
	scene, err := l.sceneBeside(t.File(), name)
	mistake, inFile := errors.AsType[*text.Error](err)
	switch {
	case inFile && mistake.Line > 0:
		t.ReportPlaced(mistake) // it is on a line of the scene's own file
	case t.Has("scene"):
		t.Report(t.Line("scene"), err)
	default:
		t.Report(settings.Line("scene"), err)
	}
	return scene
}
