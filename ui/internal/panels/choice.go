package panels

import (
	"math"
	"slices"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/ui/internal/view"
)

// tallScreen is the height from which the instruments start open.
const tallScreen = 40

// Choice decides which panel is open: the user's, or else the one whose subject is in play.
type Choice struct {
	Chosen content.Panel // empty while the screen chooses

	stallOrJump    setup.Verb // whichever the user gave last
	stallScheduled bool
}

// Screen is what a choice depends on, besides the run.
type Screen struct {
	Height  int
	HasCard bool // an activity's words need the room
}

// Restart forgets what happened in the last run.
func (c *Choice) Restart(schedule []setup.Timed) {
	c.stallOrJump = ""
	c.stallScheduled = slices.ContainsFunc(schedule, func(t setup.Timed) bool { return t.Verb == setup.Stall })
}

// NoteCommand brings a command's subject into play.
func (c *Choice) NoteCommand(verb setup.Verb) {
	if verb == setup.Stall || verb == setup.Jump {
		c.stallOrJump = verb
	}
}

// Open returns the panel that is open.
func (c *Choice) Open(v *view.View, screen Screen) content.Panel {
	switch {
	case v.Secret.Figures || v.Scene.Footage != nil:
		return content.NoPanel
	case c.Chosen != "":
		return c.Chosen
	case c.stallOrJump == setup.Stall:
		return content.FramesPanel
	case c.stallOrJump == setup.Jump || slices.ContainsFunc(v.Lanes, isAboutInput):
		return content.InputPanel
	case v.Scene.Measure == setup.MeasureEnergy:
		return content.EnergyPanel
	case slices.ContainsFunc(v.Lanes, isAboutTheDisplay):
		return content.DisplayPanel
	case c.stallScheduled || slices.ContainsFunc(v.Lanes, isAboutFrameTimes):
		return content.FramesPanel
	case screen.Height >= tallScreen && !screen.HasCard:
		return content.TimelinePanel
	}
	return content.NoPanel
}

func isAboutInput(lane lab.LaneView) bool {
	s := lane.Settings
	return s.Poll || s.PressEvery > 0 || s.InputInterval > 0
}

func isAboutTheDisplay(lane lab.LaneView) bool {
	return lane.Source == timing.Tearing || lane.Settings.Limit > 0 || view.IsAboutPacing(lane)
}

func isAboutFrameTimes(lane lab.LaneView) bool {
	s := lane.Settings
	hasCosts := s.StepCost.High+s.DrawCost.High+s.ParticleCost.High > 0
	return hasCosts || s.MaxSteps < math.MaxInt64 || s.Capture != nil || s.RealClock
}

// Toggle opens a panel, or closes it if it is open.
func (c *Choice) Toggle(panel content.Panel, v *view.View, screen Screen) {
	if c.Open(v, screen) != panel {
		c.Chosen = panel
		return
	}
	c.Chosen = ""
	if c.Open(v, screen) == panel { // the screen would open it again by itself
		c.Chosen = content.NoPanel
	}
}

// Next opens the next panel. The debugger has a key of its own.
func (c *Choice) Next(v *view.View, screen Screen) {
	order := []content.Panel{
		content.NoPanel, content.TimelinePanel, content.FramesPanel, content.DisplayPanel, content.InputPanel,
		content.EnergyPanel,
	}
	next := slices.Index(order, c.Open(v, screen)) + 1
	c.Chosen = order[next%len(order)]
}
