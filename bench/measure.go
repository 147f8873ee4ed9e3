package main

import (
	"runtime"
	"slices"
	"time"
)

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// A trial does some work, and returns the time that counts.
type trial func() time.Duration

// trialOf counts all of the work's time.
func trialOf(work func()) trial {
	return func() time.Duration { return timed(work) }
}

// medianTimes runs trials in turns, so that all meet the same machine, and returns each one's median.
func medianTimes(rounds int, trials ...trial) []time.Duration {
	times := make([][]time.Duration, len(trials))
	for range rounds {
		for i, trial := range trials {
			times[i] = append(times[i], trial())
		}
	}
	medians := make([]time.Duration, len(trials))
	for i := range times {
		slices.Sort(times[i])
		medians[i] = times[i][rounds/2]
	}
	return medians
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // what a sync.Pool holds outlives the first
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func micro(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

func milli(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func ratio[N ~int | ~int64 | ~uint64](a, b N) float64 { return float64(a) / float64(b) }
