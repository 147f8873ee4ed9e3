// Package control is the state of a session that does not depend on its keys or
// menus: which run is playing, how the user is looking at it, and what they
// have been told. Every change to a run goes through here.
//
// A [Player] decides which instant of the run is on screen. Real time only moves its playhead along the virtual
// clock, and never changes a number. A [Pointer] turns the mouse into commands in metres.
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
	// Library is sealed, since opening a file can take any time. Drivers do that.
	Library *content.Library
	Player  Player
	Notice  Notice
	Panels  panels.Choice
	Pointer Pointer

	limits       *host.Limits
	class        host.Class
	historyBytes int
	sceneBase    sceneBase
	recorder     recorder
	guided       bool
	hasStudent   bool // every run's first lane is a student's

	// These go with the run.
	preset   *content.Preset
	changed  bool
	zoom     int
	walk     *view.Walk
	walkNext bool // a walk starts on the frame that is being run
	reported reported
}

// reported is the trouble that the user has already heard of.
type reported struct{ failure, divergence bool }

// New starts the configuration's run.
func New(config *host.Config) (*Controller, error) {
	c := &Controller{
		Library:      config.Library.Sealed(),
		limits:       config.Limits,
		class:        config.Class,
		historyBytes: cmp.Or(config.HistoryBytes, host.DefaultHistory),
		sceneBase:    sceneBaseOf(config),
		hasStudent:   config.Exercise != nil,
	}
	if err := c.start(config.Setup, config.Recording); err != nil {
		return nil, err
	}
	if config.Preset != nil {
		c.Panels.Chosen = config.Preset.Panel
	}
	if runsItsPresetAsWritten(config) {
		c.preset = config.Preset
	}
	c.Panels.Chosen = cmp.Or(config.Panel, c.Panels.Chosen)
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
func (c *Controller) Run() *lab.Run { return c.Player.Run() }

// Version changes whenever time has changed what there is to see.
func (c *Controller) Version() uint64 { return c.Player.Version() + c.Notice.version }

// Changed reports whether the user has changed the run since it was set up.
func (c *Controller) Changed() bool { return c.changed }

// SetGuided says whether an activity is leading. While one is, choosing another run counts as a change.
func (c *Controller) SetGuided(guided bool) { c.guided = guided }

// Preset returns the preset that the run started from, if any.
func (c *Controller) Preset() *content.Preset { return c.preset }

// Advance lets real time pass, as the player's does.
func (c *Controller) Advance(elapsed time.Duration, more func() bool) time.Duration {
	c.Notice.age(c.Player.Counted(elapsed))
	c.Run().LogCalls(c.Debugging())
	wait := c.Player.Advance(elapsed, more)
	c.startWalk()
	c.reportTrouble()
	return wait
}

// Seek plays on to an instant of the virtual clock, unless more says no first.
func (c *Controller) Seek(to time.Duration, more func() bool) {
	c.Notice.age(to - c.Player.Playhead())
	c.Run().LogCalls(c.Debugging())
	c.Player.Seek(to, more)
	c.reportTrouble()
}

// Rest lets real time pass while another run, the teacher's, is on screen.
func (c *Controller) Rest(elapsed time.Duration) {
	c.Notice.age(elapsed)
	c.Player.Rest()
}

func (c *Controller) reportTrouble() {
	if c.recorder.failed() {
		c.StopRecording()
	}
	if failed := c.Run().Failure() != nil; failed != c.reported.failure {
		c.reported.failure = failed
		c.Notice.Clear() // nothing may cover that news
	}
	if divergence := c.Run().Divergence(); divergence != "" && !c.reported.divergence {
		c.reported.divergence = true
		c.Notice.Warn(divergence)
	}
}

// livePlan returns the present set-up, to be started again with no recording and no end.
func (c *Controller) livePlan() setup.Setup {
	plan := c.Run().Setup()
	plan.GoLive()
	return plan
}
