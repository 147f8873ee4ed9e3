package lanes

import (
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
	"fixstep/internal/setup"
	"fixstep/internal/timing"
	"fixstep/ui/internal/draw"
	"fixstep/ui/internal/view"
)

// drawTitle puts a lane's name and figures on one row if it is wide, and otherwise flows them over several.
func drawTitle(s draw.Surface, box Box, v *view.View, lanesShown int) {
	lane := &v.Lanes[box.Lane]
	readings := readingsOf(lane, v, box.Scale)
	if lanesShown < len(v.Lanes) {
		which := draw.Position(lane.Lane, len(v.Lanes)) + " (" + v.Keys.Label(keys.Zoom) + ")"
		readings = slices.Insert(readings, 0, draw.Reading{Name: "lane", Value: which})
	}
	var spare cells.Rect
	if box.Title.H == 1 {
		spare = drawOneRow(s, box, v, readings)
	} else {
		spare = drawSeveralRows(s, box, v, readings)
	}
	if caption := captionOf(lane, v); cells.Width(caption) <= spare.W {
		s.Text(spare, caption, s.Theme.Quiet())
	}
}

// drawOneRow puts the name at the left and the readings at the right, and returns the room between.
func drawOneRow(s draw.Surface, box Box, v *view.View, readings []draw.Reading) cells.Rect {
	row := box.Title.Inset(1, 1)
	nameRoom := row.W
	if len(readings) > 0 {
		nameRoom /= 2
	}
	rest := drawName(s, row, nameRoom, &v.Lanes[box.Lane], v)
	rest = rest.Inset(max(box.Title.X+draw.NameWidth-rest.X, 0), 0)

	room, fitting := rest.W, 0
	for fitting < len(readings) && readings[fitting].Width() <= room {
		room -= readings[fitting].Width() + draw.ReadingGap
		fitting++
	}
	s.Readings(rest.Inset(room+draw.ReadingGap, 0), readings[:fitting])
	rest.W = room
	return rest
}

// drawSeveralRows puts the readings under the name, and returns a row that is left over, or the room beside the name.
func drawSeveralRows(s draw.Surface, box Box, v *view.View, readings []draw.Reading) cells.Rect {
	const textWidth = 26 // that is kept when the title is lined up with a narrow picture
	indent := min(box.Picture.X-box.Title.X, (box.Title.W-textWidth)/2)
	area := box.Title.Inset(max(indent, 1), 0)
	besideName := drawName(s, area.TakeTop(1), area.W, &v.Lanes[box.Lane], v)
	for len(readings) > 0 && area.H > 0 {
		readings = s.Readings(area.TakeTop(1), readings)
	}
	if area.H > 0 {
		return area
	}
	return besideName
}

// drawName returns the rest of the row.
func drawName(s draw.Surface, row cells.Rect, room int, lane *lab.LaneView, v *view.View) cells.Rect {
	style := s.Theme.Strong()
	style.Ink = v.Ink(lane, s.Theme)
	rest := s.Text(row, cells.Fit(v.Label(lane), room), style).Inset(2, 0)
	if couldPassForReal(lane) && !v.Secret.Settings {
		rest = s.Text(rest, "simulated", s.Theme.Quiet()).Inset(2, 0)
	}
	return rest
}

// couldPassForReal reports whether a lane has tearing or threads, which a user might take for their own machine's.
func couldPassForReal(lane *lab.LaneView) bool {
	fountainThread := lane.Settings.ParticleOwnThread && lane.Settings.Particles > 0
	return lane.Source == timing.Tearing || lane.Loop.OwnThread || fountainThread
}

func captionOf(lane *lab.LaneView, v *view.View) string {
	switch {
	case v.Secret.Settings:
		return ""
	case lane.Loop.Caption != "":
		return lane.Loop.Caption
	case len(v.Lanes) == 1 || lane.Own.Has(setup.SmoothingName):
		return lane.Smoothing.Caption
	}
	return ""
}
