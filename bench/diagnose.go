package main

import (
	"os"
	"path/filepath"
	"time"

	"fixstep/internal/harness"
)

// diagnosis times the whole command on traces of a game that does not blend, beside merely playing their frames.
func diagnosis() {
	heading("Log, s", "Frames", "diagnose, s", "÷ the first", "trace --frame-times, s")
	folder := harness.Must(os.MkdirTemp("", "fixstep-bench"))
	defer func() { harness.Must(0, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "log.csv")

	var first time.Duration
	for _, length := range []time.Duration{10 * time.Second, 100 * time.Second, 1000 * time.Second} {
		log := present.output("trace", "--scene", "bounce", "--smoothing", "none", "--physics", "50", "--display", "60",
			"--duration", length.String(), "--columns", "time_s,x_m,y_m")
		harness.Must(0, os.WriteFile(path, log, 0o600))
		times := medianTimes(3,
			trialOf(func() { present.output("diagnose", path) }),
			trialOf(func() { present.output("trace", "--summary", "--frame-times", path) }))
		if first == 0 {
			first = times[0]
		}
		row("%.0f | %.0f | %.2f | %.1f | %.2f",
			length.Seconds(), 60*length.Seconds(), times[0].Seconds(), ratio(times[0], first), times[1].Seconds())
	}
}
