package ui

import (
	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/activity"
	"fixstep/ui/internal/lanes"
	"fixstep/ui/internal/menu"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

const (
	rowsOfBars   = 3 // the header, the badge and the footer
	leftForLanes = 4 // the fewest rows that a card leaves for the picture
)

// runScreen is the part of the screen that shows the run, ready to be drawn.
type runScreen struct {
	framing
	view     *view.View
	shared   *setup.Settings
	panel    content.Panel
	sentence panels.Sentence
	card     *activity.Card // in place of the sentence, during an activity
	guided   bool           // by an activity
}

// draw shares the rows out from the top and the bottom, and gives the lanes the rest. It appends their boxes.
func (r *runScreen) draw(s view.Surface, boxes []lanes.Box) []lanes.Box {
	area := s.Bounds()
	s.Fill(area, s.Theme.Plain())
	panels.DrawHeader(s, area.TakeTop(1), r.view, r.shared, !r.forClass)
	if !r.bare {
		area.TakeBottom(1) // for the footer
	}
	if r.hasBadge {
		area.TakeTop(1)
	}
	if r.card != nil && !r.settingsOpen && r.card.Least > area.H-leftForLanes {
		r.card.Draw(s, area, "")
		return boxes
	}
	if r.settingsOpen {
		area.TakeBottom(menu.AdjustingRows(s.Height))
		r.panel = content.NoPanel
	} else {
		r.drawWords(s, &area)
		if r.showsAccumulator() {
			panels.DrawAccumulator(s, area.TakeBottom(1), r.view)
		}
		r.drawPanel(s, &area)
	}
	return r.drawLanes(s, area, boxes)
}

func (r *runScreen) drawLanes(s view.Surface, area cells.Rect, boxes []lanes.Box) []lanes.Box {
	first, count := 0, len(r.view.Lanes)
	if r.view.Zoom > 0 || r.panel == content.DebuggerPanel {
		first, count = r.view.Focus().Lane, 1
	}
	layout := lanes.Layout{Area: area, Scene: r.view.Scene, Strips: r.strips()}
	layout.KeepsAll = r.link.PictureOnly || r.view.Scene.Footage != nil
	boxes = layout.Arrange(boxes, first, count)
	lanes.Draw(s, boxes, r.view, r.hintAtOtherLanes(len(boxes), count))
	markExplosions(s, boxes, r.view)
	return boxes
}

// hintAtOtherLanes says how to see the lanes that are not drawn. A follower cannot press the key for that.
func (r *runScreen) hintAtOtherLanes(drawn, wanted int) string {
	switch {
	case drawn == len(r.view.Lanes) || r.bare:
		return ""
	case !r.forClass:
		return " (" + r.view.Keys.Label(keys.Zoom) + ")"
	case drawn < wanted:
		return " (small window)"
	}
	return ""
}

// strips says which lanes get a strip of how far each frame moved. The instruments always have them.
// So does a scene of steady laps when there is room, since there they show judder at a glance.
func (r *runScreen) strips() lanes.Strips {
	switch {
	case r.panel == content.TimelinePanel || r.view.Scene.Footage != nil:
		return lanes.AllStrips
	case r.panel == content.NoPanel && !r.guided && r.view.Scene.Wrap:
		return lanes.SpareStrips
	}
	return lanes.NoStrips
}

// drawWords takes the rows of the sentence or the card.
func (r *runScreen) drawWords(s view.Surface, area *cells.Rect) {
	if r.card == nil {
		r.sentence.Draw(s, area.TakeBottom(1), r.view)
		return
	}
	r.card.Draw(s, area.TakeBottom(min(r.card.Height, area.H-leftForLanes)), r.troubleOverCard())
}

// troubleOverCard returns only what is grave enough to interrupt an activity.
func (r *runScreen) troubleOverCard() string {
	if r.sentence.Failed || r.sentence.LongBacklog > 0 {
		return r.sentence.Trouble(r.view)
	}
	return ""
}

// drawPanel takes the rows of the panel.
func (r *runScreen) drawPanel(s view.Surface, area *cells.Rect) {
	panel, isOpen := panels.Table[r.panel]
	if !isOpen {
		return
	}
	const fewestLaneRows = 3
	rows, room := panel.Rows(r.view, s.Height), area.H-fewestLaneRows
	if panel.FewestRows > 0 && room >= panel.FewestRows {
		rows = min(rows, room)
	}
	if rows <= room {
		panel.Draw(s, area.TakeBottom(rows), r.view)
	} else if area.H > fewestLaneRows+1 {
		text := "The " + string(r.panel) + " panel needs a taller window."
		s.Text(area.TakeBottom(1).Inset(1, 1), text, s.Theme.Alarmed())
	}
}

// showsAccumulator is false under a card, which needs the row, unless the page is about the loop's insides.
func (r *runScreen) showsAccumulator() bool {
	aboutTheLoop := r.panel == content.TimelinePanel || r.panel == content.DebuggerPanel
	return !r.guided && r.view.Scene.Footage == nil || aboutTheLoop && !r.view.Secret.Settings
}
