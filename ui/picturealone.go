package ui

import (
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/lanes"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// drawPicture is draw for a display that sets the words itself. The debugger is all words.
func (r *runScreen) drawPicture(s view.Surface, boxes []lanes.Box) []lanes.Box {
	area := s.Bounds()
	s.Fill(area, s.Theme.Plain())
	if r.showsAccumulator() {
		panels.DrawAccumulator(s, area.TakeBottom(1), r.view)
	}
	if r.panel != content.DebuggerPanel {
		r.drawPanel(s, &area)
	}
	return r.drawLanes(s, area, boxes)
}

// live returns the words in a picture that has been drawn.
func (r *ownRun) live(frame framing, boxes []lanes.Box) (live host.Live) {
	if len(boxes) == 0 {
		return live
	}
	screen := r.screen(frame)
	live.Figures = lanes.Text(screen.view, boxes[0].Scale)
	if text := panels.Table[screen.panel].Text; text != nil {
		live.Figures = append(live.Figures, text(screen.view)...)
	}
	if screen.showsAccumulator() {
		live.Figures = append(live.Figures, panels.AccumulatorFigures(screen.view))
	}
	if screen.panel == content.DebuggerPanel {
		live.Listing = panels.Listing(screen.view)
	}
	return live
}
