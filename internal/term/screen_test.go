package term

import (
	"bytes"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

func openScreen(t *testing.T, termName string) *Screen {
	t.Setenv("LC_ALL", os.Getenv("LC_ALL")) // NewScreen sets it
	screen := harness.Must(NewScreen(termName))
	t.Cleanup(func() { screen.Close() })
	return screen
}

// colouredBlock returns a small grid with one half block in 24-bit colour.
func colouredBlock() *cells.Grid {
	grid := &cells.Grid{Mode: cells.TrueColor}
	grid.Resize(4, 2)
	grid.Fill(grid.Bounds(), cells.Style{})
	grid.Put(0, 0, '▀', cells.Style{Ink: 0x010203, Paper: 0x040506})
	return grid
}

func TestTheChosenModeIsDrawnWhateverTheEnvironmentSays(t *testing.T) {
	t.Setenv("LINES", "-1")
	t.Setenv("COLUMNS", "-1")
	t.Setenv("NO_COLOR", "1")
	t.Setenv("TCELL_TRUECOLOR", "disable")
	t.Setenv("LC_ALL", "C")
	for _, termName := range []string{"xterm-256color", "vt100", "never-heard-of-it"} {
		frame := openScreen(t, termName).Encode(colouredBlock())
		if !bytes.Contains(frame, []byte("38;2;1;2;3")) || !bytes.Contains(frame, []byte("▀")) {
			t.Errorf("%s was sent %q", termName, frame)
		}
	}
}

func TestATerminalThatClaimsNoColoursCanBeGiven256(t *testing.T) {
	grid := colouredBlock()
	grid.Mode = cells.Palette256
	grid.Put(0, 0, '▀', cells.Style{Ink: 0xd7af00})
	if frame := openScreen(t, "vt100").Encode(grid); !bytes.Contains(frame, []byte("38;5;178")) {
		t.Errorf("it was sent %q", frame)
	}
}

func TestAScreenNeverSleepsForAHardwareTerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		openScreen(t, "vt100").Encode(colouredBlock())
		if slept := time.Since(start); slept > 0 {
			t.Errorf("it slept for %v", slept)
		}
	})
}

func TestAScreenAsksForNoKeyboardProtocol(t *testing.T) {
	opening := openScreen(t, "xterm-256color").Pending()
	if bytes.Contains(opening, []byte("\x1b[?9001h")) || bytes.Contains(opening, []byte("\x1b[>1u")) {
		t.Errorf("it opens with %q", opening)
	}
}

func TestTheKeypadIsLeftToTypeDigits(t *testing.T) {
	for _, termName := range []string{"xterm-256color", "tmux-256color", "vt100", "never-heard-of-it"} {
		opening := append(openScreen(t, termName).Pending(), InputOn...)
		if bytes.Contains(opening, []byte("\x1b=")) || !bytes.Contains(opening, []byte("\x1b>")) {
			t.Errorf("%s opens with %q", termName, opening)
		}
	}
}

func TestAScreenSendsEveryCellAfterForgetOrANewShape(t *testing.T) {
	screen := openScreen(t, "xterm-256color")
	grid := colouredBlock()
	screen.Encode(grid)
	screen.Forget()
	if frame := screen.Encode(grid); !bytes.Contains(frame, []byte("▀")) {
		t.Errorf("after Forget it sent %q", frame)
	}
	grid.Width, grid.Height = grid.Height, grid.Width // the same cells in another shape
	if frame := screen.Encode(grid); !bytes.Contains(frame, []byte("▀")) {
		t.Errorf("in a new shape it sent %q", frame)
	}
}
