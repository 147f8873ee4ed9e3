package lanes

import (
	"math"

	"fixstep/internal/cells"
	"fixstep/internal/sim/meter"
	"fixstep/ui/internal/view"
	"fixstep/world"
)

// thinLine is half the width of a rod, a rope or a guide, in pixels.
const thinLine = 0.35

func (p *painter) paintWalls() {
	for i := range p.scene.Walls {
		wall, brush := &p.scene.Walls[i], view.Solid(p.theme.Wall)
		if look := p.scene.WallLooks[i]; look.HasColor {
			brush.Ink = p.sceneInk(look)
		} else if !p.surface.Mode.Blends() {
			brush.Opacity = 0.5 // a shade, so that bodies stand out by shape
		}
		if wall.IsBox {
			p.paintBoxWall(*wall, brush)
			continue
		}
		halfWidth := max(wall.Thickness/2*p.box.Scale, 0.5)
		p.canvas.Line(p.pixel(wall.From), p.pixel(wall.To), halfWidth, brush)
	}
}

// paintBoxWall gives a box at least a pixel each way, so that a thin one does not fade away.
func (p *painter) paintBoxWall(wall world.Wall, brush cells.Brush) {
	onePixel := 1 / p.box.Scale
	stretch := max(onePixel/wall.Length(), 1)
	centre := wall.Centre()
	halfWay := wall.To.Sub(centre).Scale(stretch)
	wall.From = centre.Sub(halfWay)
	wall.To = centre.Add(halfWay)
	wall.Thickness = max(wall.Thickness, onePixel)

	var corners [4]cells.Point
	for i, corner := range wall.Corners() {
		corners[i] = p.pixel(corner)
	}
	p.canvas.Polygon(corners[:], brush)
}

// paintBackdrop gives a moving camera a grid of posts to move against.
func (p *painter) paintBackdrop() {
	const postsAcross, mostRows = 8, 40
	size := p.scene.View.Size()
	spacing := size.X / postsAcross
	corner := p.frame.Pan.Add(p.scene.View.Min)
	first := world.Vec{X: spacing * math.Floor(corner.X/spacing), Y: spacing * math.Floor(corner.Y/spacing)}
	rows := int(min(size.Y/spacing, mostRows))
	for column := range postsAcross + 2 {
		for row := range rows + 2 {
			foot := first.Add(world.Vec{X: float64(column), Y: float64(row)}.Scale(spacing))
			head := foot.Add(world.Vec{Y: spacing / 4})
			p.canvas.Line(p.pixel(foot), p.pixel(head), 0.5, view.Solid(p.theme.Wall))
		}
	}
}

// paintExactArc draws the flight that steps of no length would give, and this lane's apex.
func (p *painter) paintExactArc() {
	if math.IsNaN(p.scene.ExactApex()) {
		return
	}
	const pieces = 24
	start, gravity := p.scene.Bodies[p.scene.Watch].Start, p.scene.Gravity
	flightTime := -2 * start.Velocity.Y / gravity.Y
	point := func(piece int) cells.Point {
		t := flightTime * float64(piece) / pieces
		return p.pixel(start.Position.Add(start.Velocity.Scale(t)).Add(gravity.Scale(t * t / 2)))
	}
	for piece := range pieces {
		p.canvas.Line(point(piece), point(piece+1), thinLine, view.Solid(p.theme.Wall))
	}
	if apex := p.frame.Figures[meter.Apex]; !math.IsNaN(apex) {
		y := p.pixel(start.Position.Add(world.Vec{Y: apex})).Y
		for x := 0; x < p.canvas.Width; x += 2 {
			p.canvas.Dot(cells.Point{X: float64(x) + 0.5, Y: y}, view.Solid(p.theme.Faint))
		}
	}
}

func (p *painter) paintJoints() {
	poses, brush := p.frame.Picture.Poses, view.Solid(p.theme.Faint)
	for i := range p.scene.Joints {
		joint := &p.scene.Joints[i]
		a := p.pixel(poses[joint.A].Locate(joint.AnchorA))
		b := p.pixel(joint.AnchorB)
		if joint.B != world.Ground {
			b = p.pixel(poses[joint.B].Locate(joint.AnchorB))
		}
		switch joint.Kind {
		case world.Spring:
			if joint.Length == 0 { // an elastic band; as a coil it would be a blot
				p.canvas.Line(a, b, thinLine, brush)
				continue
			}
			p.paintSpring(a, b, brush)
		case world.Pivot:
			p.canvas.Disc(b, 1, brush)
		case world.Pin, world.Rope:
			p.canvas.Line(a, b, thinLine, brush)
		case world.Motor: // there is nothing to see
		}
	}
}

// paintSpring draws a zigzag with straight ends.
func (p *painter) paintSpring(a, b cells.Point, brush cells.Brush) {
	const pieces = 10
	way := world.Vec{X: b.X - a.X, Y: b.Y - a.Y}
	swing := max(float64(p.canvas.Height)/16, 1.5)
	aside := world.Vec{X: -way.Y, Y: way.X}.Scale(swing / max(way.Length(), 1))
	from := a
	for i := 1; i <= pieces; i++ {
		offset := way.Scale(float64(i) / pieces)
		aside = aside.Scale(-1)
		if i > 2 && i < pieces {
			offset = offset.Add(aside)
		}
		to := cells.Point{X: a.X + offset.X, Y: a.Y + offset.Y}
		p.canvas.Line(from, to, thinLine, brush)
		from = to
	}
}
