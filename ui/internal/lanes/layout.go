package lanes

import (
	"math"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

const (
	// smallestBody is the width in pixels below which a body's motion cannot be read.
	smallestBody = 3
	// leastGain is how much larger a scene must become, to be worth hiding a lane.
	leastGain = 1.25

	wideLane      = 58 // columns, from which a title takes one row
	middlingLane  = 36 // from this width, a title takes two rows
	narrowestLane = 18
)

// Box is where one lane goes.
type Box struct {
	Lane             int
	Title, Picture   cells.Rect
	Strip, Magnifier cells.Rect  // either may be empty
	Scale            float64     // pixels a metre
	origin           cells.Point // where the view's top left is in the picture: always a whole pixel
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
	Strips Strips
	// KeepsAll is for a screen that can be pinched, or lanes that are there to be compared. None is left out.
	KeepsAll bool

	magnifiers bool
}

// Strips says when each lane gets a strip of its movement in each frame.
type Strips int

// The choices.
const (
	NoStrips    Strips = iota
	SpareStrips        // if they are stacked, and have a row that their pictures do not need
	AllStrips
)

// Arrange appends a box for each of count lanes from first on: stacked, side by
// side or both, whichever draws the scene largest. It leaves out the last lanes
// while the watched body would be too small.
func (l Layout) Arrange(into []Box, first, count int) []Box {
	if l.Strips == SpareStrips {
		l.Strips = l.spareStrips(count)
	}
	for count > 1 && !l.hasRoomFor(count) {
		count--
	}
	l.magnifiers = l.Scene.Measure == setup.MeasureDepth // only now: the bodies may be small beside one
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

func (l Layout) spareStrips(count int) Strips {
	l.Strips = NoStrips
	_, without := l.bestColumns(count)
	l.Strips = AllStrips
	if columns, with := l.bestColumns(count); columns != 1 || with < without {
		return NoStrips
	}
	return AllStrips
}

func (l Layout) hasRoomFor(count int) bool {
	body := 2 * l.Scene.Bodies[l.Scene.Watch].Reach()
	_, scale := l.bestColumns(count)
	_, scaleAlone := l.bestColumns(1)
	// Hiding lanes gains nothing for a body that is too small even alone, or that would hardly grow.
	gainsNothing := body*scaleAlone < smallestBody || scaleAlone < leastGain*scale
	return scale > 0 && (body*scale >= smallestBody || gainsNothing || l.KeepsAll)
}

// bestColumns prefers stacked lanes, unless more columns gain 5%, or room for a magnifier.
func (l Layout) bestColumns(count int) (best int, scale float64) {
	var bestBox Box
	for columns := 1; columns <= count; columns++ {
		box := l.box(0, count, columns)
		gainsAMagnifier := box.Magnifier.H > 0 && bestBox.Magnifier.H == 0
		if gainsAMagnifier || box.Scale > 1.05*bestBox.Scale {
			best, bestBox = columns, box
		}
	}
	return best, bestBox.Scale
}

// box returns a lane's place in a grid of so many columns. Its scale is 0 if it does not fit.
func (l Layout) box(index, count, columns int) Box {
	var box Box
	if l.Strips == AllStrips && columns > 1 { // they need the whole width, to share the timeline's axis
		box.Strip = l.Area.TakeBottom(count).Row(index)
	}
	rest := l.cell(index, count, columns)
	stripRows := 1 + rest.H/14
	box.Title = rest.TakeTop(titleRows(rest.W))
	if l.Strips == AllStrips && columns == 1 {
		if rest.H-stripRows > rowsAtFullWidth(l.Scene, rest.W) {
			rest.TakeBottom(1) // so that the strip is nearer its own lane than the next
		}
		box.Strip = rest.TakeBottom(stripRows)
	}
	if rows := min(rest.H/2, magnifierRows); l.magnifiers && rows >= fewestMagnifierRows {
		box.Magnifier = rest.TakeBottom(rows)
	}
	if rest.W < narrowestLane || rest.H < 2 {
		return Box{}
	}
	box.fitPicture(rest, l.Scene)
	return box
}

// rowsAtFullWidth returns how many rows a scene's picture needs if it fills a width.
func rowsAtFullWidth(scene *setup.Scene, width int) int {
	size := scene.Shown().Size()
	return int(math.Ceil(min(size.Y/size.X*float64(width)/2, 1e6) - 1e-6))
}

// cell returns one cell of the grid. A column is left empty between cells, and a row if there are enough to spare.
func (l Layout) cell(index, count, columns int) cells.Rect {
	rows := (count + columns - 1) / columns
	pitch, height := (l.Area.W+1)/columns, l.Area.H/rows
	column, row := index%columns, index/columns
	cell := cells.Rect{X: l.Area.X + column*pitch, Y: l.Area.Y + row*height, W: pitch - 1, H: height}
	if l.Area.H%rows == rows-1 {
		cell.Y += row
	}
	if row == rows-1 { // a last row that is not full is centred
		cell.X += (rows*columns - count) * pitch / 2
	}
	return cell
}

// fitPicture shows the whole of a scene in an area, undistorted.
func (b *Box) fitPicture(area cells.Rect, scene *setup.Scene) {
	shown := scene.Shown()
	view, height := shown.Size(), 2*area.H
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
	b.origin = cells.Point{
		X: float64(margin) + math.Round((scene.View.Min.X-shown.Min.X)*b.Scale),
		Y: float64(above) + math.Round((shown.Max.Y-scene.View.Max.Y)*b.Scale),
	}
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
