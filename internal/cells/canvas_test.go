package cells_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

const paper cells.RGB = 0x1c1c1c

var white = cells.Brush{Ink: 0xffffff, Opacity: 1}

func painted(mode cells.Mode, paint func(*cells.Canvas)) *cells.Grid {
	grid := &cells.Grid{Mode: mode}
	grid.Resize(40, 8)
	var canvas cells.Canvas
	canvas.Reset(grid.Bounds(), paper, mode)
	paint(&canvas)
	canvas.Draw(grid, 0, 0)
	return grid
}

// crawl returns the judder of a ball that moves a third of a pixel a frame.
func crawl(mode cells.Mode, ink cells.RGB, radius, phase float64) float64 {
	brush := cells.Brush{Ink: mode.Ink(ink), Opacity: 1, Exact: true}
	var places []float64
	for frame := range 31 {
		centre := cells.Point{X: 8 + phase + float64(frame)/3, Y: 7.5}
		grid := painted(mode, func(c *cells.Canvas) { c.Disc(centre, radius, brush) })
		places = append(places, harness.Centroid(grid, grid.Bounds()))
	}
	judder, _ := harness.Judder(places)
	return judder
}

func TestASlowBallIsSmoothAtEveryPhase(t *testing.T) {
	for mode, most := range map[cells.Mode]float64{cells.TrueColor: 2, cells.Palette256: 10} {
		for _, ink := range []cells.RGB{0xe69f00, 0x56b4e9, 0xcc79a7, 0x009e73} {
			for phase := 0.0; phase < 1.0/3; phase += 0.02 {
				if judder := crawl(mode, ink, 3.5, phase); !(judder < most) {
					t.Errorf("%v, %06x, phase %.2f: %.1f%% judder", mode, ink, phase, judder)
				}
			}
		}
	}
}

func TestALargeBallIsSmoothWithFewShades(t *testing.T) {
	for _, mode := range []cells.Mode{cells.TrueColor, cells.Palette256} {
		for phase := 0.0; phase < 1.0/3; phase += 0.02 {
			if judder := crawl(mode, 0x56b4e9, 6.3, phase); !(judder < 10) {
				t.Errorf("%v, phase %.2f: %.1f%% judder", mode, phase, judder)
			}
		}
	}
}

// whitePixels returns how many pixels' worth of white a painting puts on the paper.
func whitePixels(paint func(*cells.Canvas)) (covered float64) {
	share := func(c cells.Color) float64 {
		_, _, blue := c.RGB(0).Channels()
		_, _, paperBlue := paper.Channels()
		return float64(blue-paperBlue) / float64(255-paperBlue)
	}
	for _, cell := range painted(cells.TrueColor, paint).Cells {
		if cell.Glyph == ' ' {
			covered += 2 * share(cell.BG)
		} else {
			covered += share(cell.FG) + share(cell.BG)
		}
	}
	return covered
}

func diamond(x, y, reach float64) []cells.Point {
	return []cells.Point{{X: x, Y: y - reach}, {X: x - reach, Y: y}, {X: x, Y: y + reach}, {X: x + reach, Y: y}}
}

func TestCoverageAddsUpToTheArea(t *testing.T) {
	reversed := diamond(20, 8.2, 5)
	slices.Reverse(reversed)
	for name, c := range map[string]struct {
		area  float64
		paint func(*cells.Canvas)
	}{
		"disc":     {25 * math.Pi, func(c *cells.Canvas) { c.Disc(cells.Point{X: 20.3, Y: 8.1}, 5, white) }},
		"polygon":  {50, func(c *cells.Canvas) { c.Polygon(diamond(20, 8.2, 5), white) }},
		"reversed": {50, func(c *cells.Canvas) { c.Polygon(reversed, white) }},
		"line": {2*26 + math.Pi, func(c *cells.Canvas) {
			c.Line(cells.Point{X: 5, Y: 13}, cells.Point{X: 29, Y: 3}, 1, white)
		}},
	} {
		if covered := whitePixels(c.paint); math.Abs(covered-c.area) > 0.03*c.area {
			t.Errorf("the %s covered %g pixels, want %g", name, covered, c.area)
		}
	}
}

func TestATinyShapeNeverVanishes(t *testing.T) {
	disc := whitePixels(func(c *cells.Canvas) { c.Disc(cells.Point{X: 20, Y: 8}, 0.01, white) })
	polygon := whitePixels(func(c *cells.Canvas) { c.Polygon(diamond(20, 8, 0.01), white) })
	if disc < 1.9 || polygon < 1.9 { // between two rows, a dot is bright in both
		t.Errorf("the disc covered %g pixels, and the polygon %g", disc, polygon)
	}
}

func TestAShapeFarOffOrNowherePaintsNothing(t *testing.T) {
	brush := cells.Brush{Ink: 0xffffff, Opacity: 1, Exact: true}
	for _, far := range []float64{-1e300, -1e16, -100, 100, 1e16, 1e300, math.Inf(1), math.NaN()} {
		for _, at := range []cells.Point{{X: far, Y: 8}, {X: 20, Y: far}} {
			covered := whitePixels(func(c *cells.Canvas) {
				c.Dot(at, brush)
				c.Disc(at, 3, brush)
				c.Line(at, at, 1, brush)
				c.Polygon(diamond(at.X, at.Y, 3), brush)
			})
			if covered != 0 {
				t.Errorf("shapes at %v covered %g pixels", at, covered)
			}
		}
	}
}

func TestPaintingStaysInsideTheCanvasAndItsClip(t *testing.T) {
	for _, clip := range []struct{ top, bottom, rows int }{
		{top: -5, bottom: 99, rows: 16},
		{top: 3, bottom: 5, rows: 2},
	} {
		byShape := whitePixels(func(c *cells.Canvas) {
			c.ClipRows(clip.top, clip.bottom)
			c.Disc(cells.Point{X: 20, Y: 8}, 1e12, cells.Brush{Ink: 0xffffff, Opacity: 1, Exact: true})
		})
		if want := float64(40 * clip.rows); byShape != want {
			t.Errorf("%+v: a huge disc covered %g pixels, want %g", clip, byShape, want)
		}
	}
	outside := whitePixels(func(c *cells.Canvas) {
		c.ClipRows(3, 5)
		for _, at := range []image.Point{{X: -1, Y: 4}, {X: 40, Y: 3}, {X: 9, Y: 2}, {X: 9, Y: 5}} {
			c.Pixel(at.X, at.Y, 1, white)
		}
		c.Pixel(9, 4, math.NaN(), white)
	})
	if outside != 0 {
		t.Errorf("%g pixels were painted", outside)
	}
}

func TestACanvasIsCutAtTheEdgesOfItsGrid(t *testing.T) {
	grid := blankGrid(cells.Mono, 3, 2)
	var canvas cells.Canvas
	canvas.Reset(cells.Rect{W: 9, H: 9}, paper, cells.Mono)
	canvas.Disc(cells.Point{}, 99, white)
	canvas.Draw(grid, 1, 1)
	if got := grid.String(); got != "   \n ██\n" {
		t.Errorf("the grid holds %q", got)
	}
}

func TestAHardCanvasHasNoShades(t *testing.T) {
	covered := whitePixels(func(c *cells.Canvas) {
		c.Hard = true
		c.Pixel(1, 1, 0.4, white)
		c.Pixel(2, 1, 0.6, white)
	})
	if covered != 1 {
		t.Errorf("%g pixels were covered", covered)
	}
}
