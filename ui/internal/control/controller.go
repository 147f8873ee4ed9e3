// Package control is the state of a session that does not depend on its keys or
// menus: which run is playing, how the user is looking at it, and what they
// have been told. Every change to a run goes through here.
//
// A [Player] decides which instant of the run is on screen. Real time only moves its playhead along the virtual
// clock, and never changes a number. A pointer turns the mouse into commands in metres.
package control

import (
	"cmp"
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// Controller starts runs, changes them and plays them.
type Controller struct {
	library *content.Library // sealed, since opening a file can take any time; drivers do that
	player  Player
	notice  Notice
	panels  panels.Choice
	pointer pointer

	noticeVersion uint64
	limits        *host.Limits
	class         host.Class
	historyBytes  int
	sceneBase     sceneBase
	recorder      recorder
	guided        bool
	hasStudent    bool // every run's first lane is a student's

	// Starting another run resets these.
	preset   *content.Preset
	changed  bool
	zoom     int
	walk     *view.Walk
	walkNext bool // a walk starts on the frame that is being run
	reported reported
}

// reported is the trouble that the user has already heard of.
type reported struct{ failure, divergence bool }

// New starts the configuration's run. class is nil unless the user teaches one.
func New(config *host.Config, class host.Class) (*Controller, error) {
	c := &Controller{
		library:      config.Library.Sealed(),
		limits:       config.Limits,
		class:        class,
		historyBytes: cmp.Or(config.HistoryBytes, host.DefaultHistory),
		sceneBase:    sceneBaseOf(config),
		hasStudent:   config.Exercise != nil,
	}
	if err := c.start(config.Setup, config.Recording); err != nil {
		return nil, err
	}
	if config.Preset != nil {
		c.panels.Chosen = config.Preset.Panel
	}
	if runsItsPresetAsWritten(config) {
		c.preset = config.Preset
	}
	c.panels.Chosen = cmp.Or(config.Panel, c.panels.Chosen)
	return c, nil
}

// runsItsPresetAsWritten is false once flags change a preset, since its sentence may then be untrue.
func runsItsPresetAsWritten(config *host.Config) bool {
	preset, plan := config.Preset, &config.Setup
	if preset == nil || plan.Replay != nil || len(config.Lanes) > 0 {
		return false
	}
	sameScene := preset.Scene == nil || preset.Scene == plan.Scene
	return sameScene && len(plan.User.OutsideScope(setup.Viewer)) == 0 && len(plan.Schedule) == len(preset.Schedule)
}

// Run returns the run that is playing.
func (c *Controller) Run() *lab.Run { return c.player.Run() }

// Library returns the scenes, presets and lessons on offer.
func (c *Controller) Library() *content.Library { return c.library }

// UseLibrary changes what is on offer. What is running stays as it is.
func (c *Controller) UseLibrary(library *content.Library) { c.library = library.Sealed() }

// Finished reports whether the run has been shown to the end of its duration.
func (c *Controller) Finished() bool { return c.player.Finished() }

// Version changes whenever time has changed what there is to see.
func (c *Controller) Version() uint64 { return c.player.Version() + c.noticeVersion }

// Changed reports whether the user has changed the run since it was set up.
func (c *Controller) Changed() bool { return c.changed }

// SetGuided says whether an activity is leading. While one is, choosing another run counts as a change.
func (c *Controller) SetGuided(guided bool) { c.guided = guided }

// Preset returns the preset that the run started from, if any.
func (c *Controller) Preset() *content.Preset { return c.preset }

// Advance lets real time pass, as the player's does.
func (c *Controller) Advance(elapsed time.Duration, more func() bool) time.Duration {
	c.ageNotice(c.player.Counted(elapsed))
	c.Run().LogCalls(c.Debugging())
	wait := c.player.Advance(elapsed, more)
	c.startWalk()
	c.reportTrouble()
	return wait
}

// Seek plays on to an instant of the virtual clock, unless more says no first.
func (c *Controller) Seek(to time.Duration, more func() bool) {
	c.ageNotice(to - c.player.Playhead())
	c.Run().LogCalls(c.Debugging())
	c.player.Seek(to, more)
	c.reportTrouble()
}

// Rest lets real time pass while another run, the teacher's, is on screen.
func (c *Controller) Rest(elapsed time.Duration) {
	c.ageNotice(elapsed)
	c.player.Rest()
}

func (c *Controller) reportTrouble() {
	if c.recorder.failed() {
		c.StopRecording()
	}
	if failed := c.Run().Failure() != nil; failed != c.reported.failure {
		c.reported.failure = failed
		c.ClearNotice() // a notice would cover the sentence that says why
	}
	if c.Run().WentAnotherWay() && !c.reported.divergence {
		c.reported.divergence = true
		c.Warn(c.Run().Divergence())
	}
}

// livePlan returns the present set-up, to be started again with no recording and no end.
func (c *Controller) livePlan() setup.Setup {
	plan := c.Run().Setup()
	plan.GoLive()
	return plan
}
