package main

import (
	"fmt"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/ui"
)

// frameDrawer returns a function that runs and draws one frame, once the history is full.
func frameDrawer(config host.Config, width, height int) func() {
	session := harness.Must(ui.New(config))
	var grid cells.Grid
	frame := func() {
		session.Seek(session.Run().Next(), nil)
		grid.Resize(width, height)
		session.Draw(&grid, host.Link{Mode: cells.Palette256})
	}
	for range 330 {
		frame()
	}
	return frame
}

func fountain() {
	const count = 100_000
	particles := make([]struct{ x, y, vx, vy float32 }, count)
	bare := func() {
		for i := range particles {
			p := &particles[i]
			p.vy -= 10.0 / 30
			p.x += p.vx / 32
			p.y += p.vy / 32
		}
	}
	bareTrial := func() time.Duration {
		bare() // brings the particles into the cache
		return timed(bare)
	}
	with := frameDrawer(harness.Config(fmt.Sprint("scene=fountain particles=", count)), 200, 50)
	without := frameDrawer(harness.Config("scene=fountain particles=0"), 200, 50)
	times := medianTimes(501, trialOf(with), bareTrial)
	forText := testing.AllocsPerRun(100, without)
	forFountain := testing.AllocsPerRun(100, with) - forText

	heading("100,000 particles stepped and drawn at 200x50, µs", "A bare loop moving them, µs", "Ratio",
		"Allocations for the fountain", "For the text around it")
	row("%.0f | %.0f | %.1f | %.0f | %.0f",
		micro(times[0]), micro(times[1]), ratio(times[0], times[1]), forFountain, forText)
}
