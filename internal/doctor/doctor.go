// Package doctor is a test card that measures the terminal it is shown on.
package doctor

import (
	"fmt"
	"math"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/keys"
)

const (
	offeredRate = 60
	testTime    = 6 * time.Second
	page, ink   = cells.RGB(0x121212), cells.RGB(0xeeeeee)
)

var colors = []cells.RGB{0xe69f00, 0x56b4e9, 0xcc79a7}

// Card offers a moving picture as busy as the opening screen, and notes how much of it arrives.
type Card struct {
	mode          cells.Mode
	reason        string
	keys          keys.Map
	elapsed       time.Duration
	link          host.Link
	width, height int
	canvas        cells.Canvas
}

// New makes a card for a terminal that was given a mode for a reason.
func New(mode cells.Mode, reason string, keymap keys.Map) *Card {
	return &Card{mode: mode, reason: reason, keys: keymap}
}

// Handle ends the test early on the keys that quit.
func (c *Card) Handle(event keys.Event) host.Request {
	if binding, _ := c.keys.Find([]keys.Context{keys.Anywhere, keys.Always}, event.Key); binding != nil && binding.Action == keys.Quit {
		return host.Quit
	}
	return host.Nothing
}

// Advance lets time pass, and returns the time until the next picture.
func (c *Card) Advance(elapsed time.Duration, _ func() bool) time.Duration {
	const period = time.Second / offeredRate
	c.elapsed += elapsed
	return period - c.elapsed%period
}

// Version counts the pictures offered.
func (c *Card) Version() uint64 { return uint64(c.elapsed / (time.Second / offeredRate)) }

// Finished reports whether the test has had its time.
func (c *Card) Finished() bool { return c.elapsed >= testTime }

// Draw draws the card.
func (c *Card) Draw(grid *cells.Grid, link host.Link) {
	if link.Mode != c.mode {
		c.mode, c.reason = link.Mode, "the terminal draws block glyphs two columns wide"
	}
	c.link, c.width, c.height, grid.Mode = link, grid.Width, grid.Height, link.Mode
	text := cells.Style{Ink: ink, Paper: page}
	grid.Fill(grid.Bounds(), text)
	area := grid.Bounds().Inset(1, 1)
	grid.Text(area.TakeTop(1), fmt.Sprintf("fixstep doctor: measuring for %.0f s more", math.Ceil((testTime-c.elapsed).Seconds())), cells.Style{Ink: ink, Paper: page, Bold: true})
	grid.Text(area.TakeTop(1), "The ramps should be even, and the balls round and smooth in motion.", text)
	if picture := area.TakeTop(8); picture.H > 0 && picture.W > 0 {
		c.drawPicture(grid, picture)
	}
	grid.Text(area.TakeTop(1), "▀▄▀▄▀▄▀▄▀▄| The two bars should line up.", text)
	grid.Text(area.TakeTop(2), "0123456789| Bars of eighths: ▁▂▃▄▅▆▇█", text)
	for _, line := range c.Report() {
		for _, row := range cells.Wrap(line, area.W) {
			grid.Text(area.TakeTop(1), row, text)
		}
	}
}

func (c *Card) drawPicture(grid *cells.Grid, area cells.Rect) {
	c.canvas.Reset(area, page, grid.Mode)
	for i, color := range colors {
		for x := range area.W {
			for y := range 2 {
				c.canvas.Pixel(x, 2*i+y, float64(x+1)/float64(area.W), cells.Brush{Ink: color, Opacity: 1, Exact: true})
			}
		}
		x := math.Mod(c.elapsed.Seconds()*40+float64(i*area.W)/3, float64(area.W))
		c.canvas.Disc(cells.Point{X: x, Y: 11.5}, 3.5, cells.Brush{Ink: color, Opacity: 1, Exact: true})
	}
	c.canvas.Draw(grid, area.X, area.Y)
}

// Report says what was found, and what to do about it.
func (c *Card) Report() []string {
	report := []string{fmt.Sprintf("mode: %v, because %s", c.mode, c.reason)}
	add := func(applies bool, format string, values ...any) {
		if applies {
			report = append(report, fmt.Sprintf(format, values...))
		}
	}
	drawn, link := c.width > 0, c.link
	add(!drawn, "no terminal: run `fixstep doctor` in one for the test card, the frame rate and the delay")
	add(drawn, "size: %dx%d", c.width, c.height)
	add(link.Shown > 0, "frame rate: %.1f Hz of %d offered", link.Shown, offeredRate)
	add(link.Delay > 0, "delay: %.1f ms from sending a frame to its acknowledgement", 1000*link.Delay.Seconds())
	add(link.Delay == 0 && link.Shown > 0, "delay: unknown, since the terminal answers no status query; on a slow link its picture may lag")

	found := len(report)
	add(drawn && (c.width < 80 || c.height < 24), "advice: enlarge the window to 80x24 or more")
	add(link.Shown > 0 && link.Shown < 0.9*offeredRate, "advice: keep display at or under %.0f Hz, or lower view-speed; a smaller window and --colors 256 send less", math.Max(1, math.Floor(link.Shown)))
	add(link.Delay > 150*time.Millisecond, "advice: the delay is long, so fly the lander with a low view-speed")
	add(c.mode == cells.Palette256, "advice: if this terminal has 24-bit colour, --colors truecolor gives finer edges")
	add(c.mode == cells.Palette16, "advice: most terminals have 256 colours; try --colors 256")
	add(c.mode >= cells.ASCII, "advice: with a UTF-8 locale and narrow block glyphs, --colors 256 gives a finer picture")
	add(len(report) == found && link.Shown > 0, "advice: none; this terminal shows everything")
	return report
}
