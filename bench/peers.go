package main

import (
	"image/color"
	"io"
	"time"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

// sink is a terminal that counts what it is sent.
type sink struct {
	tcell.Tty
	bytes int
	size  tcell.WindowSize
}

func (s *sink) Write(p []byte) (int, error) {
	s.bytes += len(p)
	return len(p), nil
}

func (s *sink) WindowSize() (tcell.WindowSize, error) { return s.size, nil }
func (*sink) Read([]byte) (int, error)                { return 0, io.EOF }
func (*sink) Start() error                            { return nil }
func (*sink) NotifyResize(func())                     {}

func tcellColor(c cells.Color) tcell.Color {
	if c == 0 {
		return tcell.ColorDefault
	}
	if index, indexed := c.Index(); indexed {
		return tcell.PaletteColor(int(index))
	}
	return tcell.NewHexColor(int32(c.RGB(0)))
}

// viaTcell puts only the cells that changed, and times Show alone.
func viaTcell(width, height int) sender {
	tty := &sink{size: tcell.WindowSize{Width: width, Height: height}}
	description := *harness.Must(terminfo.LookupTerminfo("xterm-direct"))
	screen := harness.Must(tcell.NewTerminfoScreenFromTtyTerminfo(tty, &description))
	harness.Must(0, screen.Init())
	return func(grid, before *cells.Grid) (int, time.Duration) {
		for i, cell := range grid.Cells {
			if cell != before.Cells[i] {
				style := tcell.StyleDefault.Foreground(tcellColor(cell.FG)).Background(tcellColor(cell.BG))
				style = style.Bold(cell.Flags&cells.Bold != 0)
				screen.Put(i%width, i/width, grid.TextOf(cell.Glyph), style)
			}
		}
		tty.bytes = 0
		took := timed(screen.Show)
		return tty.bytes, took
	}
}

func ultravioletColor(c cells.Color) color.Color {
	if c == 0 {
		return nil
	}
	if index, indexed := c.Index(); indexed {
		return ansi.IndexedColor(index)
	}
	r, g, b := c.RGB(0).Channels()
	return color.RGBA{R: r, G: g, B: b, A: 255}
}

// viaUltraviolet has every saving switched on, and sends no synchronization or query.
func viaUltraviolet(width, height int) sender {
	out := &sink{}
	buffer := uv.NewRenderBuffer(width, height)
	renderer := uv.NewTerminalRenderer(out, []string{"TERM=xterm-256color"})
	renderer.SetColorProfile(colorprofile.TrueColor)
	renderer.SetFullscreen(true)
	renderer.SetRelativeCursor(false)
	renderer.SetBackspace(true)
	renderer.SetScrollOptim(true)
	renderer.SetTabStops(width)
	renderer.Resize(width, height)
	return func(grid, before *cells.Grid) (int, time.Duration) {
		for i, cell := range grid.Cells {
			if cell != before.Cells[i] {
				style := uv.Style{Fg: ultravioletColor(cell.FG), Bg: ultravioletColor(cell.BG)}
				if cell.Flags&cells.Bold != 0 {
					style.Attrs = uv.AttrBold
				}
				buffer.SetCell(i%width, i/width, &uv.Cell{Content: grid.TextOf(cell.Glyph), Style: style, Width: 1})
			}
		}
		out.bytes = 0
		took := timed(func() {
			renderer.Render(buffer)
			harness.Must(0, renderer.Flush())
		})
		return out.bytes, took
	}
}
