package term

import (
	"flag"
	"image/color"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still override it
	defer harness.Clean()
	m.Run()
}

var (
	anyInk   = rapid.SampledFrom([]cells.RGB{0, 0x121212, 0xe69f00, 0x56b4e9, 0xffffff, 0x0a6405})
	anyGlyph = rapid.SampledFrom([]rune("▀▄█ x"))
	anyText  = rapid.SampledFrom([]string{"a b  c", "漢字 x 漢", "é\x1b[2Jα→", "한글", "ok🙂!", "ก็x", "  "})
)

func drawSomething(t *rapid.T, g *cells.Grid) {
	style := cells.Style{
		Ink:    anyInk.Draw(t, "ink"),
		Paper:  anyInk.Draw(t, "paper"),
		Bold:   rapid.Bool().Draw(t, "bold"),
		Marked: rapid.Bool().Draw(t, "marked"),
	}
	area := cells.Rect{
		X: rapid.IntRange(0, g.Width-1).Draw(t, "x"),
		Y: rapid.IntRange(0, g.Height-1).Draw(t, "y"),
		W: rapid.IntRange(1, g.Width).Draw(t, "w"),
		H: rapid.IntRange(1, 3).Draw(t, "h"),
	}
	switch rapid.IntRange(0, 3).Draw(t, "kind") {
	case 0:
		g.Fill(area, style)
	case 1:
		g.Put(area.X, area.Y, anyGlyph.Draw(t, "glyph"), style)
	default:
		g.Text(area, anyText.Draw(t, "text"), style)
	}
}

// ownColor stands for the terminal's own colour. No ink has this value.
const ownColor cells.RGB = 1

func shownAs(c color.Color) cells.RGB {
	if c == nil {
		return ownColor
	}
	rgba := color.RGBAModel.Convert(c).(color.RGBA)
	return cells.RGB(rgba.R)<<16 | cells.RGB(rgba.G)<<8 | cells.RGB(rgba.B)
}

var palette = vt.NewEmulator(1, 1)

func sameColor(got color.Color, want cells.Color) bool {
	if index, indexed := want.Index(); indexed {
		return got != nil && shownAs(got) == shownAs(palette.IndexedColor(int(index)))
	}
	return shownAs(got) == want.RGB(ownColor)
}

// encoderUnderTest is an Encoder with an emulator to show its bytes.
type encoderUnderTest struct {
	Encoder
	name     string
	emulator *vt.Emulator
}

func emulatorFor(grid *cells.Grid, opening string) *vt.Emulator {
	emulator := vt.NewEmulator(grid.Width, grid.Height)
	harness.Must(emulator.WriteString(opening))
	return emulator
}

func (e encoderUnderTest) checkFrame(t *rapid.T, grid *cells.Grid) {
	frame := string(e.Encode(grid))
	synchronized := strings.HasPrefix(frame, beginFrame) && strings.HasSuffix(frame, endFrame)
	if frame != "" && !synchronized {
		t.Fatalf("%s: a frame is not synchronized: %q", e.name, frame)
	}
	harness.Must(e.emulator.WriteString(frame))
	for i, want := range grid.Cells {
		got := e.emulator.CellAt(i%grid.Width, i/grid.Width)
		if want.Glyph == 0 { // the right half of a wide character
			continue
		}
		if got.Content != grid.TextOf(want.Glyph) || !sameStyle(got.Style.Fg, got.Style.Bg, got.Style.Attrs, want) {
			t.Fatalf("%s: cell %d is %+v, want %+v\n%s\n%s", e.name, i, got, want, e.emulator.String(), grid)
		}
	}
	if again := e.Encode(grid); len(again) > 0 {
		t.Fatalf("%s: an unchanged frame sent %q", e.name, again)
	}
}

