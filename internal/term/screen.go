package term

import (
	"os"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"fixstep/internal/cells"
)

// Screen is an Encoder that draws on a tcell screen. The screen writes to
// memory and reads nothing: on a real terminal it would hold its lock through a
// stalled write, and hang at the end if input were still arriving.
type Screen struct {
	screen tcell.Screen
	tty    *memoryTTY
	shown  []cells.Cell
}

// NewScreen starts a screen for a type of terminal. Pending returns the bytes that set that up.
func NewScreen(termName string) (*Screen, error) {
	// The mode is already chosen, and tcell would choose again by these, or panic on them.
	// It reads NO_COLOR at every draw, so they cannot be put back. A child process must not inherit this.
	for _, name := range []string{"LINES", "COLUMNS", "NO_COLOR", "TCELL_TRUECOLOR"} {
		_ = os.Unsetenv(name) // fails only for a malformed name
	}
	_ = os.Setenv("LC_ALL", "C.UTF-8")

	description, err := describe(termName)
	if err != nil {
		return nil, err
	}
	tty := newMemoryTTY()
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(tty, description)
	if err != nil {
		return nil, err
	}
	return &Screen{screen: screen, tty: tty}, screen.Init()
}

// describe returns a copy of a terminal's description that has every colour,
// so that the user's choice of mode is what counts.
func describe(termName string) (*terminfo.Terminfo, error) {
	xterm, err := terminfo.LookupTerminfo("xterm-256color")
	if err != nil {
		return nil, err
	}
	description := *xterm
	if known, err := terminfo.LookupTerminfo(termName); err == nil {
		description = *known
	}
	description.Colors = xterm.Colors
	description.ResetFgBg = xterm.ResetFgBg
	description.SetFg = xterm.SetFg
	description.SetBg = xterm.SetBg
	description.SetFgBg = xterm.SetFgBg
	description.SetFgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm"
	description.SetBgRGB = "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
	description.SetFgBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%d;48;2;%p4%d;%p5%d;%p6%dm"
	description.PadChar = "" // or tcell sleeps for the sake of hardware terminals
	// In application mode, PuTTY's keypad sends the same bytes as F1 to F4.
	description.EnterKeypad = ""
	return &description, nil
}

// Pending returns what the screen has written since the last call.
func (s *Screen) Pending() []byte {
	defer s.tty.written.Reset()
	return s.tty.written.Bytes()
}

// Forget makes the next frame a whole one.
func (s *Screen) Forget() { s.shown = s.shown[:0] }

// Encode puts each cell that changed, once. Putting more would defeat tcell's own comparison.
func (s *Screen) Encode(g *cells.Grid) []byte {
	whole := len(s.shown) != len(g.Cells) || s.tty.size.Width != g.Width
	if whole {
		s.tty.size = tcell.WindowSize{Width: g.Width, Height: g.Height}
		s.screen.Show() // takes the new size
		s.tty.written.Reset()
		s.shown = make([]cells.Cell, len(g.Cells))
	}
	changed := whole
	for i, cell := range g.Cells {
		if cell == s.shown[i] {
			continue
		}
		s.shown[i] = cell
		changed = true
		if cell.Glyph != 0 { // 0 is the right half of a wide character
			s.screen.Put(i%g.Width, i/g.Width, g.TextOf(cell.Glyph), styleOf(cell))
		}
	}
	if whole {
		s.screen.Sync()
	} else if changed {
		s.screen.Show()
	}
	return s.Pending()
}

// Close returns the bytes that give the terminal back.
func (s *Screen) Close() []byte {
	s.screen.Fini()
	return s.Pending()
}

func styleOf(cell cells.Cell) tcell.Style {
	return tcell.StyleDefault.
		Foreground(colorOf(cell.FG)).
		Background(colorOf(cell.BG)).
		Bold(cell.Flags&cells.Bold != 0).
		Reverse(cell.Flags&cells.Reverse != 0)
}

func colorOf(c cells.Color) tcell.Color {
	if index, indexed := c.Index(); indexed {
		return tcell.PaletteColor(int(index))
	}
	if c == 0 {
		return tcell.ColorDefault
	}
	return tcell.NewHexColor(int32(c.RGB(0)))
}
