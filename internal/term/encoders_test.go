package term

import (
	"bytes"
	"flag"
	"image/color"
	"os"
	"testing"

	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still override it
	defer harness.Clean()
	m.Run()
}

func scribble(t *rapid.T, g *cells.Grid) {
	inks := rapid.SampledFrom([]cells.RGB{0, 0x121212, 0xe69f00, 0x56b4e9, 0xffffff, 0x0a6405})
	style := cells.Style{Ink: inks.Draw(t, "ink"), Paper: inks.Draw(t, "paper"), Bold: rapid.Bool().Draw(t, "bold"), Marked: rapid.Bool().Draw(t, "marked")}
	x, y := rapid.IntRange(0, g.Width-1).Draw(t, "x"), rapid.IntRange(0, g.Height-1).Draw(t, "y")
	area := cells.Rect{X: x, Y: y, W: rapid.IntRange(1, g.Width).Draw(t, "w"), H: rapid.IntRange(1, 3).Draw(t, "h")}
	switch rapid.IntRange(0, 3).Draw(t, "kind") {
	case 0:
		g.Fill(area, style)
	case 1:
		g.Put(x, y, rapid.SampledFrom([]rune("▀▄█ x")).Draw(t, "glyph"), style)
	default:
		g.Text(area, rapid.SampledFrom([]string{"a b  c", "漢字 x 漢", "é\x1b[2Jα→", "한글", "ok🙂!", "ก็x", "  "}).Draw(t, "text"), style)
	}
}

func shownAs(c color.Color) cells.RGB {
	if c == nil {
		return 1
	}
	r, g, b, _ := c.RGBA()
	return cells.RGB(r>>8<<16 | g>>8<<8 | b>>8)
}

var palette = vt.NewEmulator(1, 1)

func sameColor(got color.Color, want cells.Color) bool {
	if index, indexed := want.Index(); indexed {
		return got != nil && shownAs(got) == shownAs(palette.IndexedColor(int(index)))
	}
	return shownAs(got) == want.RGB(1)
}

func TestBothWaysOutLeaveAnEmulatorWithTheSameCells(t *testing.T) {
	t.Setenv("LC_ALL", os.Getenv("LC_ALL")) // NewScreen sets it
	rapid.Check(t, func(t *rapid.T) {
		screen := harness.Must(NewScreen("xterm-256color"))
		defer screen.Close()
		grid := cells.Grid{Mode: cells.Mode(rapid.IntRange(0, int(cells.ASCIIMono)).Draw(t, "mode"))}
		grid.Resize(rapid.IntRange(2, 24).Draw(t, "width"), rapid.IntRange(1, 5).Draw(t, "height"))
		grid.Fill(grid.Bounds(), cells.Style{})
		ways := []struct {
			name     string
			start    string
			encoder  Encoder
			emulator *vt.Emulator
		}{{"ours", cells.Enter, &cells.Encoder{}, nil}, {"tcell", string(screen.Pending()), screen, nil}}
		for frame := range 5 {
			for range rapid.IntRange(0, 5).Draw(t, "changes") {
				scribble(t, &grid)
			}
			for i := range ways {
				way := &ways[i]
				if frame == 0 {
					way.emulator = vt.NewEmulator(grid.Width, grid.Height)
					harness.Must(way.emulator.WriteString(way.start))
				}
				output := way.encoder.Encode(&grid)
				if len(output) > 0 && (!bytes.HasPrefix(output, []byte("\x1b[?2026h")) || !bytes.HasSuffix(output, []byte("\x1b[?2026l"))) {
					t.Fatalf("%s: a frame is not synchronized: %q", way.name, output)
				}
				harness.Must(way.emulator.Write(output))
				compare(t, way.name, way.emulator, &grid)
				if again := way.encoder.Encode(&grid); len(again) > 0 {
					t.Fatalf("%s: an unchanged frame sent %q", way.name, again)
				}
			}
		}
	})
}

var bold, reverse = attribute("1"), attribute("7")

// attribute returns the emulator's bit for an SGR parameter.
func attribute(parameter string) uint8 {
	emulator := vt.NewEmulator(2, 1)
	harness.Must(emulator.WriteString("\x1b[" + parameter + "mx"))
	return emulator.CellAt(0, 0).Style.Attrs
}

func compare(t *rapid.T, name string, emulator *vt.Emulator, grid *cells.Grid) {
	for i, want := range grid.Cells {
		got := emulator.CellAt(i%grid.Width, i/grid.Width)
		inked := want.Glyph != ' ' || want.Flags&cells.Reverse != 0
		if want.Glyph != 0 && (got.Content != grid.TextOf(want.Glyph) || !sameColor(got.Style.Bg, want.BG) ||
			(got.Style.Attrs&reverse != 0) != (want.Flags&cells.Reverse != 0) ||
			inked && (!sameColor(got.Style.Fg, want.FG) || (got.Style.Attrs&bold != 0) != (want.Flags&cells.Bold != 0))) {
			t.Fatalf("%s: cell %d is %+v, want %+v\n%s\n%s", name, i, got, want, emulator.String(), grid)
		}
	}
}
