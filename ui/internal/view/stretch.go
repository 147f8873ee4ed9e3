package view

import (
	"slices"
	"time"

	"fixstep/internal/sim/lab"
)

// mostInStretch bounds the frames that a trail or a strip goes through, where they come by the thousand.
const mostInStretch = 400

// Stretch returns a lane's latest frames that can fairly be compared, covering
// at least a span of time if there are so many. The first is only where the second moved from.
func Stretch(lane *lab.LaneView, span time.Duration) []*lab.Frame {
	past := lane.Past
	first := len(past) - 1
	for first > 0 && len(past)-first < mostInStretch && lane.Appears-past[first].Appears < span && !past[first].Afresh {
		first--
	}
	return past[first:]
}

// SeenOnly leaves out the frames that the eye has not got. There may be none left.
func SeenOnly(frames []*lab.Frame) []*lab.Frame {
	isUnseen := func(frame *lab.Frame) bool { return frame.Seen == 0 }
	if !slices.ContainsFunc(frames, isUnseen) { // the usual case, which needs no copy
		return frames
	}
	return slices.DeleteFunc(slices.Clone(frames), isUnseen)
}

// FrameRate returns how many frames a second a lane has drawn in its last second, or NaN before its first.
func FrameRate(lane *lab.LaneView) float64 {
	var frames float64
	var length time.Duration
	for i := len(lane.Past) - 1; i >= 0 && lane.Past[i].Number > 0 && length < time.Second; i-- {
		if lane.Past[i].Settings.Display != lane.Settings.Display {
			break
		}
		frames++
		length += lane.Past[i].Length
	}
	return frames / length.Seconds()
}
