package main

import (
	"time"

	"fixstep/internal/harness"
)

// browsers compares the two ways in, on the opening screen in truecolor.
func browsers() {
	heading("100 students", "Way in", "Bytes a frame", "Server CPU a frame, µs", "÷ SSH")
	browserRows("own runs")
	browserRows("following", "--follow")
}

func browserRows(name string, flags ...string) {
	ways := []struct {
		name string
		join joiner
	}{
		{"SSH, 80x24", bySSH(80, 24, "truecolor")},
		{"browser, 80x24", byBrowser(harness.LaptopView)},
		{"phone, 60x20", byBrowser(harness.PhoneView)},
	}
	bytes := make([]float64, len(ways))
	var trials []trial
	for i, way := range ways {
		trials = append(trials, func() time.Duration {
			s := present.serve(1, flags...)
			defer s.stop()
			crowd := gather(s, 100, way.join)
			defer crowd.leave()
			time.Sleep(2 * time.Second)
			load := crowd.measure(s, 5*time.Second)
			bytes[i] = load.bytesPerFrame
			return load.cpuPerFrame
		})
	}
	times := medianTimes(3, trials...)
	for i, way := range ways {
		row("%s | %s | %.0f | %.0f | %.2f", name, way.name, bytes[i], micro(times[i]), ratio(times[i], times[0]))
	}
}

// byBrowser joins as the page does.
func byBrowser(view harness.View) joiner {
	return func(s server) *client {
		joined := &client{}
		page := harness.OpenPage(joined.dial(s.webAddress)).Join("student", classCode, view)
		joined.frames = func() int64 { return int64(page.State().Frames) }
		joined.press = page.Type
		return joined
	}
}