func TestBothWaysOutLeaveAnEmulatorWithTheSameCells(t *testing.T) {
	t.Setenv("LC_ALL", os.Getenv("LC_ALL")) // NewScreen sets it
	rapid.Check(t, func(t *rapid.T) {
		screen := harness.Must(NewScreen("xterm-256color"))
		defer screen.Close()
		grid := &cells.Grid{Mode: cells.Mode(rapid.IntRange(0, int(cells.ASCIIMono)).Draw(t, "mode"))}
		grid.Resize(rapid.IntRange(2, 24).Draw(t, "width"), rapid.IntRange(1, 5).Draw(t, "height"))
		grid.Fill(grid.Bounds(), cells.Style{})
		encoders := []encoderUnderTest{
			{name: "ours", Encoder: &cells.Encoder{}, emulator: emulatorFor(grid, cells.Enter)},
			{name: "tcell", Encoder: screen, emulator: emulatorFor(grid, string(screen.Pending()))},
		}
		for range 5 {
			for range rapid.IntRange(0, 5).Draw(t, "changes") {
				drawSomething(t, grid)
			}
			for _, encoder := range encoders {
				encoder.checkFrame(t, grid)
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

func sameStyle(foreground, background color.Color, attributes uint8, want cells.Cell) bool {
	reversed := attributes&reverse != 0
	if reversed != (want.Flags&cells.Reverse != 0) || !sameColor(background, want.BG) {
		return false
	}
	if want.Glyph == ' ' && !reversed {
		return true // a blank shows no ink
	}
	isBold := attributes&bold != 0
	return sameColor(foreground, want.FG) && isBold == (want.Flags&cells.Bold != 0)
}

func TestChangingEncoderEitherWayLeavesTheSameCells(t *testing.T) {
	t.Setenv("LC_ALL", os.Getenv("LC_ALL"))
	rapid.Check(t, func(t *rapid.T) {
		local := &localEncoder{screen: harness.Must(NewScreen("xterm-256color"))}
		defer local.close()
		grid := &cells.Grid{}
		grid.Resize(12, 3)
		grid.Fill(grid.Bounds(), cells.Style{})
		local.usedOwn = true // tcell has switched wrapping off
		encoder := encoderUnderTest{name: "local", Encoder: local}
		encoder.emulator = emulatorFor(grid, string(local.screen.Pending()))
		for range 8 {
			local.lastBusyAt = time.Time{}
			local.noteLink(host.Link{Delay: 1, Limited: rapid.Bool().Draw(t, "limited")})
			drawSomething(t, grid)
			encoder.checkFrame(t, grid)
		}
	})
}

func TestTcellComesBackOnlyOnceTheLinkHasHadRoomFor5Seconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local := &localEncoder{screen: &Screen{}}
		after := func(seconds int, link host.Link) bool {
			for range seconds {
				time.Sleep(time.Second)
				local.noteLink(link)
			}
			return local.usesOwn
		}
		full := host.Link{Shown: 30, Delay: 112 * time.Millisecond, RoundTrip: 100 * time.Millisecond}
		roomy := host.Link{Shown: 30, Delay: 102 * time.Millisecond, RoundTrip: 100 * time.Millisecond}
		got := [...]bool{
			after(9, full),
			after(1, host.Link{Limited: true}), // by a terminal that does not answer
			after(1, host.Link{Limited: true, Delay: time.Second}),
			after(60, full),
			after(4, roomy),
			after(1, roomy),
		}
		if want := [...]bool{false, false, true, true, true, false}; got != want {
			t.Errorf("using our encoder went %v, not %v", got, want)
		}
	})
}

func TestPatchesAndWholeGridsCanBeMixed(t *testing.T) {
	patches := 0
	rapid.Check(t, func(t *rapid.T) {
		grid := &cells.Grid{Mode: cells.Mode(rapid.IntRange(0, int(cells.ASCIIMono)).Draw(t, "mode"))}
		grid.Resize(12, 3)
		grid.Fill(grid.Bounds(), cells.Style{})
		var patcher cells.Patcher
		ours := &cells.Encoder{}
		encoder := encoderUnderTest{name: "ours", Encoder: ours, emulator: emulatorFor(grid, cells.Enter)}
		for range 8 {
			drawSomething(t, grid)
			if patch := patcher.Next(grid); patch != nil && rapid.Bool().Draw(t, "patched") {
				frame, _ := ours.EncodePatch(patch)
				harness.Must(encoder.emulator.Write(frame))
				if left := ours.Encode(grid); len(left) > 0 {
					t.Fatalf("the patch left %q to send", left)
				}
				patches++
			}
			encoder.checkFrame(t, grid)
		}
	})
	if patches == 0 {
		t.Error("no patch was tried")
	}
}
