package ui

import (
	"math"
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
	"fixstep/world"
)

func (p *painter) paintWalls() {
	for i := range p.scene.Walls {
		wall, brush := &p.scene.Walls[i], solid(p.theme.wall)
		if look := p.scene.WallLooks[i]; look.HasColor {
			brush.Ink = p.own(look)
		} else if !p.grid.Mode.Blends() {
			brush.Opacity = 0.5 // a shade, so that bodies stand out by shape
		}
		p.canvas.Line(p.pixel(wall.From), p.pixel(wall.To), max(wall.Thickness/2*p.box.scale, 0.5), brush)
	}
}

// paintBackdrop gives a moving camera something to move against.
func (p *painter) paintBackdrop() {
	size := p.scene.View.Size()
	spacing := size.X / 8
	first := p.frame.Pan.Add(p.scene.View.Min)
	first = world.Vec{X: spacing * math.Floor(first.X/spacing), Y: spacing * math.Floor(first.Y/spacing)}
	for column := range 10 {
		for row := range int(min(size.Y/spacing, 40)) + 2 {
			foot := first.Add(world.Vec{X: float64(column), Y: float64(row)}.Scale(spacing))
			p.canvas.Line(p.pixel(foot), p.pixel(foot.Add(world.Vec{Y: spacing / 4})), 0.5, solid(p.theme.wall))
		}
	}
}

// paintExactArc draws the flight that steps of no length would give, and this lane's apex.
func (p *painter) paintExactArc() {
	start, gravity := p.scene.Bodies[p.scene.Watch].Start, p.scene.Gravity
	if math.IsNaN(p.scene.ExactApex()) {
		return
	}
	const pieces = 24
	point := func(piece int) cells.Point {
		t := -2 * start.Velocity.Y / gravity.Y * float64(piece) / pieces
		return p.pixel(start.Position.Add(start.Velocity.Scale(t)).Add(gravity.Scale(t * t / 2)))
	}
	for piece := range pieces {
		p.canvas.Line(point(piece), point(piece+1), 0.35, solid(p.theme.wall))
	}
	if apex := p.frame.Figures[lab.Apex]; !math.IsNaN(apex) {
		y := p.pixel(start.Position.Add(world.Vec{Y: apex})).Y
		for x := 0; x < p.canvas.Width; x += 2 {
			p.canvas.Dot(cells.Point{X: float64(x) + 0.5, Y: y}, solid(p.theme.faint))
		}
	}
}

func (p *painter) paintJoints() {
	poses, brush := p.frame.Picture.Poses, solid(p.theme.faint)
	for i := range p.scene.Joints {
		joint := &p.scene.Joints[i]
		a, b := p.pixel(poses[joint.A].Locate(joint.AnchorA)), p.pixel(joint.AnchorB)
		if joint.B != world.Ground {
			b = p.pixel(poses[joint.B].Locate(joint.AnchorB))
		}
		switch joint.Kind {
		case world.Spring:
			p.paintSpring(a, b, brush)
		case world.Pivot:
			p.canvas.Disc(b, 1, brush)
		case world.Pin, world.Rope:
			p.canvas.Line(a, b, 0.35, brush)
		case world.Motor:
		}
	}
}

func (p *painter) paintSpring(a, b cells.Point, brush cells.Brush) {
	const bends = 10
	way := world.Vec{X: b.X - a.X, Y: b.Y - a.Y}
	aside := world.Vec{X: -way.Y, Y: way.X}.Scale(max(float64(p.canvas.Height)/16, 1.5) / max(way.Length(), 1))
	from := a
	for i := 1; i <= bends; i++ {
		offset := way.Scale(float64(i) / bends)
		if i > 2 && i < bends {
			offset = offset.Add(aside.Scale(float64(1 - 2*(i%2))))
		}
		to := cells.Point{X: a.X + offset.X, Y: a.Y + offset.Y}
		p.canvas.Line(from, to, 0.35, brush)
		from = to
	}
}

func (p *painter) paintFlame() {
	thrust, reach := p.frame.Stick.Y, p.scene.Bodies[p.scene.Watch].Reach()
	if thrust < 0.05 {
		return
	}
	at := func(x, y float64) cells.Point {
		return p.pixel(p.frame.Drawn.Locate(world.Vec{X: x * reach, Y: y * reach}))
	}
	p.canvas.Polygon([]cells.Point{at(-0.4, -0.3), at(0.4, -0.3), at(0, -0.6-2*min(thrust, 1))}, solid(darkTheme.lanes[5]))
}

// paintSparks counts the particles in each pixel, and shows the count as brightness.
func (p *painter) paintSparks(sparks []lab.Spark) {
	if len(sparks) == 0 {
		return
	}
	size := p.scene.View.Size().Scale(p.box.scale)
	corner := p.pixel(world.Vec{X: p.scene.View.Min.X, Y: p.scene.View.Max.Y})
	across, down := uint32(size.X*256), uint32(size.Y*256) // in 256ths of a pixel
	stride, rows := int(across>>8)+3, int(down>>8)+3
	density := slices.Grow(p.scratch.density[:0], stride*rows)[:stride*rows]
	p.scratch.density = density
	clear(density)
	if pixels := size.X * size.Y; float64(len(sparks)) > 2*pixels {
		countSparks(density, stride, sparks, across, down)
	} else {
		shareSparks(density, stride, sparks, across, down)
	}

	// At this density a pixel is half bright. Brightness comes in few levels, which are cheaper to send.
	half := uint32(max(3*256*float64(len(sparks))/(size.X*size.Y), 128))
	const levels = 8
	left, top := int(min(max(corner.X, -1e6), 1e6))-1, int(min(max(corner.Y, -1e6), 1e6))-1
	brush := solid(p.ink.Mix(p.theme.ink, 0.35))
	for y := range rows {
		for x, weight := range density[y*stride : (y+1)*stride] {
			if weight > 0 {
				level := (uint64(weight)*(levels+1) + uint64(weight+half)/2) / uint64(weight+half)
				p.canvas.Pixel(left+x, top+y, float64(level)/levels, brush)
			}
		}
	}
}

// countSparks gives each particle to one pixel. In a crowd, the counts carry the motion within a pixel.
func countSparks(density []uint32, stride int, sparks []lab.Spark, across, down uint32) {
	for _, spark := range sparks {
		x, y := uint64(spark.X)*uint64(across)>>24, uint64(spark.Y)*uint64(down)>>24
		density[(int(y)+1)*stride+int(x)+1] += 256
	}
}

// shareSparks shares each particle among the four pixels around it, so that a lone one moves smoothly.
func shareSparks(density []uint32, stride int, sparks []lab.Spark, across, down uint32) {
	for _, spark := range sparks {
		x, y := uint32(uint64(spark.X)*uint64(across)>>16)+128, uint32(uint64(spark.Y)*uint64(down)>>16)+128
		i, right, below := int(y>>8)*stride+int(x>>8), x&255, y&255
		density[i] += (256 - right) * (256 - below) >> 8
		density[i+1] += right * (256 - below) >> 8
		density[i+stride] += (256 - right) * below >> 8
		density[i+stride+1] += right * below >> 8
	}
}
