package cli

import (
	"fmt"
	"math"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

const (
	offeredRate = 60
	cardPeriod  = time.Second / offeredRate
	testTime    = 6 * time.Second

	cardPaper = cells.RGB(0x121212)
	cardInk   = cells.RGB(0xeeeeee)
)

// The picture has a ramp of each colour, and below those a ball of each. A row is two pixels high.
const (
	pictureRows = 8
	rampHeight  = 2    // pixels
	ballY       = 11.5 // pixels
	ballRadius  = 3.5  // pixels
	ballSpeed   = 40   // pixels a second
)

var cardColors = []cells.RGB{0xe69f00, 0x56b4e9, 0xcc79a7}

// testCard offers a moving picture as busy as the opening screen, and notes how much of it arrives.
type testCard struct {
	mode          cells.Mode
	reason        string
	keys          keys.Map
	layout        keys.Layout
	elapsed       time.Duration
	link          host.Link
	width, height int
	canvas        cells.Canvas
}

// newTestCard makes a card for a terminal that was given a mode for a reason.
func newTestCard(mode cells.Mode, reason string, keymap keys.Map) *testCard {
	return &testCard{mode: mode, reason: reason, keys: keymap}
}

// Handle ends the test early on the keys that quit.
func (c *testCard) Handle(event keys.Event) host.Request {
	key := c.layout.Translate(event)
	binding, _ := c.keys.Find([]keys.Context{keys.Anywhere, keys.Always}, key)
	if binding != nil && binding.Action == keys.Quit && !event.Pasted {
		return host.Quit
	}
	return host.Nothing
}

// Advance lets time pass, and returns the time until the next picture.
func (c *testCard) Advance(elapsed time.Duration, _ func() bool) time.Duration {
	c.elapsed += elapsed
	return cardPeriod - c.elapsed%cardPeriod
}

// Version counts the pictures offered.
func (c *testCard) Version() uint64 { return uint64(c.elapsed / cardPeriod) }

// Finished reports whether the test has had its time.
func (c *testCard) Finished() bool { return c.elapsed >= testTime }

// Draw draws the card.
func (c *testCard) Draw(grid *cells.Grid, link host.Link) {
	if link.Mode != c.mode {
		c.mode = link.Mode
		c.reason = "the terminal draws block glyphs two columns wide"
	}
	c.link = link
	c.width, c.height = grid.Width, grid.Height
	grid.Mode = link.Mode

	text := cells.Style{Ink: cardInk, Paper: cardPaper}
	bold := cells.Style{Ink: cardInk, Paper: cardPaper, Bold: true}
	grid.Fill(grid.Bounds(), text)
	area := grid.Bounds().Inset(1, 1)
	secondsLeft := math.Ceil((testTime - c.elapsed).Seconds())
	grid.Text(area.TakeTop(1), fmt.Sprintf("fixstep doctor: measuring for %.0f s more", secondsLeft), bold)
	grid.Text(area.TakeTop(1), "The ramps should be even, and the balls round and smooth in motion.", text)
	picture := area.TakeTop(pictureRows)
	if picture.H > 0 && picture.W > 0 {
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

func (c *testCard) drawPicture(grid *cells.Grid, area cells.Rect) {
	c.canvas.Reset(area, cardPaper, grid.Mode)
	for i, color := range cardColors {
		brush := cells.Brush{Ink: color, Opacity: 1, Exact: true}
		c.drawRamp(i*rampHeight, area.W, brush)

		start := float64(i*area.W) / float64(len(cardColors))
		x := math.Mod(start+c.elapsed.Seconds()*ballSpeed, float64(area.W))
		c.canvas.Disc(cells.Point{X: x, Y: ballY}, ballRadius, brush)
	}
	c.canvas.Draw(grid, area.X, area.Y)
}

// drawRamp draws a band that goes from the cardPaper's colour to the brush's.
func (c *testCard) drawRamp(top, width int, brush cells.Brush) {
	for x := range width {
		cover := float64(x+1) / float64(width)
		for y := range rampHeight {
			c.canvas.Pixel(x, top+y, cover, brush)
		}
	}
}
