package control

import (
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// View returns the run as it is on screen. Its lanes are appended to the given slice.
func (c *Controller) View(lanes []lab.LaneView) view.View {
	run, instant := c.Run(), c.player.Shown()
	lanesAt := instant
	switch {
	case c.walk != nil && !c.walk.AtEnd():
		instant, lanesAt = c.walk.Before, c.walk.Before
	case c.Debugging() && c.player.LookingBack() == 0:
		lanesAt = setup.Forever // it shows what the loop has just drawn, on screen or not
	}
	return view.View{
		Scene:   run.Scene(),
		Lanes:   run.View(lanes, lanesAt),
		Instant: instant,
		Present: c.player.LookingBack() == 0 && !run.Working(),
		Paused:  c.Paused(),
		Zoom:    c.zoom,
		Walk:    c.walk,
	}
}

// Status returns what the header says of how the run is being played.
func (c *Controller) Status() panels.Status {
	return panels.Status{
		ViewSpeed:   c.Run().Settings().ViewSpeed,
		Paused:      c.Paused(),
		LookingBack: c.player.LookingBack(),
		Shortfall:   c.player.Shortfall(),
		Recording:   c.Recording() != "",
		Replaying:   c.Run().Replaying(),
	}
}

// UntilFrame returns the virtual time from the playhead to the next frame.
func (c *Controller) UntilFrame() time.Duration { return c.Run().Next() - c.player.Playhead() }

// PictureAge returns the real time since the picture on screen fell due.
func (c *Controller) PictureAge() time.Duration { return c.player.PictureAge() }

// Paused reports whether time stands still.
func (c *Controller) Paused() bool { return c.player.Paused() }

// SetPaused pauses a run that has just been started, or lets a run go on.
func (c *Controller) SetPaused(paused bool) {
	c.endWalk()
	c.player.SetPaused(paused)
}

// TogglePause pauses, or runs on.
func (c *Controller) TogglePause() {
	c.endWalk()
	c.player.TogglePause()
}

// StepFrame pauses, and moves one frame on for 1 or back for -1.
func (c *Controller) StepFrame(direction int) {
	c.endWalk()
	c.Run().LogCalls(c.Debugging())
	if direction > 0 {
		c.player.StepOn()
	} else if !c.player.StepBack() {
		c.Say("That is the oldest frame kept.")
	}
}

// NextZoom shows the next lane alone, and after the last one all of them.
func (c *Controller) NextZoom() {
	c.endWalk() // the debugger was walking through the last lane's loop
	c.zoom = (c.zoom + 1) % (c.Run().Lanes() + 1)
}

// ChosenPanel returns the panel that was asked for, if any.
func (c *Controller) ChosenPanel() content.Panel { return c.panels.Chosen }

// OpenPanel returns the panel that is open on a screen.
func (c *Controller) OpenPanel(v *view.View, screen panels.Screen) content.Panel {
	return c.panels.Open(v, screen)
}

// ChoosePanel opens a panel. With an empty name, the screen chooses.
func (c *Controller) ChoosePanel(panel content.Panel) {
	c.endWalk()
	c.panels.Chosen = panel
}

// TogglePanel opens a panel, or closes it if it is open on this screen.
func (c *Controller) TogglePanel(panel content.Panel, v *view.View, screen panels.Screen) {
	c.endWalk()
	c.panels.Toggle(panel, v, screen)
}

// NextPanel opens the panel after the one that is open on this screen.
func (c *Controller) NextPanel(v *view.View, screen panels.Screen) {
	c.endWalk()
	c.panels.Next(v, screen)
}

// Debugging reports whether the debugger is open.
func (c *Controller) Debugging() bool { return c.panels.Chosen == content.DebuggerPanel }

// NextLine moves the debugger on. After the last line it runs the next frame.
func (c *Controller) NextLine() {
	c.Run().LogCalls(true)
	c.player.CatchUp()
	c.startWalk()
	switch {
	case c.player.Stepping(): // a long frame is still being run
		c.walkNext = true
	case c.walk != nil && !c.walk.AtEnd():
		c.walk.At++
	default:
		c.player.StepTo(c.latestFocus().Due)
		c.walk = nil
		c.walkNext = true
	}
}

// startWalk starts the walk that NextLine asked for, once its frame has run.
func (c *Controller) startWalk() {
	if !c.walkNext || c.player.Stepping() {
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
