package lanes

import (
	"math"

	"fixstep/internal/cells"
	"fixstep/internal/setup"
	"fixstep/world"
)

const (
	// smallestBody is the width in pixels below which a body's motion cannot be read.
	smallestBody = 3

	wideLane      = 58 // columns, from which a title takes one row
	middlingLane  = 36 // and two rows
	narrowestLane = 18
)

// Box is where one lane goes.
type Box struct {
	Lane                  int
	Title, Picture, Strip cells.Rect
	Scale                 float64     // pixels a metre
	origin                cells.Point // where the view's top left is in the picture: always a whole pixel
}

// PointAt returns the point of a scene's view that is in the middle of a cell of the screen.
func (b Box) PointAt(scene *setup.Scene, column, row int) world.Vec {
	x := float64(column-b.Picture.X) + 0.5
	y := float64(2*(row-b.Picture.Y)) + 1 // a row is two pixels
	return world.Vec{
		X: scene.View.Min.X + (x-b.origin.X)/b.Scale,
		Y: scene.View.Max.Y - (y-b.origin.Y)/b.Scale,
	}
}

// Layout is an area to be shared among lanes.
type Layout struct {
	Area   cells.Rect
	Scene  *setup.Scene
	Strips bool // each lane has one under its picture
}

// Arrange appends a box for each of count lanes from first on: stacked, side by
// side or both, whichever draws the scene largest. It leaves out the last lanes
// while the watched body would be too small.
func (l Layout) Arrange(into []Box, first, count int) []Box {
	for count > 1 && !l.hasRoomFor(count) {
		count--
	}
	columns, scale := l.bestColumns(count)
	if scale == 0 {
		return into
	}
	for i := range count {
		box := l.box(i, count, columns)
		box.Lane = first + i
		into = append(into, box)
	}
	return into
}

func (l Layout) hasRoomFor(count int) bool {
	body := 2 * l.Scene.Bodies[l.Scene.Watch].Reach()
	_, scale := l.bestColumns(count)
	_, scaleAlone := l.bestColumns(1)
	// A body that is too small even alone gains nothing from hiding lanes.
	return scale > 0 && (body*scale >= smallestBody || body*scaleAlone < smallestBody)
}

// bestColumns prefers stacked lanes, unless more columns gain 5%.
func (l Layout) bestColumns(count int) (best int, scale float64) {
	for columns := 1; columns <= count; columns++ {
		if box := l.box(0, count, columns); box.Scale > 1.05*scale {
			best, scale = columns, box.Scale
		}
	}
	return best, scale
}

// box returns a lane's place in a grid of so many columns. Its scale is 0 if it does not fit.
func (l Layout) box(index, count, columns int) Box {
	rest := l.cell(index, count, columns)
	height := rest.H
	box := Box{Title: rest.TakeTop(titleRows(rest.W))}
	if l.Strips {
		box.Strip = rest.TakeBottom(1 + height/14)
	}
	if rest.W < narrowestLane || rest.H < 2 {
		return Box{}
	}
	box.fitPicture(rest, l.Scene)
	return box
}

// cell returns one cell of the grid. A column is left empty between cells.
func (l Layout) cell(index, count, columns int) cells.Rect {
	rows := (count + columns - 1) / columns
	pitch, height := (l.Area.W+1)/columns, l.Area.H/rows
	column, row := index%columns, index/columns
	cell := cells.Rect{X: l.Area.X + column*pitch, Y: l.Area.Y + row*height, W: pitch - 1, H: height}
	if row == rows-1 { // a last row that is not full is centred
		cell.X += (rows*columns - count) * pitch / 2
	}
	return cell
}

// fitPicture shows the whole of a scene's view in an area, undistorted.
func (b *Box) fitPicture(area cells.Rect, scene *setup.Scene) {
	view, height := scene.View.Size(), 2*area.H
	b.Scale = min(float64(area.W)/view.X, float64(height)/view.Y)
	across := int(math.Ceil(view.X*b.Scale - 1e-6))
	down := int(math.Ceil(view.Y*b.Scale - 1e-6))

	left := (area.W - across) / 2
	margin := min(left, 2) // shows a little of the walls around the view
	if scene.Wrap {
		margin = 0
	}
	b.Picture = cells.Rect{X: area.X + left - margin, Y: area.Y, W: across + 2*margin, H: area.H}

	above := (height - down + 2) / 4 * 2 // centred, on a whole cell
	if standsOnAFloor := scene.Gravity.Y < 0 && len(scene.Joints) == 0; standsOnAFloor {
		above = height - down
	}
	b.origin = cells.Point{X: float64(margin), Y: float64(above)}
}

// titleRows depends on the width alone, so that the picture never jumps as figures come and go.
func titleRows(width int) int {
	switch {
	case width >= wideLane:
		return 1
	case width >= middlingLane:
		return 2
	}
	return 3
}
