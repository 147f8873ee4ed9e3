package cells_test

import (
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

// scribble changes a few places of a grid, some of them close together.
func scribble(grid *cells.Grid, random *rand.Rand) {
	inks := []cells.RGB{paper, 0xffffff, 0xe69f00, 0x56b4e9, cells.RGB(random.IntN(1 << 24))}
	texts := []string{"a", "some words", " ", "▀▄▀▄", "é", "漢字"}
	for range random.IntN(20) {
		area := cells.Rect{X: random.IntN(grid.Width), Y: random.IntN(grid.Height), W: 10, H: 1}
		style := cells.Style{
			Ink:    inks[random.IntN(len(inks))],
			Paper:  inks[random.IntN(2)],
			Bold:   random.IntN(4) == 0,
			Marked: random.IntN(4) == 0,
		}
		grid.Text(area, texts[random.IntN(len(texts))], style)
	}
}

func sameColor(terminal *vt.Emulator, shown color.Color, want cells.Color) bool {
	if shown == nil || want == 0 {
		return shown == nil && want == 0
	}
	if index, indexed := want.Index(); indexed {
		return sameRGB(shown, terminal.IndexedColor(int(index)))
	}
	r, g, b := want.RGB(0).Channels()
	return sameRGB(shown, color.RGBA{R: r, G: g, B: b, A: 255})
}

func sameRGB(a, b color.Color) bool { return color.RGBAModel.Convert(a) == color.RGBAModel.Convert(b) }

func showsTheGrid(t *testing.T, terminal *vt.Emulator, grid *cells.Grid) {
	t.Helper()
	const bold, reverse = 1, 1 << 5 // the emulator's attributes
	for i, want := range grid.Cells {
		if want.Glyph == 0 {
			continue
		}
		x, y := i%grid.Width, i/grid.Width
		got := terminal.CellAt(x, y)
		reversed := got.Style.Attrs&reverse != 0
		same := got.Content == grid.TextOf(want.Glyph) && reversed == (want.Flags&cells.Reverse != 0)
		same = same && sameColor(terminal, got.Style.Bg, want.BG)
		if want.Glyph != ' ' {
			same = same && sameColor(terminal, got.Style.Fg, want.FG)
			same = same && (got.Style.Attrs&bold != 0) == (want.Flags&cells.Bold != 0)
		}
		if !same {
			t.Fatalf("%v: at %d, %d the terminal has %+v, want %+v", grid.Mode, x, y, got, want)
		}
	}
}

func TestATerminalShowsEachGridThatIsEncoded(t *testing.T) {
	for mode := cells.TrueColor; mode <= cells.ASCIIMono; mode++ {
		random := rand.New(rand.NewPCG(1, uint64(mode)))
		grid := blankGrid(mode, 40, 8)
		terminal := vt.NewEmulator(grid.Width, grid.Height)
		harness.Must(terminal.WriteString(cells.Enter))
		var encoder cells.Encoder
		for range 100 {
			scribble(grid, random)
			if random.IntN(5) == 0 {
				encoder.Forget()
			}
			harness.Must(terminal.Write(encoder.Encode(grid)))
			showsTheGrid(t, terminal, grid)
		}
	}
}

func TestAFrameIsWholeOnlyWhenItMustBe(t *testing.T) {
	const whole = "\x1b[?2026h\x1b[0m\x1b[2J\x1b[1;1H      \x1b[?2026l"
	grid := blankGrid(cells.Mono, 6, 1)
	var encoder cells.Encoder
	if got := string(encoder.Encode(grid)); got != whole {
		t.Errorf("the first frame is %q", got)
	}
	if got := encoder.Encode(grid); got != nil {
		t.Errorf("with no change it sent %q", got)
	}
	encoder.Forget()
	if got := string(encoder.Encode(grid)); got != whole {
		t.Errorf("after Forget it sent %q", got)
	}
	for _, resized := range []*cells.Grid{blankGrid(cells.Mono, 6, 2), blankGrid(cells.Mono, 3, 2)} {
		if got := string(encoder.Encode(resized)); strings.Count(got, " ") != len(resized.Cells) {
			t.Errorf("at a new size it sent %q", got)
		}
	}
}

func TestTheCursorIsPlacedAfreshWhereTerminalsDisagree(t *testing.T) {
	grid := blankGrid(cells.Mono, 6, 2)
	grid.Text(grid.Bounds(), "漢ae\u0301bc", plain)
	var encoder cells.Encoder
	const want = "漢\x1b[1;3Hae\u0301\x1b[1;5Hbc\x1b[2;1H"
	if got := string(encoder.Encode(grid)); !strings.Contains(got, want) {
		t.Errorf("it sent %q", got)
	}
}

func TestTheCursorJumpsOverAGapThatIsNotPlainText(t *testing.T) {
	grid := blankGrid(cells.Mono, 4, 1)
	grid.Text(grid.Bounds(), "ae\u0301b", plain)
	var encoder cells.Encoder
	encoder.Encode(grid)
	grid.Text(grid.Bounds(), "xe\u0301y", plain)
	if got := string(encoder.Encode(grid)); !strings.Contains(got, "x\x1b[Cy") {
		t.Errorf("it sent %q", got)
	}
}

func TestTheCursorReachesAColumnPastAThousand(t *testing.T) {
	grid := blankGrid(cells.Mono, 1200, 1)
	var encoder cells.Encoder
	encoder.Encode(grid)
	grid.Put(1100, 0, 'x', plain)
	if got := string(encoder.Encode(grid)); !strings.Contains(got, "\x1b[1;1101Hx") {
		t.Errorf("it sent %q", got)
	}
}

func TestACommonPenIsSentOnce(t *testing.T) {
	grid := blankGrid(cells.TrueColor, 20, 1)
	for x := 0; x < grid.Width; x += 2 {
		grid.Put(x, 0, 'x', cells.Style{Ink: 0xe69f00, Paper: 0x010203})
	}
	var encoder cells.Encoder
	if got := string(encoder.Encode(grid)); strings.Count(got, "48;2;1;2;3") != 1 {
		t.Errorf("it sent %q", got)
	}
}

func TestEncodingAllocatesNothing(t *testing.T) {
	first := painted(cells.TrueColor, func(c *cells.Canvas) { c.Disc(cells.Point{X: 10, Y: 8}, 5, white) })
	second := painted(cells.TrueColor, func(c *cells.Canvas) { c.Disc(cells.Point{X: 12, Y: 8}, 5, white) })
	var encoder cells.Encoder
	encodeBoth := func() {
		encoder.Encode(first)
		encoder.Encode(second)
	}
	// The race detector makes a sync.Pool lose one item in four, so only the best try counts.
	fewest := testing.AllocsPerRun(1, encodeBoth)
	for range 50 {
		fewest = min(fewest, testing.AllocsPerRun(1, encodeBoth))
	}
	if fewest > 0 {
		t.Errorf("%g allocations", fewest)
	}
}
