package lanes

import (
	"math"
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/ui/internal/view"
	"fixstep/world"
)

// painter draws one lane's world. Metres become pixels here and nowhere sooner.
type painter struct {
	surface view.Surface
	theme   *view.Theme
	canvas  *cells.Canvas
	box     Box
	scene   *setup.Scene
	lane    *lab.LaneView
	frame   *lab.Frame
	ink     cells.RGB
	inset   float64 // pixels that are taken off the rims of bodies
}

func drawPicture(s view.Surface, box Box, v *view.View) {
	lane := &v.Lanes[box.Lane]
	p := painter{
		surface: s,
		theme:   s.Theme,
		canvas:  s.Canvas(box.Picture, s.Theme.Panel),
		box:     box,
		scene:   v.Scene,
		lane:    lane,
		frame:   lane.Frame,
		ink:     v.Ink(lane, s.Theme),
	}
	if lane.Source == timing.Tearing {
		p.paintTorn(v)
	} else {
		p.paint()
	}
	p.canvas.Draw(s.Grid, box.Picture.X, box.Picture.Y)
	p.labelGhosts()
	p.labelShots()
	p.labelRuler()
}

// paintTorn takes each band of rows from the frame that was ready as the beam passed it.
func (p *painter) paintTorn(v *view.View) {
	height := p.canvas.Height
	frameOfRow := func(y int) *lab.Frame { return p.lane.Scanned(v.Instant, (float64(y)+0.5)/float64(height)) }
	for top := 0; top < height; {
		p.frame = frameOfRow(top)
		bottom := top + 1
		for bottom < height && frameOfRow(bottom) == p.frame {
			bottom++
		}
		p.canvas.ClipRows(top, bottom)
		p.paint()
		if top > 0 {
			p.markTear(top)
		}
		top = bottom
	}
	p.canvas.ClipRows(0, height)
}

func (p *painter) markTear(y int) {
	p.canvas.Pixel(0, y, 1, view.Solid(p.theme.Accent))
	p.canvas.Pixel(p.canvas.Width-1, y, 1, view.Solid(p.theme.Accent))
}

// paint draws a frame from the back to the front.
func (p *painter) paint() {
	if p.frame.Settings.Camera != setup.FixedCamera {
		p.paintBackdrop()
	}
	if p.frame.Settings.Camera == setup.ChaseCamera {
		p.paintCameraAim()
	}
	p.paintRuler()
	p.paintSparks(p.frame.Picture.Sparks)
	p.paintWalls()
	if p.scene.Measure == setup.MeasureApex {
		p.paintExactArc()
	}
	switch {
	case !p.frame.Settings.Trail:
	case p.scene.Measure == setup.MeasureTunnelling:
		p.paintShots()
	default:
		p.paintTrail()
	}
	p.paintBullets()
	p.paintGhosts()
	p.paintJoints()
	if p.scene.Craft != nil {
		p.paintFlame()
	}
	p.paintBodies()
	if p.frame.Grip.Holding {
		p.paintGrip()
	}
}

// paintBullets has each cross the view while it flies.
func (p *painter) paintBullets() {
	const radius = 0.9 // pixels
	for _, bullet := range slices.Backward(p.lane.Bullets) {
		flown := float64(p.frame.At-bullet.At) / float64(lab.BulletTime)
		if flown >= 1 {
			return
		}
		if flown >= 0 {
			at := bullet.From.Add(world.Vec{X: flown * (p.scene.View.Max.X - bullet.From.X)})
			p.canvas.Disc(p.pixel(at), radius*2*p.trailWeight(), view.Solid(p.ink))
		}
	}
}

// pixel returns where a point of the world is on the canvas.
func (p *painter) pixel(point world.Vec) cells.Point {
	point = point.Sub(p.frame.Pan)
	return cells.Point{
		X: p.box.origin.X + (point.X-p.scene.View.Min.X)*p.box.Scale,
		Y: p.box.origin.Y + (p.scene.View.Max.Y-point.Y)*p.box.Scale,
	}
}

// places returns where a body shows: in a world that wraps, on both sides of the seam.
func (p *painter) places(point world.Vec) (places [2]cells.Point, count int) {
	at := p.pixel(point)
	if p.frame.Settings.Snap {
		at = cells.Point{X: math.Round(at.X), Y: math.Round(at.Y)}
	}
	if !p.scene.Wrap {
		return [2]cells.Point{at}, 1
	}
	width := p.scene.View.Size().X * p.box.Scale
	at.X -= width * math.Floor(at.X/width)
	acrossTheSeam := cells.Point{X: at.X + math.Copysign(width, width/2-at.X), Y: at.Y}
	return [2]cells.Point{at, acrossTheSeam}, 2
}

// sceneInk returns a colour from a scene file, darkened if it would vanish on the light page.
func (p *painter) sceneInk(look setup.Look) cells.RGB {
	ink := cells.RGB(look.Color)
	r, g, b := ink.Channels()
	brightness := (3*float64(r) + 6*float64(g) + float64(b)) / 10
	if p.surface.LightPage && brightness > 190 {
		return ink.Mix(0, 0.35)
	}
	return ink
}
