package ui

import (
	"math"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/lab"
)

// The smallest screen that is drawn.
const (
	narrowest = 60
	lowest    = 16
)

// smallestBody is the width in pixels below which a body's motion cannot be read.
const smallestBody = 3

// laneBox is where one lane goes.
type laneBox struct {
	lane                  int
	title, picture, strip cells.Rect
	scale                 float64     // pixels a metre
	origin                cells.Point // where the view's top left is in the picture: always a whole pixel
}

// arrangeLanes shares an area among lanes: stacked, side by side or both,
// whichever draws the scene largest. It leaves out the last lanes while the
// watched body would be too small.
func arrangeLanes(into []laneBox, area cells.Rect, scene *lab.Scene, first, lanes int, strips bool) []laneBox {
	body := 2 * scene.Bodies[scene.Watch].Reach()
	for ; ; lanes-- {
		best, bestColumns := laneBox{}, 1
		for columns := 1; columns <= lanes; columns++ {
			if box := fitLane(area, scene, lanes, columns, 0, strips); box.scale > 1.05*best.scale {
				best, bestColumns = box, columns
			}
		}
		alone := fitLane(area, scene, 1, 1, 0, strips)
		// A body that is too small even alone gains nothing from hiding lanes.
		if lanes > 1 && (best.scale == 0 || body*best.scale < smallestBody && body*alone.scale >= smallestBody) {
			continue
		}
		for i := range lanes {
			box := fitLane(area, scene, lanes, bestColumns, i, strips)
			if box.lane = first + i; box.scale > 0 {
				into = append(into, box)
			}
		}
		return into
	}
}

// fitLane returns a lane's place in a grid of so many columns. Its scale is 0 if it does not fit.
func fitLane(area cells.Rect, scene *lab.Scene, lanes, columns, index int, strips bool) laneBox {
	rows := (lanes + columns - 1) / columns
	width, height := (area.W+1)/columns-1, area.H/rows
	rest := cells.Rect{X: area.X + index%columns*(width+1), Y: area.Y + index/columns*height, W: width, H: height}
	if index/columns == rows-1 { // a last row that is not full is centred
		rest.X += (rows*columns - lanes) * (width + 1) / 2
	}
	box := laneBox{title: rest.TakeTop(titleRows(width))}
	if strips {
		box.strip = rest.TakeBottom(1 + height/14)
	}
	if width < 18 || rest.H < 2 {
		return laneBox{}
	}
	view := scene.View.Size()
	box.scale = min(float64(rest.W)/view.X, float64(2*rest.H)/view.Y)
	across, down := int(math.Ceil(view.X*box.scale-1e-6)), int(math.Ceil(view.Y*box.scale-1e-6))
	margin := min((rest.W-across)/2, 2) // shows a little of the walls around the view
	if scene.Wrap {
		margin = 0
	}
	box.picture = cells.Rect{X: rest.X + (rest.W-across)/2 - margin, Y: rest.Y, W: across + 2*margin, H: rest.H}
	above := (2*rest.H - down + 2) / 4 * 2             // centred, on a whole cell
	if scene.Gravity.Y < 0 && len(scene.Joints) == 0 { // spare room is sky, not floor
		above = 2*rest.H - down
	}
	box.origin = cells.Point{X: float64(margin), Y: float64(above)}
	return box
}

// titleRows depends on the width alone, so that the picture never jumps as figures come and go.
func titleRows(width int) int {
	switch {
	case width >= 58:
		return 1
	case width >= 36:
		return 2
	}
	return 3
}

// PixelsPerMetre returns the scale at which a set-up is drawn at 80x24, which
// is the scale of the error figure in a run with no screen.
func PixelsPerMetre(setup *lab.Setup) float64 {
	plain := *setup
	plain.Replay = nil
	s := &Session{config: host.Config{HistoryBytes: lab.MaxLanes}}
	if s.startRecorded(plain, nil) != nil {
		return 0 // the run itself will say what is wrong
	}
	var grid cells.Grid
	grid.Resize(80, 24)
	s.Draw(&grid, host.Link{})
	return s.scratch.boxes[0].scale
}
