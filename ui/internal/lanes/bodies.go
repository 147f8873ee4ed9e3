package lanes

import (
	"math"
	"slices"

	"fixstep/internal/cells"
	"fixstep/ui/internal/view"
	"fixstep/world"
)

// fewBodies is how many the eye can follow at once. In a larger crowd only the watched one gets the finest edges.
const fewBodies = 6

// crowdInset is the pixels taken off each body in a crowd, so that a dark line parts it from its neighbours.
const crowdInset = 0.35

func (p *painter) paintBodies() {
	poses, settings := p.frame.Picture.Poses, p.frame.Settings
	p.canvas.Hard = settings.Snap
	isCrowd := len(poses) > 2*fewBodies
	if isCrowd {
		p.inset = crowdInset
	}
	for i, pose := range poses {
		if settings.Blur && p.paintBlurred(i, pose) {
			continue
		}
		ink := p.bodyInk(i)
		if isCrowd && i != p.scene.Watch {
			ink = p.shadeInCrowd(ink, i)
		}
		brush := view.Solid(p.surface.Mode.Ink(ink))
		brush.Exact = i == p.scene.Watch || len(poses) <= fewBodies
		p.paintBody(i, pose, brush)
	}
	p.canvas.Hard = false
	p.inset = 0
}

// shadeInCrowd gives bodies of one colour three shades in turn, so that those that touch can be told apart.
func (p *painter) shadeInCrowd(ink cells.RGB, body int) cells.RGB {
	switch {
	case !p.surface.Mode.Blends() || body%3 == 0:
		return ink
	case body%3 == 1:
		return ink.Mix(p.theme.Ink, 0.4)
	}
	return ink.Mix(p.theme.Panel, 0.3)
}

func (p *painter) bodyInk(body int) cells.RGB {
	switch {
	case body >= len(p.scene.BodyLooks): // the user dropped it
		return p.theme.Lanes[3+body%3]
	case p.scene.BodyLooks[body].HasColor:
		return p.sceneInk(p.scene.BodyLooks[body])
	}
	return p.ink
}

func (p *painter) paintBody(index int, pose world.Pose, brush cells.Brush) {
	body := &p.frame.Picture.Bodies[index]
	places, count := p.places(pose.Position)
	scale := max(p.box.Scale-p.inset/innerReach(body), p.box.Scale*2/3)
	sin, cos := math.Sincos(pose.Angle)
	for _, centre := range places[:count] {
		if body.Vertices == nil {
			p.paintBall(centre, body.Radius*scale, sin, cos, brush)
		} else {
			p.paintPolygon(centre, body.Vertices, scale*sin, scale*cos, brush)
		}
	}
}

// innerReach is about the distance from a body's centre to its nearest side.
func innerReach(body *world.Body) float64 {
	if body.Vertices == nil {
		return body.Radius
	}
	return body.Reach() * math.Cos(math.Pi/float64(len(body.Vertices)))
}

// paintPolygon takes the sine and cosine of the body's angle, each times the pixels in a metre.
func (p *painter) paintPolygon(centre cells.Point, vertices []world.Vec, sin, cos float64, brush cells.Brush) {
	corners := p.surface.Buffers.Corners[:0]
	for _, v := range vertices {
		corners = append(corners, cells.Point{
			X: centre.X + v.X*cos - v.Y*sin,
			Y: centre.Y - v.X*sin - v.Y*cos,
		})
	}
	p.surface.Buffers.Corners = corners
	p.canvas.Polygon(corners, brush)
}

// paintBall gives a ball that is large enough a mark that shows its spin.
func (p *painter) paintBall(centre cells.Point, radius, sin, cos float64, brush cells.Brush) {
	p.canvas.Disc(centre, radius, brush)
	if radius < 1.8 {
		return
	}
	// The mark stays clear of the rim, whose coverage tells where the ball is.
	mark := cells.Point{X: centre.X + 0.42*radius*cos, Y: centre.Y - 0.42*radius*sin}
	p.canvas.Disc(mark, 0.24*radius, cells.Brush{
		Ink:     0xffffff,
		Opacity: 0.85 * brush.Opacity,
		Carve:   true,
		Exact:   brush.Exact && p.surface.Mode == cells.Palette256,
	})
}

// paintBlurred spreads a body over the way it came since the last frame, if it came far enough to show.
func (p *painter) paintBlurred(index int, pose world.Pose) (painted bool) {
	before, known := p.lastPose(index)
	if !known {
		return false
	}
	var way world.Motion
	way.From.Position = pose.Position.Sub(p.scene.Across(before.Position, pose.Position))
	way.From.Angle = before.Angle
	way.To.Pose = pose
	pixels := pose.Position.Sub(way.From.Position).Length() * p.box.Scale
	if pixels < 0.5 {
		return false
	}
	copies := int(min(2+2*pixels, 24))
	opacity := 1 - math.Pow(0.1, 1/float64(copies)) // all on one spot would cover 90%
	brush := cells.Brush{Ink: p.bodyInk(index), Opacity: opacity}
	for i := range copies {
		p.paintBody(index, way.Interpolate(float64(i)/float64(copies-1)), brush)
	}
	return true
}

// lastPose returns where the frame before drew a body, unless it jumped or is new.
func (p *painter) lastPose(index int) (pose world.Pose, known bool) {
	at := slices.Index(p.lane.Past, p.frame)
	if at < 1 || p.frame.Jumped {
		return world.Pose{}, false
	}
	picture := p.lane.Past[at-1].Picture
	if picture == nil || index >= len(picture.Poses) {
		return world.Pose{}, false
	}
	return picture.Poses[index], true
}

func (p *painter) paintGrip() {
	pointer := p.pixel(p.frame.Grip.At)
	body := p.pixel(p.frame.Picture.Poses[p.frame.Grip.Body].Position)
	p.canvas.Line(pointer, body, 0.4, view.Solid(p.theme.Ink))
	p.canvas.Disc(pointer, 1.1, view.Solid(p.theme.Accent))
}

func (p *painter) paintFlame() {
	const flameInk = 0xe8701a
	thrust := p.frame.Flight.Stick.Y
	if thrust < 0.05 {
		return
	}
	reach := p.scene.Bodies[p.scene.Watch].Reach()
	onCraft := func(x, y float64) cells.Point {
		return p.pixel(p.frame.Drawn.Locate(world.Vec{X: x * reach, Y: y * reach}))
	}
	tip := onCraft(0, -0.6-2*min(thrust, 1))
	p.canvas.Polygon([]cells.Point{onCraft(-0.4, -0.3), onCraft(0.4, -0.3), tip}, view.Solid(flameInk))
}
