package lanes

import (
	"math"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/ui/internal/view"
	"fixstep/world"
)

// rulerMarks returns the metres at which a scene that measures distance or height has a line.
func (p *painter) rulerMarks() []float64 {
	const fewestPixelsApart = 6
	size := world.Vec{X: float64(p.canvas.Width), Y: float64(p.canvas.Height)}.Scale(1 / p.box.Scale)
	middle := p.scene.Shown().Centre().Add(p.frame.Pan)
	low, high := middle.X-size.X/2, middle.X+size.X/2
	switch p.scene.Measure {
	case setup.MeasureDistance:
	case setup.MeasureHeight:
		low, high = middle.Y-size.Y/2, middle.Y+size.Y/2
	default:
		return nil
	}
	gap := math.Pow(10, math.Ceil(math.Log10(fewestPixelsApart/p.box.Scale)))
	if gap/5*p.box.Scale >= 2*fewestPixelsApart {
		gap /= 5
	}
	var marks []float64
	for i := range int((high-low)/gap) + 1 {
		if mark := (math.Ceil(low/gap) + float64(i)) * gap; mark <= high {
			marks = append(marks, mark+0) // adding 0 turns -0 into 0
		}
	}
	return marks
}

func (p *painter) paintRuler() {
	brush := cells.Brush{Ink: p.theme.Wall, Opacity: 0.6}
	for _, mark := range p.rulerMarks() {
		at := p.pixel(world.Vec{X: mark, Y: mark})
		if p.scene.Measure == setup.MeasureDistance {
			p.paintUpright(at.X, brush)
			continue
		}
		y := math.Floor(at.Y) + 0.5
		p.canvas.Line(cells.Point{Y: y}, cells.Point{X: float64(p.canvas.Width), Y: y}, 0.5, brush)
	}
}

func (p *painter) paintUpright(x float64, brush cells.Brush) {
	x = math.Floor(x) + 0.5
	p.canvas.Line(cells.Point{X: x}, cells.Point{X: x, Y: float64(p.canvas.Height)}, 0.5, brush)
}

// labelRuler writes along the bottom, or at the left. A picture with no row to spare gets no labels.
func (p *painter) labelRuler() {
	const fewestRows = 4
	picture := p.box.Picture
	if picture.H < fewestRows {
		return
	}
	for _, mark := range p.rulerMarks() {
		at := p.pixel(world.Vec{X: mark, Y: mark})
		text := strconv.FormatFloat(mark, 'g', 6, 64) + " m"
		place := picture.Row(picture.H-1).Inset(int(at.X)+1, 0)
		if p.scene.Measure == setup.MeasureHeight {
			place = picture.Row(min(max(int(at.Y)/2, 0), picture.H-1))
		}
		if len(text) <= place.W {
			p.surface.Text(place, text, p.theme.OnPanel(p.theme.Quiet()))
		}
	}
}

// paintCameraAim marks the middle of the view, from which a chasing camera's gap is measured.
func (p *painter) paintCameraAim() {
	middle := p.pixel(p.scene.View.Centre().Add(p.frame.Pan))
	p.paintUpright(middle.X, view.Solid(p.theme.Faint))
}
