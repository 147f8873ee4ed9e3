package control

import (
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

// sceneBase is what another scene keeps of the command line.
type sceneBase struct {
	flags    setup.Setup // with no scene
	duration time.Duration
}

func sceneBaseOf(config *host.Config) sceneBase {
	if config.Setup.Replay != nil { // its settings belong to the recorded scene
		return sceneBase{duration: setup.Forever}
	}
	flags := setup.Setup{
		User:     config.Setup.User.OutsideScope(setup.Viewer),
		Lanes:    config.Lanes,
		Schedule: config.Setup.Schedule,
	}
	if preset := config.Preset; preset != nil {
		flags.Preset = preset.Settings
		if len(flags.Lanes) == 0 {
			flags.Lanes = preset.Lanes
		}
	}
	return sceneBase{flags: flags, duration: config.Setup.Duration}
}

// start replaces the run. If it cannot, the old one goes on.
func (c *Controller) start(plan setup.Setup, recording host.Recording) error {
	if c.hasStudent {
		return c.startRun(plan, nil, &lab.Student{}) // its lane waits for StartWith
	}
	return c.startRun(plan, recording, nil)
}

// StartWith starts the run again, with a student's program in its first lane.
func (c *Controller) StartWith(student lab.Student) {
	notice := c.notice // the user did not ask for this start, and may be reading
	if c.report(c.startRun(c.livePlan(), nil, &student)) {
		c.setNotice(notice)
	}
}

func (c *Controller) startRun(plan setup.Setup, recording host.Recording, student *lab.Student) error {
	if err := c.limits.Check(&plan); err != nil {
		return err
	}
	run, err := lab.Start(plan, lab.Options{HistoryBytes: c.historyBytes, Recorder: recording, Student: student})
	if err != nil {
		return err
	}
	c.ClearNotice()
	if old := c.Run(); old != nil {
		c.StopRecording()
		old.Close()
	}
	c.player.Load(run)
	c.panels.Restart(plan.Schedule)
	c.pointer = pointer{}
	c.recorder.current = recording
	c.preset = nil
	c.changed = false
	c.reported.divergence = false
	c.endWalk()
	if c.zoom > run.Lanes() {
		c.zoom = 0
	}
	return nil
}

// report tells the user of an error, and reports whether there was none.
func (c *Controller) report(err error) (ok bool) {
	if err != nil {
		c.Warn(err.Error())
	}
	return err == nil
}

// viewerValues are the user's values that outlive a run.
func (c *Controller) viewerValues() setup.Values { return c.Run().Setup().User.InScope(setup.Viewer) }

// Arrange starts what a preset or page sets up, and sets the flags aside. It reports whether it could.
func (c *Controller) Arrange(arrangement content.Arrangement) bool {
	plan, err := c.library.Setup(arrangement, c.viewerValues())
	if !c.report(err) || !c.report(c.start(plan, nil)) {
		return false
	}
	c.sceneBase.flags = setup.Setup{}
	c.zoom = 0
	keepsInstruments := arrangement.Panel == "" && c.panels.Chosen == content.TimelinePanel
	if !keepsInstruments {
		c.panels.Chosen = arrangement.Panel
	}
	return true
}

// ChoosePreset starts a preset.
func (c *Controller) ChoosePreset(preset *content.Preset) {
	if c.Arrange(preset.Arrangement) {
		c.preset = preset
		c.changed = c.guided
	}
}

// ChooseScene starts a scene. It keeps the flags, and discards the changes made while running.
func (c *Controller) ChooseScene(scene *setup.Scene) { c.DoLine(host.Line{Scene: scene}) }

func (c *Controller) planFor(scene *setup.Scene) setup.Setup {
	plan := c.sceneBase.flags
	plan.Scene = scene
	plan.User = plan.User.With(c.viewerValues()...)
	plan.Duration = c.sceneBase.duration
	return plan
}

// Adopt starts a set-up that the teacher handed out, and reports whether it could.
func (c *Controller) Adopt(plan setup.Setup) bool {
	plan.User = plan.User.OutsideScope(setup.Viewer).With(c.viewerValues()...)
	if !c.report(c.start(plan, nil)) {
		return false
	}
	c.sceneBase.flags = setup.Setup{}
	c.player.SetPaused(false)
	c.Say("The teacher handed you this set-up. It is yours to change.")
	return true
}
