package lanes

import (
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/ui/internal/view"
)

// title is the words above one lane.
type title struct {
	name, tag, caption string
	ink                cells.RGB
	readings           []view.Reading
}

const nameGap = 2

// drawTitles gives every lane the same figures in the same places.
func drawTitles(s view.Surface, boxes []Box, v *view.View, hint string) {
	var buffer [setup.MaxLanes]title
	titles := buffer[:len(boxes)]
	figures := figuresFor(v, boxes[0].Scale)
	for i, box := range boxes {
		lane := &v.Lanes[box.Lane]
		t := title{name: v.Label(lane), tag: tagOf(lane, v), caption: captionOf(lane, v), ink: v.Ink(lane, s.Theme)}
		t.readings = make([]view.Reading, 0, len(figures)+1)
		if len(boxes) < len(v.Lanes) {
			t.readings = append(t.readings, whichLane(box, len(v.Lanes), hint))
		}
		for _, figure := range figures {
			t.readings = append(t.readings, readingOf(figure, lane, v.Scene, box.Scale))
		}
		titles[i] = t
	}
	padAlike(titles)

	namesWidth, captionsWidth := view.NameWidth-1, 0
	for i := range titles {
		namesWidth = max(namesWidth, titles[i].nameWidth(boxes[0].Title.W/2))
		captionsWidth = max(captionsWidth, cells.Width(titles[i].caption))
	}
	for i, box := range boxes {
		var spare cells.Rect
		if box.Title.H == 1 {
			spare = titles[i].drawOneRow(s, box.Title.Inset(1, 1), namesWidth)
		} else {
			spare = titles[i].drawSeveralRows(s, box, namesWidth)
		}
		if captionsWidth <= spare.W { // all lanes have theirs or none does, and half of one would mislead
			s.Text(spare, titles[i].caption, s.Theme.Quiet())
		}
	}
}

// whichLane leaves the hint out of a narrow title, where it would crowd out every reading.
func whichLane(box Box, lanes int, hint string) view.Reading {
	which := view.Reading{Name: "lane", Value: view.Position(box.Lane, lanes)}
	if which.Width()+cells.Width(hint) < box.Title.W {
		which.Value += hint
	}
	return which
}

// padAlike makes each reading as wide as the same one in any other title.
func padAlike(titles []title) {
	for column := range titles[0].readings {
		widest := 0
		for i := range titles {
			widest = max(widest, titles[i].readings[column].Width())
		}
		for i := range titles {
			reading := &titles[i].readings[column]
			reading.Value = strings.Repeat(" ", widest-reading.Width()) + reading.Value
		}
	}
}

// nameWidth returns the columns of the name, cut to most, and of its tag.
func (t *title) nameWidth(most int) int {
	width := min(cells.Width(t.name), most) + nameGap
	if t.tag != "" {
		width += len(t.tag) + nameGap
	}
	return width
}

// drawName returns the rest of the row. The tag gives way if there is no room for it.
func (t *title) drawName(s view.Surface, row cells.Rect, most int) cells.Rect {
	style := s.Theme.Strong()
	style.Ink = t.ink
	rest := s.Text(row, cells.Fit(t.name, most), style).Inset(nameGap, 0)
	if t.tag != "" && len(t.tag) <= rest.W {
		rest = s.Text(rest, t.tag, s.Theme.Quiet()).Inset(nameGap, 0)
	}
	return rest
}

// drawOneRow puts the name at the left and as many readings as fit at the right. It returns the room between.
func (t *title) drawOneRow(s view.Surface, row cells.Rect, namesWidth int) cells.Rect {
	t.drawName(s, row, (row.W+2)/2)
	rest := row.Inset(namesWidth, 0)
	room, fitting := rest.W, 0
	for fitting < len(t.readings) && t.readings[fitting].Width() <= room {
		room -= t.readings[fitting].Width() + view.ReadingGap
		fitting++
	}
	s.Readings(rest.Inset(room+view.ReadingGap, 0), t.readings[:fitting])
	rest.W = room
	return rest
}

// drawSeveralRows puts the readings under the name. It returns a row that is left over, or the room beside the name.
func (t *title) drawSeveralRows(s view.Surface, box Box, namesWidth int) cells.Rect {
	const textWidth = 36 // that is kept when the title is lined up with a narrow picture
	indent := min(box.Picture.X-box.Title.X, (box.Title.W-textWidth)/2)
	area := box.Title.Inset(max(indent, 1), 0)
	nameRow := area.TakeTop(1)
	afterName := t.drawName(s, nameRow, area.W)
	readings := t.readings
	for len(readings) > 0 && area.H > 0 {
		readings = s.Readings(area.TakeTop(1), readings)
	}
	if area.H > 0 {
		return area
	}
	return nameRow.Inset(max(namesWidth, afterName.X-nameRow.X), 0)
}

// tagOf marks tearing and threads as simulated, or a user might take them for their own machine's.
func tagOf(lane *lab.LaneView, v *view.View) string {
	fountainThread := lane.Settings.ParticleOwnThread && lane.Settings.Particles > 0
	if !v.Secret.Settings && (lane.Source == timing.Tearing || lane.Loop.OwnThread || fountainThread) {
		return "simulated"
	}
	return ""
}

func captionOf(lane *lab.LaneView, v *view.View) string {
	switch {
	case v.Secret.Settings || v.Scene.Footage != nil:
		return ""
	case lane.Loop.Caption != "":
		return lane.Loop.Caption
	case lane.Settings.Smoothing == setup.Extrapolate && lane.Own.Has(setup.SmoothingName) && v.Scene.Wrap:
		return "guesses, and overshoots: lesson 9" // on steady laps it would seem to cost nothing
	case len(v.Lanes) == 1 || lane.Own.Has(setup.SmoothingName):
		return lane.Smoothing.Caption
	}
	return ""
}
