package ui

import (
	"math"
	"slices"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
	"fixstep/world"
)

// painter draws one lane's world. Metres become pixels here and nowhere sooner.
type painter struct {
	*screen
	canvas *cells.Canvas
	lane   *lab.LaneView
	box    laneBox
	frame  *lab.Frame
	ink    cells.RGB
}

func (c *screen) drawPicture(box laneBox) {
	lane, canvas := &c.lanes[box.lane], &c.scratch.canvas
	p := painter{c, canvas, lane, box, lane.Frame, c.laneInk(lane)}
	canvas.Reset(box.picture, c.theme.panel, c.grid.Mode)
	if lane.Frames != lab.Tearing {
		p.paint()
		canvas.Draw(c.grid, box.picture.X, box.picture.Y)
		return
	}
	// Each band of rows comes from the frame that was ready as the beam passed it.
	scanned := func(y int) *lab.Frame { return lane.Scanned(c.shownInstant(), (float64(y)+0.5)/float64(canvas.Height)) }
	var tears []int
	for top, bottom := 0, 0; top < canvas.Height; top = bottom {
		for p.frame = scanned(top); bottom < canvas.Height && scanned(bottom) == p.frame; {
			bottom++
		}
		canvas.ClipRows(top, bottom)
		p.paint()
		tears = append(tears, top)
	}
	canvas.ClipRows(0, canvas.Height)
	for _, y := range tears[1:] {
		for _, x := range [...]int{0, canvas.Width - 1} {
			canvas.Pixel(x, y, 1, solid(c.theme.accent))
		}
	}
	canvas.Draw(c.grid, box.picture.X, box.picture.Y)
}

// fewBodies is how many the eye can follow at once. In a larger crowd only the watched one gets the finest edges.
const fewBodies = 6

func solid(ink cells.RGB) cells.Brush { return cells.Brush{Ink: ink, Opacity: 1} }

// pixel returns where a point of the world is on the canvas.
func (p *painter) pixel(point world.Vec) cells.Point {
	point = point.Sub(p.frame.Pan)
	return cells.Point{
		X: p.box.origin.X + (point.X-p.scene.View.Min.X)*p.box.scale,
		Y: p.box.origin.Y + (p.scene.View.Max.Y-point.Y)*p.box.scale,
	}
}

// places returns where a point shows: in a world that wraps, on both sides of the seam.
func (p *painter) places(point world.Vec) (places [2]cells.Point, count int) {
	at := p.pixel(point)
	if p.frame.Settings.Snap {
		at = cells.Point{X: math.Round(at.X), Y: math.Round(at.Y)}
	}
	if !p.scene.Wrap {
		return [2]cells.Point{at}, 1
	}
	width := p.scene.View.Size().X * p.box.scale
	at.X -= width * math.Floor(at.X/width)
	return [2]cells.Point{at, {X: at.X + math.Copysign(width, width/2-at.X), Y: at.Y}}, 2
}

func (p *painter) paint() {
	picture, settings := p.frame.Picture, p.frame.Settings
	if settings.Camera != lab.FixedCamera {
		p.paintBackdrop()
	}
	p.paintSparks(picture.Sparks)
	p.paintWalls()
	if p.scene.Measure == lab.MeasureApex {
		p.paintExactArc()
	}
	if settings.Trail {
		p.paintTrail()
	}
	for i, pair := range picture.Ghosts {
		p.paintBody(i, pair[0], cells.Brush{Ink: p.theme.faint, Opacity: 1 - p.frame.Alpha})
		p.paintBody(i, pair[1], cells.Brush{Ink: p.theme.faint, Opacity: p.frame.Alpha})
	}
	p.paintJoints()
	if p.scene.Craft != nil {
		p.paintFlame()
	}
	p.canvas.Hard = settings.Snap
	for i, pose := range picture.Poses {
		if !settings.Blur || !p.paintBlurred(i, pose) {
			p.paintBody(i, pose, cells.Brush{Ink: p.grid.Mode.Ink(p.bodyInk(i)), Opacity: 1, Exact: i == p.scene.Watch || len(picture.Poses) <= fewBodies})
		}
	}
	if p.canvas.Hard = false; p.frame.Holding >= 0 {
		held := p.pixel(p.frame.HeldAt)
		p.canvas.Line(held, p.pixel(picture.Poses[p.frame.Holding].Position), 0.4, solid(p.theme.ink))
		p.canvas.Disc(held, 1.1, solid(p.theme.accent))
	}
}

