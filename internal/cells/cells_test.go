package cells_test

import (
	"math"
	"slices"
	"testing"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

const paper cells.RGB = 0x1c1c1c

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
	var places []float64
	for frame := range 31 {
		grid := painted(mode, func(c *cells.Canvas) {
			c.Disc(cells.Point{X: 8 + phase + float64(frame)/3, Y: 7.5}, radius, cells.Brush{Ink: mode.Ink(ink), Opacity: 1, Exact: true})
		})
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

func TestCoverageAddsUpToTheArea(t *testing.T) {
	white := cells.Brush{Ink: 0xffffff, Opacity: 1}
	for area, paint := range map[float64]func(*cells.Canvas){
		25 * math.Pi: func(c *cells.Canvas) { c.Disc(cells.Point{X: 20.3, Y: 8.1}, 5, white) },
		50: func(c *cells.Canvas) {
			c.Polygon([]cells.Point{{X: 20, Y: 3.2}, {X: 15, Y: 8.2}, {X: 20, Y: 13.2}, {X: 25, Y: 8.2}}, white)
		},
		2*26 + math.Pi: func(c *cells.Canvas) { c.Line(cells.Point{X: 5, Y: 13}, cells.Point{X: 29, Y: 3}, 1, white) },
	} {
		var covered float64
		for _, cell := range painted(cells.TrueColor, paint).Cells {
			halves := []cells.Color{cell.BG, cell.FG}
			if cell.Glyph == ' ' {
				halves[1] = cell.BG
			}
			for _, half := range halves {
				covered += float64(half.RGB(0)&0xff-paper&0xff) / float64(0xff-paper&0xff)
			}
		}
		if math.Abs(covered-area) > 0.03*area {
			t.Errorf("covered %g pixels, want %g", covered, area)
		}
	}
}

func TestWrapAndFitCountColumns(t *testing.T) {
	if got := cells.Wrap("one two 漢字漢字漢字 x", 7); !slices.Equal(got, []string{"one two", "漢字漢", "字漢字", "x"}) {
		t.Errorf("wrapped to %q", got)
	}
	if got := cells.Fit("漢字漢字", 6); got != "漢字…" {
		t.Errorf("fitted to %q", got)
	}
}

func TestWideSymbolsAmongTheArrowsAndBlocksStayWide(t *testing.T) {
	for text, want := range map[string]int{"←": 1, "▀": 1, "►": 1, "⌚": 2, "⏰": 2, "◽": 2} {
		if got := cells.Width(text); got != want {
			t.Errorf("%s takes %d columns, want %d", text, got, want)
		}
	}
}

func TestEncodingAllocatesNothing(t *testing.T) {
	var encoder cells.Encoder
	var grids []*cells.Grid
	for _, x := range []float64{10, 12} {
		grids = append(grids, painted(cells.TrueColor, func(c *cells.Canvas) { c.Disc(cells.Point{X: x, Y: 8}, 5, cells.Brush{Ink: 0xe69f00, Opacity: 1}) }))
	}
	if allocations := testing.AllocsPerRun(20, func() { encoder.Encode(grids[0]); encoder.Encode(grids[1]) }); allocations > 0 {
		t.Errorf("%g allocations", allocations)
	}
}
