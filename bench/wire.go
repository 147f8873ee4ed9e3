package main

import (
	"image/color"
	"io"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/host"
	"fixstep/ui"
)

const (
	wireFrames = 240
	// query is the status query that ends each served frame.
	query = len("\x1b[5n")
)

// student is a served student's view of a class in which nothing happens.
type student struct{ host.Leader }

func (student) Badge() string      { return "resume code 2347-acde-fhkp   ada" }
func (student) Following() bool    { return false }
func (student) Version() uint64    { return 0 }
func (student) Ballot() (int, int) { return 0, 0 }

// film returns the cells that a served student gets, from a second into a run.
func film(run string, width, height int, mode cells.Mode) []*cells.Grid {
	config := harness.Config(run)
	config.Leader = student{}
	session := harness.Must(ui.New(config))
	grids := make([]*cells.Grid, wireFrames+1)
	session.Seek(time.Second, nil)
	for i := range grids {
		session.Seek(session.Run().Next(), nil)
		grids[i] = &cells.Grid{}
		grids[i].Resize(width, height)
		session.Draw(grids[i], host.Link{Mode: mode, Shown: 30})
	}
	return grids
}

// A way out sends a grid, given the one before, and returns the bytes and the time spent encoding.
type wayOut func(grid, before *cells.Grid) (int, time.Duration)

func send(grids []*cells.Grid, way wayOut) (bytes int, spent time.Duration) {
	way(grids[0], &cells.Grid{Cells: make([]cells.Cell, len(grids[0].Cells))})
	for i, grid := range grids[1:] {
		n, took := way(grid, grids[i])
		bytes, spent = bytes+n, spent+took
	}
	return bytes / wireFrames, spent / wireFrames
}

func ours() wayOut {
	var encoder cells.Encoder
	var screen cells.Grid
	return func(grid, _ *cells.Grid) (n int, took time.Duration) {
		screen.CopyFrom(grid) // as if just drawn, which is how tcell's own buffer is too
		took = timed(func() { n = len(encoder.Encode(&screen)) })
		return n + query, took
	}
}

// sink is a terminal that counts what it is sent.
type sink struct {
	tcell.Tty
	bytes int
	size  tcell.WindowSize
}

func (s *sink) Write(p []byte) (int, error)           { s.bytes += len(p); return len(p), nil }
func (s *sink) WindowSize() (tcell.WindowSize, error) { return s.size, nil }
func (*sink) Read([]byte) (int, error)                { return 0, io.EOF }
func (*sink) Start() error                            { return nil }
func (*sink) NotifyResize(func())                     {}

// viaTcell puts only the cells that changed, and times Show alone.
func viaTcell(width, height int) wayOut {
	tty, description := &sink{size: tcell.WindowSize{Width: width, Height: height}}, *harness.Must(terminfo.LookupTerminfo("xterm-direct"))
	screen := harness.Must(tcell.NewTerminfoScreenFromTtyTerminfo(tty, &description))
	harness.Must(0, screen.Init())
	colorOf := func(c cells.Color) tcell.Color {
		if index, indexed := c.Index(); indexed {
			return tcell.PaletteColor(int(index))
		} else if c == 0 {
			return tcell.ColorDefault
		}
		return tcell.NewHexColor(int32(c.RGB(0)))
	}
	return func(grid, before *cells.Grid) (int, time.Duration) {
		for i, cell := range grid.Cells {
			if cell != before.Cells[i] {
				style := tcell.StyleDefault.Foreground(colorOf(cell.FG)).Background(colorOf(cell.BG)).Bold(cell.Flags&cells.Bold != 0)
				screen.Put(i%width, i/width, grid.TextOf(cell.Glyph), style)
			}
		}
		tty.bytes = 0
		took := timed(screen.Show)
		return tty.bytes, took
	}
}

// viaUltraviolet has every saving switched on, and sends no synchronization or query.
func viaUltraviolet(width, height int) wayOut {
	out := &sink{}
	renderer, buffer := uv.NewTerminalRenderer(out, []string{"TERM=xterm-256color"}), uv.NewRenderBuffer(width, height)
	renderer.SetColorProfile(colorprofile.TrueColor)
	renderer.SetFullscreen(true)
	renderer.SetRelativeCursor(false)
	renderer.SetBackspace(true)
	renderer.SetScrollOptim(true)
	renderer.SetTabStops(width)
	renderer.Resize(width, height)
	colorOf := func(c cells.Color) color.Color {
		if index, indexed := c.Index(); indexed {
			return ansi.IndexedColor(index)
		} else if c == 0 {
			return nil
		}
		r, g, b := c.RGB(0).Channels()
		return color.RGBA{R: r, G: g, B: b, A: 255}
	}
	return func(grid, before *cells.Grid) (int, time.Duration) {
		for i, cell := range grid.Cells {
			if cell != before.Cells[i] {
				style := uv.Style{Fg: colorOf(cell.FG), Bg: colorOf(cell.BG)}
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

func wire() {
	heading("Screen", "Size", "Colours", "Bytes a frame", "÷ tcell", "÷ ultraviolet", "Encoding, µs", "÷ tcell's Show", "Allocations")
	for _, scene := range []string{"glide", "pile", "fountain"} {
		for _, size := range [][2]int{{80, 24}, {200, 50}} {
			for _, mode := range []cells.Mode{cells.Palette256, cells.TrueColor} {
				grids := film("scene="+scene, size[0], size[1], mode)
				var own, viaT int
				times := race(7,
					func() (took time.Duration) { own, took = send(grids, ours()); return took },
					func() (took time.Duration) { viaT, took = send(grids, viaTcell(size[0], size[1])); return took })
				viaU, _ := send(grids, viaUltraviolet(size[0], size[1]))
				var encoder cells.Encoder
				allocations := testing.AllocsPerRun(2, func() {
					for _, grid := range grids {
						encoder.Encode(grid)
					}
				})
				row("%s | %dx%d | %v | %d | %.3f | %.2f | %.0f | %.3f | %.0f", scene, size[0], size[1], mode,
					own, ratio(own, viaT), ratio(own, viaU), micro(times[0]), ratio(times[0], times[1]), allocations)
			}
		}
	}
}
