package cells

import "math"

// Point is a place on a canvas.
type Point struct{ X, Y float64 }

// Shapes are painted by distance: a pixel whose centre is on an edge is half
// covered, and coverage runs from none to all over the width of one pixel.

// span returns the pixels that the stretch from low to high may touch. It is
// safe for any values, however far off the canvas.
func span(low, high float64, first, end int) (from, to int) {
	if !(high+1 > float64(first) && low-1 < float64(end)) { // NaN touches nothing
		return 0, 0
	}
	from = int(max(low-0.5, float64(first)))
	to = int(min(high+1.5, float64(end)))
	return from, to
}

// Dot paints one pixel's worth of ink, shared among the four pixels around a point.
func (c *Canvas) Dot(at Point, brush Brush) {
	top, bottom := span(at.Y-0.5, at.Y+0.5, c.top, c.bottom)
	left, right := span(at.X-0.5, at.X+0.5, 0, c.Width)
	gain := 1.0
	if !brush.Exact { // a dot that lies between two rows would be too faint for a projector
		row := at.Y - 0.5
		offRow := math.Abs(row - math.Round(row))
		gain = 1 / (1 - offRow)
	}
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			c.paint(y*c.Width+x, gain*dotShare(x, at.X)*dotShare(y, at.Y), brush)
		}
	}
}

// dotShare returns how much of a dot falls in a column or a row.
func dotShare(pixel int, at float64) float64 {
	distance := math.Abs(float64(pixel) + 0.5 - at)
	return max(1-distance, 0)
}

// Disc paints a circle. One under a pixel across is drawn as a dot, so that it never vanishes.
func (c *Canvas) Disc(centre Point, radius float64, brush Brush) {
	if radius <= 0.6 {
		c.Dot(centre, brush)
		return
	}
	_, right := span(centre.X-radius, centre.X+radius, 0, c.Width)
	nearby := right > 0 && math.Abs(centre.Y) < 1e6
	if nearby && brush.Exact && !c.Hard && radius < 16 {
		centre = centred(centre, radius)
	}
	brush.broad = radius > 6
	c.Line(centre, centre, radius, brush)
}

// centred returns where to paint a disc so that its ink is truly centred on a
// point. Painted on the point itself, the ink's centre wobbles by a fiftieth of
// a pixel as the disc crosses the grid, and at a crawl that is 7% of judder.
func centred(centre Point, radius float64) Point {
	// dx and dy lead from the centre to the middle of each pixel in turn.
	firstDX := math.Floor(centre.X-radius-0.5) + 0.5 - centre.X
	firstDY := math.Floor(centre.Y-radius-0.5) + 0.5 - centre.Y
	reach := radius + 0.5
	var mass, momentX, momentY float64
	for dy := firstDY; dy < reach; dy++ {
		for dx := firstDX; dx < reach; dx++ {
			coverage := reach - math.Sqrt(dx*dx+dy*dy)
			if coverage > 0 {
				coverage = min(coverage, 1)
				mass += coverage
				momentX += coverage * dx
				momentY += coverage * dy
			}
		}
	}
	return Point{X: centre.X - momentX/mass, Y: centre.Y - momentY/mass}
}

// Line paints everything within a radius of the segment from a to b.
func (c *Canvas) Line(a, b Point, radius float64, brush Brush) {
	// A place along the segment is a share: 0 at a, and 1 at b. px and py lead from a to a pixel's middle.
	dx, dy := b.X-a.X, b.Y-a.Y
	var perSquaredLength float64
	if squared := dx*dx + dy*dy; squared > 0 {
		perSquaredLength = 1 / squared
	}
	reach := radius + 0.5
	top, bottom := span(min(a.Y, b.Y)-radius, max(a.Y, b.Y)+radius, c.top, c.bottom)
	for y := top; y < bottom; y++ {
		py := float64(y) + 0.5 - a.Y
		if py <= min(dy, 0)-reach || py >= max(dy, 0)+reach {
			continue
		}
		from, to := 0.0, 1.0
		if math.Abs(dy) > 1 { // only the part of the segment near this row matters
			from = clampShare((py - radius - 1) / dy)
			to = clampShare((py + radius + 1) / dy)
		}
		lowX := a.X + min(from*dx, to*dx) - radius
		highX := a.X + max(from*dx, to*dx) + radius
		left, right := span(lowX, highX, 0, c.Width)
		for x := left; x < right; x++ {
			px := float64(x) + 0.5 - a.X
			along := clampShare((px*dx + py*dy) * perSquaredLength)
			offX, offY := px-along*dx, py-along*dy
			if squared := offX*offX + offY*offY; squared < reach*reach {
				c.paint(y*c.Width+x, reach-math.Sqrt(squared), brush)
			}
		}
	}
}

// clampShare keeps a number from 0 to 1. It runs for every pixel, where min and max would be slower.
func clampShare(share float64) float64 {
	if share < 0 {
		return 0
	}
	if share > 1 {
		return 1
	}
	return share
}

// side is the endless line through two corners of a polygon.
type side struct{ normalX, normalY, offset float64 }

func sideThrough(a, b Point) side {
	dx, dy := b.X-a.X, b.Y-a.Y
	length := math.Sqrt(dx*dx + dy*dy)
	normalX, normalY := -dy/length, dx/length
	return side{normalX: normalX, normalY: normalY, offset: normalX*a.X + normalY*a.Y}
}

// distance returns how far the middle of a pixel is from the side. Its sign says which way.
func (s side) distance(x, y int) float64 {
	return s.normalX*(float64(x)+0.5) + s.normalY*(float64(y)+0.5) - s.offset
}

// Polygon paints a convex polygon whose corners are in either order.
func (c *Canvas) Polygon(corners []Point, brush Brush) {
	sides := make([]side, 0, 16)
	low, high := corners[0], corners[0]
	var area float64 // its sign gives the order of the corners
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		low = Point{X: min(low.X, a.X), Y: min(low.Y, a.Y)}
		high = Point{X: max(high.X, a.X), Y: max(high.Y, a.Y)}
		area += a.X*b.Y - a.Y*b.X
		sides = append(sides, sideThrough(a, b))
	}
	if high.X-low.X < 1 && high.Y-low.Y < 1 {
		c.Dot(Point{X: (low.X + high.X) / 2, Y: (low.Y + high.Y) / 2}, brush)
		return
	}
	inward := math.Copysign(1, area)
	top, bottom := span(low.Y, high.Y, c.top, c.bottom)
	left, right := span(low.X, high.X, 0, c.Width)
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			coverage := 1.0
			for _, s := range sides {
				if inside := inward*s.distance(x, y) + 0.5; inside < 1 {
					coverage *= max(inside, 0)
				}
			}
			c.paint(y*c.Width+x, coverage, brush)
		}
	}
}
