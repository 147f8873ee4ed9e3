package main

import (
	_ "embed"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"fixstep/internal/harness"
	"fixstep/internal/harness/browser"
)

//go:embed canvas.js
var canvasProbe string

// canvasReading is what canvas.js found.
type canvasReading struct {
	Holds   []int     `json:"holds"`   // refreshes, for each picture
	Delays  []float64 `json:"delays"`  // milliseconds
	Dropped int       `json:"dropped"` // refreshes that the browser itself missed
}

// smoothness reads the opening screen, at 30 Hz, off a real Chromium's canvas.
func smoothness() {
	heading("Jitter, ms", "Build", "Held wrongly in each run, %", "Added delay in each run, ms", "Refreshes missed")
	testing.Init()
	testing.Benchmark(func(b *testing.B) { // the browser's harness needs one
		for _, jitter := range []time.Duration{0, 10 * time.Millisecond, 40 * time.Millisecond} {
			for _, build := range builds {
				smoothnessRow(b, build, jitter)
			}
		}
	})
}

func smoothnessRow(b *testing.B, build build, jitter time.Duration) {
	const runs, rightHold = 4, 2
	s := build.serve(1)
	defer s.stop()
	proxy := harness.Link{OneWay: 10 * time.Millisecond, Jitter: jitter}.Proxy(s.webAddress)
	defer func() { _ = proxy.Close() }()
	tab := browser.Open(b, browser.Device{Width: 900, Height: 560, PixelRatio: 1})
	defer tab.Go("about:blank")

	var wrong, delays []float64
	missed := 0
	for range runs {
		reading := readCanvas(tab, "http://"+proxy.Addr().String())
		right := len(slices.DeleteFunc(slices.Clone(reading.Holds), func(hold int) bool { return hold != rightHold }))
		wrong = append(wrong, 100*(1-ratio(right, len(reading.Holds))))
		delays = append(delays, mean(reading.Delays))
		missed += reading.Dropped
	}
	row("%.0f | %s | %.1f | %.0f | %d", milli(jitter), build.name, wrong, delays, missed)
}

func readCanvas(tab *browser.Tab, address string) canvasReading {
	tab.Go("about:blank")
	tab.Go(address + "/#" + classCode)
	tab.Until(`document.activeElement.id === "name"`)
	browser.Eval[bool](tab, canvasProbe+"; watchFrames().then(() => true)")
	tab.Type(newName() + kb.Enter)
	time.Sleep(3 * time.Second)
	reading := browser.Eval[canvasReading](tab, "watchCanvas(10000)")
	browser.Eval[bool](tab, "localStorage.clear(), true")
	return reading
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}