// own returns a colour from a scene file, darkened if it would vanish on the light page.
func (p *painter) own(look lab.Look) cells.RGB {
	ink := cells.RGB(look.Color)
	if r, g, b := ink.Channels(); p.grid.LightPage && 3*int(r)+6*int(g)+int(b) > 1900 {
		return ink.Mix(0, 0.35)
	}
	return ink
}

func (p *painter) bodyInk(body int) cells.RGB {
	switch {
	case body >= len(p.scene.BodyLooks):
		return p.theme.lanes[3+body%3]
	case p.scene.BodyLooks[body].HasColor:
		return p.own(p.scene.BodyLooks[body])
	}
	return p.ink
}

func (p *painter) paintBody(index int, pose world.Pose, brush cells.Brush) {
	body, scale := &p.frame.Picture.Bodies[index], p.box.scale
	places, count := p.places(pose.Position)
	sin, cos := math.Sincos(pose.Angle)
	for _, centre := range places[:count] {
		if body.Vertices != nil {
			corners := p.scratch.corners[:0]
			for _, v := range body.Vertices {
				corners = append(corners, cells.Point{X: centre.X + (v.X*cos-v.Y*sin)*scale, Y: centre.Y - (v.X*sin+v.Y*cos)*scale})
			}
			p.scratch.corners = corners
			p.canvas.Polygon(corners, brush)
			continue
		}
		radius := body.Radius * scale
		if p.canvas.Disc(centre, radius, brush); radius >= 1.8 {
			// The mark stays clear of the rim, whose coverage tells where the ball is.
			mark := cells.Point{X: centre.X + 0.42*radius*cos, Y: centre.Y - 0.42*radius*sin}
			p.canvas.Disc(mark, 0.24*radius, cells.Brush{Ink: 0xffffff, Opacity: 0.85 * brush.Opacity, Carve: true, Exact: brush.Exact && p.grid.Mode == cells.Palette256})
		}
	}
}

// paintBlurred spreads a body over the way it came since the last frame, if it came far enough to show.
func (p *painter) paintBlurred(index int, pose world.Pose) bool {
	at := slices.Index(p.lane.Past, p.frame)
	if at < 1 || p.frame.Jumped || p.lane.Past[at-1].Picture == nil || index >= len(p.lane.Past[at-1].Picture.Poses) {
		return false
	}
	before := p.lane.Past[at-1].Picture.Poses[index]
	way := world.Motion{To: world.State{Pose: pose}}
	way.From.Pose = world.Pose{Position: pose.Position.Sub(p.scene.Across(before.Position, pose.Position)), Angle: before.Angle}
	pixels := pose.Position.Sub(way.From.Position).Length() * p.box.scale
	if pixels < 0.5 {
		return false
	}
	samples := int(min(2+2*pixels, 24))
	brush := cells.Brush{Ink: p.bodyInk(index), Opacity: 1 - math.Pow(0.1, 1/float64(samples))}
	for i := range samples {
		p.paintBody(index, way.Interpolate(float64(i)/float64(samples-1)), brush)
	}
	return true
}

const (
	trailTime   = 700 * time.Millisecond
	fewestTrail = 6
	mostTrail   = 100
)

// paintTrail does not fade: even dots show their spacing best, and each step of a fade is cells to send again.
func (p *painter) paintTrail() {
	past := p.lane.Past
	count := 0
	for count < min(len(past)-1, mostTrail) && !past[len(past)-1-count].Jumped &&
		(count < fewestTrail || p.lane.At-past[len(past)-2-count].At <= trailTime) {
		count++
	}
	radius := p.scene.Bodies[p.scene.Watch].Reach() * p.box.scale / 6.5
	for age := count; age > 0; age-- {
		frame := past[len(past)-1-age]
		if frame.Drawn.Position == past[len(past)-age].Drawn.Position {
			continue // a newer dot lies on this one
		}
		places, sides := p.places(frame.Drawn.Position)
		for _, place := range places[:sides] {
			p.canvas.Disc(place, radius, cells.Brush{Ink: p.ink, Opacity: 0.8})
		}
	}
}
