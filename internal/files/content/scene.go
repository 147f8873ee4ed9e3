package content

import (
	"errors"

	"fixstep/internal/files/toml"
	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
	"fixstep/world"
)

var sceneKeys = []string{
	"version", "title", "about", "gravity", "drag", "slop", "iterations", "view", "show", "wrap", "watch",
	"measure",
	"fountain", "settings", "lane", "wall", "body", "joint", "craft",
}

var measures = []string{
	string(setup.MeasureDepth), string(setup.MeasureTunnelling), string(setup.MeasureApex),
	string(setup.MeasureDistance), string(setup.MeasureHeight), string(setup.MeasureEnergy),
}

// ParseStoredScene reads the text of a scene, without the limit on the memory of a first step.
// It is for the scene inside a recording: whatever was recorded must replay.
func ParseStoredScene(file, text string, open setup.OpenCapture) (*setup.Scene, error) {
	root, err := parseDocument(file, text)
	if err != nil {
		return nil, err
	}
	r := newSceneReader(root)
	r.read(open)
	return r.result()
}

func readScene(root toml.Table, open setup.OpenCapture) (*setup.Scene, error) {
	r := newSceneReader(root)
	r.read(open)
	if root.Err() == nil {
		r.report(checkCrowding(&r.scene.Scene, r.firstStepSeconds()))
	}
	return r.result()
}

// sceneReader builds a scene, and remembers which table each part came from.
type sceneReader struct {
	root       toml.Table
	scene      *setup.Scene
	bodyByName map[string]int
	origins    map[world.Part][]toml.Table
}

func newSceneReader(root toml.Table) *sceneReader {
	return &sceneReader{
		root:       root,
		scene:      &setup.Scene{Name: root.File(), Source: root.Source()},
		bodyByName: map[string]int{},
		origins:    map[world.Part][]toml.Table{world.WholeScene: {root}},
	}
}

func (r *sceneReader) read(open setup.OpenCapture) {
	r.readTopLevel(open)
	for _, wall := range r.root.Tables("wall") {
		r.addWall(wall)
	}
	for _, body := range r.root.Tables("body") {
		r.addBody(body)
	}
	if len(r.scene.Bodies) == 0 {
		r.root.Fail("body", "a scene needs at least one [[body]]")
	}
	if r.root.Err() != nil {
		return // what follows relies on the bodies
	}
	for _, joint := range r.root.Tables("joint") {
		r.addJoint(joint)
	}
	r.scene.Watch = r.bodyNamed(r.root, "watch", 0)
	r.scene.View = readView(r.root, &r.scene.Scene)
	r.scene.Show = readShow(r.root, &r.scene.Scene)
	r.scene.Nozzle = readNozzle(r.root, r.scene.View)
	r.scene.Craft = readCraft(r.root, r.scene.Gravity)
	r.report(r.scene.Validate())
}

func (r *sceneReader) readTopLevel(open setup.OpenCapture) {
	r.root.Only(sceneKeys...)
	r.scene.Title = r.root.OneLine("title")
	r.scene.About = r.root.OneLine("about")
	r.scene.Gravity = readVec(r.root, "gravity")
	r.scene.Drag = r.root.Number("drag", 0)
	r.scene.Wrap = r.root.Flag("wrap")
	r.scene.Slop = r.root.Number("slop", 0.01)
	r.scene.Iterations = r.root.Whole("iterations", 10, 1, 100)
	r.scene.Measure = setup.Measure(r.root.Choice("measure", "", measures...))
	r.scene.Settings = readValues(r.root.Child("settings"), open, refuseScene)
	r.scene.Lanes = readLanes(r.root, open)
}

func refuseScene(value setup.Value) error {
	if value.Setting.Name == setup.SceneName {
		return errors.New("a scene cannot choose another scene")
	}
	return nil
}

// bodyNamed returns the index of the body that a key names.
func (r *sceneReader) bodyNamed(t toml.Table, key string, otherwise int) int {
	if !t.Has(key) {
		return otherwise
	}
	name := t.Text(key, "")
	index, found := r.bodyByName[words.Key(name)]
	if !found && t.Err() == nil { // a hint is slow to find, and only the first mistake is shown
		hint := words.Hint(name, sortedKeys(r.bodyByName))
		t.Fail(key, "%s: no body is named %s%s", key, words.Quote(name), hint)
	}
	return index
}

func (r *sceneReader) firstStepSeconds() float64 {
	return r.scene.Settings.Settings().Physics.Seconds()
}

// report notes a *world.SceneError on the line that the faulty value came from.
func (r *sceneReader) report(err error) {
	if mistake, found := errors.AsType[*world.SceneError](err); found {
		origin := r.origins[mistake.Part][mistake.Index]
		origin.Fail(mistake.Field, "%s %s", mistake.Field, mistake.Problem)
	}
}

func (r *sceneReader) result() (*setup.Scene, error) {
	if err := r.root.Err(); err != nil {
		return nil, err
	}
	return r.scene, nil
}
