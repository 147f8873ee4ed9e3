package cells_test

import (
	"slices"
	"testing"
	"unicode/utf8"

	"fixstep/internal/cells"
)

var plain = cells.Style{Ink: 0xffffff, Paper: paper}

func blankGrid(mode cells.Mode, width, height int) *cells.Grid {
	grid := &cells.Grid{Mode: mode}
	grid.Resize(width, height)
	grid.Fill(grid.Bounds(), plain)
	return grid
}

// written returns how a row of the given width shows some text.
func written(mode cells.Mode, width int, text string) string {
	grid := blankGrid(mode, width, 1)
	grid.Text(grid.Bounds(), text, plain)
	return grid.String()
}

func TestWrapAndFitCountColumns(t *testing.T) {
	lines := cells.Wrap("one two 漢字漢字漢字 x", 7)
	if !slices.Equal(lines, []string{"one two", "漢字漢", "字漢字", "x"}) {
		t.Errorf("wrapped to %q", lines)
	}
	if got := cells.Fit("漢字漢字", 6); got != "漢字…" {
		t.Errorf("fitted to %q", got)
	}
}

func TestFitLeavesNoHalfOfANumber(t *testing.T) {
	for text, want := range map[string]string{
		"takes 125 ms": "takes …",
		"takes 12.5 s": "takes …",
		"takes -1.5 s": "takes …",
		"takes 12 ms":  "takes 12…",
		"takes 12. So": "takes 12…",
		"student12345": "student1…",
		"123456789012": "12345678…",
	} {
		if got := cells.Fit(text, 9); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestWrapAlwaysHasRoomForTwoColumns(t *testing.T) {
	if lines := cells.Wrap("abc", 1); !slices.Equal(lines, []string{"ab", "c"}) {
		t.Errorf("wrapped to %q", lines)
	}
}

func TestACharacterTakesOneColumnOrTwo(t *testing.T) {
	for text, want := range map[string]int{"←": 1, "▀": 1, "►": 1, "⌚": 2, "⏰": 2, "◽": 2, "⸻": 2} {
		if got := cells.Width(text); got != want {
			t.Errorf("%s takes %d columns, want %d", text, got, want)
		}
	}
}

func TestControlCharactersNeverReachACell(t *testing.T) {
	for _, text := range []string{"a\x1bb", "a\x7fb", "a\r\nb", "a\u009bb", "\x1b\u0301ab"} {
		if got := written(cells.TrueColor, 3, text); got != "ab \n" {
			t.Errorf("%q is shown as %q", text, got)
		}
	}
}

func TestBrokenUTF8NeverReachesACell(t *testing.T) {
	for _, text := range []string{"\x9b", "\x9b\u0301", "\u0600\x9b"} {
		if got := written(cells.TrueColor, 3, text); !utf8.ValidString(got) {
			t.Errorf("%q is shown as %q", text, got)
		}
	}
}

func TestPlainModesShowOnlyWhatTheirTerminalsHave(t *testing.T) {
	if got := written(cells.ASCII, 7, "ée\u0301α→漢"); got != "eea>?? \n" {
		t.Errorf("ascii shows %q", got)
	}
	if got := written(cells.Palette16, 3, "▁▇é"); got != "_█é\n" {
		t.Errorf("16 colours show %q", got)
	}
	if got := written(cells.Console, 6, "▄α│║éж"); got != "▒a│Héж\n" { // a user's font has their own letters
		t.Errorf("the console shows %q", got)
	}
}

func TestWritingStaysInsideItsAreaAndTheGrid(t *testing.T) {
	grid := blankGrid(cells.Mono, 4, 3)
	grid.Text(cells.Rect{X: 0, Y: 0, W: 2, H: 1}, "a漢", plain)
	grid.Text(cells.Rect{X: 2, Y: 1, W: 9, H: 1}, "bcdef", plain)
	grid.Text(cells.Rect{X: 0, Y: 2, W: 4, H: 0}, "no", plain)
	grid.Text(cells.Rect{X: -1, Y: 2, W: 4, H: 1}, "no", plain)
	grid.Text(cells.Rect{X: 0, Y: 3, W: 4, H: 1}, "no", plain)
	grid.Text(cells.Rect{X: 2, Y: 2, W: 1, H: 1}, "gh", plain)
	grid.Put(4, 0, '!', plain)
	grid.Put(0, -1, '!', plain)
	if got := grid.String(); got != "a   \n  bc\n  g \n" {
		t.Errorf("the grid holds %q", got)
	}
	grid.Fill(cells.Rect{X: 4, Y: 0, W: 2, H: 3}, plain)
	grid.Fill(cells.Rect{X: -5, Y: -5, W: 6, H: 6}, plain)
	grid.Fill(cells.Rect{X: 3, Y: 1, W: 9, H: 9}, plain)
	if got := grid.String(); got != "    \n  b \n  g \n" {
		t.Errorf("once filled, the grid holds %q", got)
	}
}

func TestHalfOfAWideCharacterIsNeverLeft(t *testing.T) {
	middle := cells.Rect{X: 1, W: 2, H: 1}
	for want, change := range map[string]func(*cells.Grid){
		"x 字\n":  func(g *cells.Grid) { g.Put(0, 0, 'x', plain) },
		" x字\n":  func(g *cells.Grid) { g.Put(1, 0, 'x', plain) },
		" 文 \n":  func(g *cells.Grid) { g.Text(middle, "文", plain) },
		"    \n": func(g *cells.Grid) { g.Fill(middle, plain) },
	} {
		grid := blankGrid(cells.TrueColor, 4, 1)
		grid.Text(grid.Bounds(), "漢字", plain)
		change(grid)
		if got := grid.String(); got != want {
			t.Errorf("the row is %q, want %q", got, want)
		}
	}
}

func TestARectNeverGivesMoreThanItHas(t *testing.T) {
	top := cells.Rect{W: 4, H: 2}
	bottom := top
	if top.TakeTop(5).H != 2 || bottom.TakeBottom(5).H != 2 || top.H != 0 || bottom.H != 0 {
		t.Errorf("%+v and %+v are left", top, bottom)
	}
	if inset := top.Inset(3, 3); inset.W != 0 {
		t.Errorf("inset to %+v", inset)
	}
}

func TestEachModeKeepsToItsColours(t *testing.T) {
	fromTo := func(first, last uint8) func(cells.Color) bool {
		return func(c cells.Color) bool {
			index, indexed := c.Index()
			return indexed && index >= first && index <= last
		}
	}
	none := func(c cells.Color) bool { return c == 0 }
	for mode, allowed := range map[cells.Mode]func(cells.Color) bool{
		cells.Palette256: fromTo(16, 255), // the first 16 differ from terminal to terminal
		cells.Palette16:  fromTo(0, 15),
		cells.ASCII:      fromTo(0, 15),
		cells.Mono:       none,
		cells.ASCIIMono:  none,

		cells.Console:     fromTo(0, 15),
		cells.ConsoleMono: none,
	} {
		grid := blankGrid(mode, 1, 1)
		for ink := cells.RGB(0xffffff); ink > 0x1000; ink -= 0xffd {
			grid.Put(0, 0, 'x', cells.Style{Ink: ink, Paper: ink})
			if cell := grid.Cells[0]; !allowed(cell.FG) || !allowed(cell.BG) {
				t.Fatalf("%v shows %06x as %+v", mode, ink, cell)
			}
		}
	}
}

func TestSixteenColoursAreDarkOnALightPage(t *testing.T) {
	grid := blankGrid(cells.Palette16, 1, 1)
	grid.LightPage = true
	for ink := cells.RGB(0xffffff); ink > 0x1000; ink -= 0xffd {
		grid.Put(0, 0, 'x', cells.Style{Ink: ink})
		shown := grid.Cells[0].FG.RGB(0)
		if _, green, _ := shown.Channels(); green > 0 { // green is most of a colour's brightness
			t.Fatalf("%06x is shown as %06x", ink, shown)
		}
	}
}

func TestAGridForgetsTheClustersOfItsLastFrame(t *testing.T) {
	grid := blankGrid(cells.Mono, 1, 1)
	grid.Text(grid.Bounds(), "e\u0301", plain)
	glyph := grid.Cells[0].Glyph
	grid.Resize(1, 1)
	if text := grid.TextOf(glyph); text != "" {
		t.Errorf("it still holds %q", text)
	}
}

func TestMarkedTextShowsWithoutColour(t *testing.T) {
	grid := blankGrid(cells.Mono, 2, 1)
	grid.Text(grid.Bounds(), "x ", cells.Style{Marked: true})
	for _, cell := range grid.Cells {
		if cell.Flags&cells.Reverse == 0 {
			t.Errorf("%+v is not reversed", cell)
		}
	}
}
