package ui

import (
	"math"
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/content"
	"fixstep/internal/lab"
)

// panels is which panel is open under the lanes.
type panels struct {
	chosen           content.Panel // empty while the screen chooses
	stalled, pressed bool
	walk             *walk // the debugger's place in a frame
	walkNext         bool  // it starts on the frame that is being run
}

// tall is the height from which the instruments start open.
const tall = 40

// panelTable gives each panel its height and its picture.
var panelTable = map[content.Panel]struct {
	rows func(*screen) int
	draw func(*screen, cells.Rect)
}{
	content.TimelinePanel: {func(*screen) int { return 2 }, (*screen).drawTimeline},
	content.FramesPanel:   {(*screen).framesRows, (*screen).drawFrames},
	content.DisplayPanel:  {func(c *screen) int { return 1 + len(c.machines()) }, (*screen).drawLoad},
	content.InputPanel:    {(*screen).inputRows, (*screen).drawInput},
	content.DebuggerPanel: {func(c *screen) int { return len(listingOf(c.focus().Frame)) }, (*screen).drawDebugger},
}

func (p *panels) restart()        { *p = panels{chosen: p.chosen} }
func (p *panels) debugging() bool { return p.chosen == content.DebuggerPanel }

// notice brings a command's subject into play.
func (p *panels) notice(verb lab.Verb) {
	switch verb {
	case lab.Stall:
		p.stalled, p.pressed = true, false
	case lab.Jump:
		p.stalled, p.pressed = false, true
	default:
	}
}

// panelFor returns the user's choice, or else the panel whose subject is in play.
func (s *Session) panelFor(lanes []lab.LaneView, height int) content.Panel {
	some := func(holds func(*lab.Settings) bool) bool {
		return slices.ContainsFunc(lanes, func(lane lab.LaneView) bool { return holds(lane.Settings) })
	}
	scheduled := func(verb lab.Verb) bool {
		return slices.ContainsFunc(s.run.Setup().Schedule, func(t lab.Timed) bool { return t.Verb == verb })
	}
	switch {
	case s.activity != nil && s.activity.secrecy().figures:
		return content.NoPanel
	case s.panels.chosen != "":
		return s.panels.chosen
	case s.panels.stalled:
		return content.FramesPanel
	case s.panels.pressed || some(func(s *lab.Settings) bool { return s.Poll || s.PressEvery > 0 || s.InputInterval > 0 }):
		return content.InputPanel
	case slices.ContainsFunc(lanes, func(lane lab.LaneView) bool { return lane.Frames == lab.Tearing || lane.Settings.Limit > 0 }):
		return content.DisplayPanel
	case scheduled(lab.Stall) || some(costly):
		return content.FramesPanel
	case height >= tall && s.activity == nil:
		return content.TimelinePanel
	}
	return content.NoPanel
}

func costly(s *lab.Settings) bool {
	return s.StepCost.High+s.DrawCost.High+s.ParticleCost.High > 0 || s.MaxSteps < math.MaxInt64 || s.Capture != nil || s.RealClock
}

func (s *Session) openPanel() content.Panel {
	return s.panelFor(s.run.View(nil, s.clock.shown), s.scratch.size.H)
}

func (s *Session) togglePanel(panel content.Panel) {
	wasOpen := s.openPanel() == panel
	if s.panels.chosen, s.panels.walk = panel, nil; !wasOpen {
		return
	}
	if s.panels.chosen = ""; s.openPanel() == panel {
		s.panels.chosen = content.NoPanel
	}
}

func (s *Session) nextPanel() {
	order := []content.Panel{content.NoPanel, content.TimelinePanel, content.FramesPanel, content.DisplayPanel, content.InputPanel}
	s.panels.chosen, s.panels.walk = order[(slices.Index(order, s.openPanel())+1)%len(order)], nil
}

// labelWidth is the column in which instruments start, after their names.
const labelWidth = 14

// named writes an instrument's name, and returns the room beside it.
func (c *screen) named(area cells.Rect, name string) cells.Rect {
	c.grid.Text(area.Inset(1, 0), name, c.theme.quiet())
	return area.Inset(labelWidth, 1)
}

var (
	risingEighths   = []rune(" ▁▂▃▄▅▆▇█")
	wideningEighths = []rune(" ▏▎▍▌▋▊▉█")
)

// bar fills a row from the left, to an eighth of a cell.
func (c *screen) bar(row cells.Rect, share float64, ink cells.RGB) {
	style := cells.Style{Ink: ink, Paper: c.theme.rule}
	eighths := 0
	if share > 0 {
		eighths = int(min(share, 1)*float64(8*row.W) + 0.5)
	}
	for x := range row.W {
		glyph := wideningEighths[min(max(eighths-8*x, 0), 8)]
		if glyph == ' ' && !c.grid.Mode.Blends() {
			glyph = '·'
		}
		c.grid.Put(row.X+x, row.Y, glyph, style)
	}
}

// sweep plots a value for each recent frame. It writes over the oldest column
// instead of scrolling, so that one frame changes two columns and not all.
func (c *screen) sweep(area cells.Rect, past []*lab.Frame, top float64, ink cells.RGB, value func(*lab.Frame) float64) {
	if area.W < 1 {
		return
	}
	// The gap at the cursor is marked, or it would pass for frames that stood still.
	c.grid.Put(area.X+int((past[len(past)-1].Number+1)%int64(area.W)), area.Y+area.H-1, '►', c.theme.quiet())
	for _, frame := range swept(past, area.W) {
		eighths := 0
		if v := value(frame); v > 1e-9*top {
			eighths = max(int(min(v/top, 1)*float64(8*area.H)+0.5), 1)
		}
		x := area.X + int((frame.Number-1)%int64(area.W))
		for y := range area.H {
			c.grid.Put(x, area.Y+area.H-1-y, risingEighths[min(max(eighths-8*y, 0), 8)], c.theme.inked(ink))
		}
	}
}

// swept returns the frames that a plot of some width shows, leaving a gap at its cursor.
func swept(past []*lab.Frame, width int) []*lab.Frame {
	past = past[max(len(past)-max(width-3, 0), 0):]
	if len(past) > 0 && past[0].Number == 0 {
		return past[1:]
	}
	return past
}

func greatest(frames []*lab.Frame, value func(*lab.Frame) float64) (top float64) {
	for _, frame := range frames {
		top = max(top, value(frame))
	}
	return top
}
