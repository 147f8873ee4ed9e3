package lanes

import (
	"fmt"
	"math"

	"fixstep/internal/cells"
	"fixstep/internal/sim/meter"
	"fixstep/ui/internal/view"
)

const (
	magnifierRows       = 6 // a caption, and the picture
	fewestMagnifierRows = 4
	airRows             = 1 // of that picture, above the floor
)

// drawMagnifier shows a ball sunk in the floor by the lane's mean depth. At
// the scene's own scale, the lanes would differ by less than a pixel.
func drawMagnifier(s view.Surface, box Box, v *view.View) {
	area, lane := box.Magnifier, &v.Lanes[box.Lane]
	depth := lane.Figures[meter.Depth] / 1000
	if area.H == 0 || math.IsNaN(depth) {
		return
	}
	caption := area.TakeTop(1)
	area = cells.Rect{X: box.Picture.X, Y: area.Y, W: box.Picture.W, H: area.H}
	times := magnification(v, float64(2*(area.H-airRows)-1)/box.Scale)
	text := fmt.Sprintf("mean depth, magnified ×%g", times)
	indent := max(min(area.X-caption.X, caption.W-cells.Width(text)), 0)
	s.Fitted(caption.Inset(indent, 0), text, s.Theme.Quiet())

	scale := times * box.Scale
	radius := v.Scene.Bodies[v.Scene.Watch].Reach() * scale
	canvas := s.Canvas(area, s.Theme.Panel)
	canvas.ClipRows(2*airRows, canvas.Height)
	floor := view.Solid(s.Theme.Wall)
	if !s.Mode.Blends() {
		floor.Opacity = 0.5
	}
	canvas.Disc(cells.Point{}, float64(canvas.Width+canvas.Height), floor)
	canvas.ClipRows(0, canvas.Height)
	centre := cells.Point{X: float64(canvas.Width) / 2, Y: 2*airRows + depth*scale - radius}
	canvas.Disc(centre, radius, view.Solid(v.Ink(lane, s.Theme)))
	canvas.Draw(s.Grid, area.X, area.Y)
}

// magnification returns the greatest round number at which the deepest lane's depth fits in so many metres.
func magnification(v *view.View, room float64) float64 {
	deepest := 0.0
	for i := range v.Lanes {
		if depth := v.Lanes[i].Figures[meter.Depth] / 1000; depth > deepest { // this is false for NaN
			deepest = depth
		}
	}
	for _, times := range []float64{1000, 500, 300, 200, 100, 50, 30, 20, 10, 5, 3, 2} {
		if deepest*times <= room {
			return times
		}
	}
	return 1
}
