package cells

import "math"

// Point is a place on a canvas.
type Point struct{ X, Y float64 }

// Shapes are painted by distance: a pixel whose centre is on an edge is half
// covered, and coverage runs from none to all over the width of one pixel.

// span returns the pixels that the stretch from low to high may touch. It is
// safe for any values, however far off the canvas.
func span(low, high float64, first, end int) (int, int) {
	if !(high+1 > float64(first) && low-1 < float64(end)) {
		return 0, 0
	}
	return int(max(low-0.5, float64(first))), int(min(high+1.5, float64(end)))
}

// Dot paints one pixel's worth of ink, shared among the four pixels around a point.
func (c *Canvas) Dot(at Point, brush Brush) {
	top, bottom := span(at.Y-0.5, at.Y+0.5, c.top, c.bottom)
	left, right := span(at.X-0.5, at.X+0.5, 0, c.Width)
	gain := 1.0
	if !brush.Exact { // a dot that lies between two rows would be too faint for a projector
		gain = 1 / (1 - math.Abs(at.Y-0.5-math.Round(at.Y-0.5)))
	}
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			c.paint(y*c.Width+x, gain*max(1-math.Abs(float64(x)+0.5-at.X), 0)*max(1-math.Abs(float64(y)+0.5-at.Y), 0), brush)
		}
	}
}

// Disc paints a circle. One under a pixel across is drawn as a dot, so that it never vanishes.
func (c *Canvas) Disc(centre Point, radius float64, brush Brush) {
	if radius <= 0.6 {
		c.Dot(centre, brush)
		return
	}
	if _, end := span(centre.X-radius, centre.X+radius, 0, c.Width); end > 0 && math.Abs(centre.Y) < 1e6 && brush.Exact && !c.Hard && radius < 16 {
		centre = centred(centre, radius)
	}
	brush.broad = radius > 6
	c.Line(centre, centre, radius, brush)
}

// centred returns where to paint a disc so that its ink is truly centred on a
// point. Painted on the point itself, the ink's centre wobbles by a fiftieth of
// a pixel as the disc crosses the grid, and at a crawl that is 7% of judder.
func centred(centre Point, radius float64) Point {
	var mass, momentX, momentY float64
	for dy := math.Floor(centre.Y-radius-0.5) + 0.5 - centre.Y; dy < radius+0.5; dy++ {
		for dx := math.Floor(centre.X-radius-0.5) + 0.5 - centre.X; dx < radius+0.5; dx++ {
			if coverage := radius + 0.5 - math.Sqrt(dx*dx+dy*dy); coverage > 0 {
				coverage = min(coverage, 1)
				mass, momentX, momentY = mass+coverage, momentX+coverage*dx, momentY+coverage*dy
			}
		}
	}
	return Point{centre.X - momentX/mass, centre.Y - momentY/mass}
}

// Line paints everything within a radius of the segment from a to b.
func (c *Canvas) Line(a, b Point, radius float64, brush Brush) {
	dx, dy := b.X-a.X, b.Y-a.Y
	var perLength float64
	if squared := dx*dx + dy*dy; squared > 0 {
		perLength = 1 / squared
	}
	top, bottom := span(min(a.Y, b.Y)-radius, max(a.Y, b.Y)+radius, c.top, c.bottom)
	for y := top; y < bottom; y++ {
		py, from, to := float64(y)+0.5-a.Y, 0.0, 1.0
		if math.Abs(dy) > 1 { // only the part of the segment near this row matters
			from, to = min(max((py-radius-1)/dy, 0), 1), min(max((py+radius+1)/dy, 0), 1)
		}
		left, right := span(a.X+min(from*dx, to*dx)-radius, a.X+max(from*dx, to*dx)+radius, 0, c.Width)
		for x := left; x < right; x++ {
			px := float64(x) + 0.5 - a.X
			along := (px*dx + py*dy) * perLength
			if along < 0 {
				along = 0
			} else if along > 1 {
				along = 1
			}
			ox, oy := px-along*dx, py-along*dy
			c.paint(y*c.Width+x, radius+0.5-math.Sqrt(ox*ox+oy*oy), brush)
		}
	}
}

// Polygon paints a convex polygon whose corners are in either order.
func (c *Canvas) Polygon(corners []Point, brush Brush) {
	type edge struct{ nx, ny, offset float64 }
	edges := make([]edge, 0, 16)
	low, high, area := corners[0], corners[0], 0.0
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		low, high = Point{min(low.X, a.X), min(low.Y, a.Y)}, Point{max(high.X, a.X), max(high.Y, a.Y)}
		area += a.X*b.Y - a.Y*b.X
		length := math.Sqrt((b.X-a.X)*(b.X-a.X) + (b.Y-a.Y)*(b.Y-a.Y))
		nx, ny := (a.Y-b.Y)/length, (b.X-a.X)/length
		edges = append(edges, edge{nx, ny, nx*a.X + ny*a.Y})
	}
	if high.X-low.X < 1 && high.Y-low.Y < 1 {
		c.Dot(Point{(low.X + high.X) / 2, (low.Y + high.Y) / 2}, brush)
		return
	}
	inward := math.Copysign(1, area)
	top, bottom := span(low.Y, high.Y, c.top, c.bottom)
	left, right := span(low.X, high.X, 0, c.Width)
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			coverage := 1.0
			for _, e := range edges {
				if inside := inward*(e.nx*(float64(x)+0.5)+e.ny*(float64(y)+0.5)-e.offset) + 0.5; inside < 1 {
					coverage *= max(inside, 0)
				}
			}
			c.paint(y*c.Width+x, coverage, brush)
		}
	}
}
