package cli

import (
	"fmt"
	"math"
	"time"

	"fixstep/internal/cells"
)

// A terminal that does worse than these gets advice.
const (
	goodWidth, goodHeight = 80, 24
	goodRate              = 0.9 * offeredRate
	goodDelay             = 150 * time.Millisecond
)

// Report says what was found, and what to do about it.
func (c *testCard) Report() []string {
	report := c.findings()
	for _, advice := range c.advice() {
		report = append(report, "advice: "+advice)
	}
	return report
}

func (c *testCard) wasDrawn() bool { return c.width > 0 }

func (c *testCard) hasRate() bool { return c.link.Shown > 0 }

func (c *testCard) findings() []string {
	lines := []string{fmt.Sprintf("mode: %v, because %s", c.mode, c.reason)}
	if c.wasDrawn() {
		lines = append(lines, fmt.Sprintf("size: %dx%d", c.width, c.height))
	} else {
		lines = append(lines, "no terminal: run `fixstep doctor` in one for the test card, "+
			"the frame rate and the delay")
	}
	if c.hasRate() {
		lines = append(lines, fmt.Sprintf("frame rate: %.1f Hz of %d offered", c.link.Shown, offeredRate))
	}
	if c.link.Delay > 0 {
		milliseconds := 1000 * c.link.Delay.Seconds()
		lines = append(lines, fmt.Sprintf("delay: %.1f ms from sending a frame to its acknowledgement", milliseconds))
	} else if c.hasRate() {
		lines = append(lines, "delay: unknown, since the terminal answers no status query; "+
			"on a slow link its picture may lag")
	}
	return lines
}

func (c *testCard) advice() []string {
	var lines []string
	if c.wasDrawn() && (c.width < goodWidth || c.height < goodHeight) {
		lines = append(lines, fmt.Sprintf("enlarge the window to %dx%d or more", goodWidth, goodHeight))
	}
	if c.hasRate() && c.link.Shown < goodRate {
		rate := max(1, math.Floor(c.link.Shown))
		lines = append(lines, fmt.Sprintf("keep display at or under %.0f Hz, or lower view-speed; "+
			"a smaller window and --cardColors 256 send less", rate))
	}
	if c.link.Delay > goodDelay {
		lines = append(lines, "the delay is long, so fly the lander with a low view-speed")
	}
	switch c.mode {
	case cells.Palette256:
		lines = append(lines, "if this terminal has 24-bit colour, --cardColors truecolor gives finer edges")
	case cells.Palette16:
		lines = append(lines, "most terminals have 256 colours; try --cardColors 256")
	case cells.Console, cells.ConsoleMono:
		lines = append(lines, "if the console's font has half blocks, --cardColors 16 gives a finer picture")
	case cells.ASCII, cells.ASCIIMono:
		lines = append(lines, "with a UTF-8 locale and narrow block glyphs, --cardColors 256 gives a finer picture")
	}
	if len(lines) == 0 && c.hasRate() {
		lines = append(lines, "none; this terminal shows everything")
	}
	return lines
}
