package main

import (
	"fmt"
	"io"
	"math"
	"runtime"
	"strings"

	"fixstep/internal/cli/export"
	"fixstep/internal/files/capture"
	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
)

func growth() {
	heading("Ten times the", "Time, ms", "Grows by", "Memory kept, MB", "Grows by")
	growthRow("cells (80x24, 253x76)", func(factor int) func() {
		side := math.Sqrt(float64(factor))
		width, height := int(math.Round(80*side)), int(math.Round(24*side))
		return frameDrawer(harness.Config(""), width, height)
	})
	growthRow("bodies (100, 1,000)", func(factor int) func() {
		config := harness.Config("physics=60 smoothing=interpolate")
		config.Setup.Scene = pile(100 * factor)
		return frameDrawer(config, 80, 24)
	})
	growthRow("duration of a trace (100 s, 1,000 s)", func(factor int) func() {
		var run *lab.Run // outlives the work, so that its memory is counted
		return func() {
			plan := harness.Setup(fmt.Sprint("for:", 100*factor))
			options := lab.Options{OnFrame: export.NewTrace(io.Discard, export.Columns).Frame}
			run = harness.Must(lab.Start(plan, options))
			harness.Must(0, run.Finish(nil))
		}
	})

	const header = "Application,ProcessID,SwapChainAddress,Runtime,MsBetweenPresents,A,B\n"
	const line = "game.exe,24892,0x2A70D2CAC00,DXGI,11.0804,NA,1.5667\n"
	longest := header + strings.Repeat(line, 1_000_000) // made first, so that its memory is not counted
	growthRow("captured frames (100,000, a million)", func(factor int) func() {
		text := longest[:len(header)+factor*100_000*len(line)]
		var frames *setup.Capture
		return func() {
			frames = harness.Must(capture.Read("bench", strings.NewReader(text)))
			runtime.KeepAlive(frames)
		}
	})
}

// growthRow prints the time and the memory of some work, and of ten times as much.
// prepare returns the work, and whatever either of them keeps is counted.
func growthRow(name string, prepare func(factor int) func()) {
	var megabytes []float64
	var trials []trial
	for _, factor := range []int{1, 10} {
		before := liveHeap()
		work := prepare(factor)
		work()
		kept := float64(liveHeap()) - float64(before)
		megabytes = append(megabytes, max(kept, 1)/1e6)
		trials = append(trials, trialOf(work))
	}
	times := medianTimes(9, trials...)
	row("%s | %.3g, %.3g | %.1f | %.2f, %.2f | %.1f", name,
		milli(times[0]), milli(times[1]), ratio(times[1], times[0]),
		megabytes[0], megabytes[1], megabytes[1]/megabytes[0])
}
