package control

import (
	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// View returns the run as it is on screen. Its lanes are appended to the given slice.
func (c *Controller) View(lanes []lab.LaneView) view.View {
	run, instant := c.Run(), c.Player.Shown()
	if c.walk != nil && !c.walk.AtEnd() {
		instant = c.walk.Before
	}
	return view.View{
		Scene:   run.Scene(),
		Lanes:   run.View(lanes, instant),
		Instant: instant,
		Present: c.Player.LookingBack() == 0 && !run.Working(),
		Zoom:    c.zoom,
		Walk:    c.walk,
	}
}

// Paused reports whether time stands still.
func (c *Controller) Paused() bool { return c.Player.Paused() }

// SetPaused pauses a run that has just been started, or lets a run go on.
func (c *Controller) SetPaused(paused bool) {
	c.endWalk()
	c.Player.SetPaused(paused)
}

// TogglePause pauses, or runs on.
func (c *Controller) TogglePause() {
	c.endWalk()
	c.Player.TogglePause()
}

// StepFrame pauses, and moves one frame on for 1 or back for -1.
func (c *Controller) StepFrame(direction int) {
	c.endWalk()
	c.Run().LogCalls(c.Debugging())
	if direction > 0 {
		c.Player.StepOn()
	} else if !c.Player.StepBack() {
		c.Notice.Say("That is the oldest frame kept.")
	}
}

// NextZoom shows the next lane alone, and after the last one all of them.
func (c *Controller) NextZoom() {
	c.endWalk() // it was of another lane's loop
	c.zoom = (c.zoom + 1) % (c.Run().Lanes() + 1)
}

// ChosenPanel returns the panel that was asked for, if any.
func (c *Controller) ChosenPanel() content.Panel { return c.Panels.Chosen }

// ChoosePanel opens a panel. With an empty name, the screen chooses.
func (c *Controller) ChoosePanel(panel content.Panel) {
	c.endWalk()
	c.Panels.Chosen = panel
}

// TogglePanel opens a panel, or closes it if it is open on this screen.
func (c *Controller) TogglePanel(panel content.Panel, v *view.View, screen panels.Screen) {
	c.endWalk()
	c.Panels.Toggle(panel, v, screen)
}

// NextPanel opens the panel after the one that is open on this screen.
func (c *Controller) NextPanel(v *view.View, screen panels.Screen) {
	c.endWalk()
	c.Panels.Next(v, screen)
}

// Debugging reports whether the debugger is open.
func (c *Controller) Debugging() bool { return c.Panels.Chosen == content.DebuggerPanel }

// NextLine moves the debugger on. After the last line it runs the next frame.
func (c *Controller) NextLine() {
	c.Run().LogCalls(true)
	c.Player.CatchUp()
	c.startWalk()
	switch {
	case c.Player.Stepping(): // a long frame is still being run
		c.walkNext = true
	case c.walk != nil && !c.walk.AtEnd():
		c.walk.At++
	default:
		c.Player.StepTo(c.latestFocus().Due)
		c.walk = nil
		c.walkNext = true
	}
}

// startWalk starts the walk that NextLine asked for, once its frame has run.
func (c *Controller) startWalk() {
	if !c.walkNext || c.Player.Stepping() {
		return
	}
	c.walkNext = false
	if walk := view.NewWalk(c.latestFocus()); len(walk.Stops) > 0 {
		c.walk = walk
	}
}

func (c *Controller) endWalk() {
	c.walk = nil
	c.walkNext = false
}

func (c *Controller) latestFocus() *lab.LaneView {
	latest := view.View{Lanes: c.Run().View(nil, setup.Forever), Zoom: c.zoom}
	return latest.Focus()
}
