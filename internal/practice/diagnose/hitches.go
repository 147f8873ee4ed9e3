package diagnose

import (
	"fmt"
	"slices"

	"fixstep/internal/words"
)

// A frame that takes too long is seen whatever the loop does.

// startingUp is the seconds in which long frames are to be expected.
const startingUp = 0.5

// isGrave holds for a frame that is more than one missed refresh.
func (m *motion) isGrave(length float64) bool { return length > max(2.8*m.period, 0.03) }

// hitches returns the lengths of the game's own long frames, or nil if there are too few to matter.
func (m *motion) hitches() []float64 {
	const tooMany = 0.03 // of the frames
	isLoggers := func(mv move) bool {
		for _, frame := range m.log.Frames[max(mv.index-2, 0) : mv.index+2] { // an engine may be a frame or two ahead
			if frame.Stalls {
				return true
			}
		}
		return false
	}
	lengths := lengthsOf(those(m.moves, func(mv move) bool {
		return mv.isLong && m.times[mv.index] > startingUp && !isLoggers(mv)
	}))
	grave := those(lengths, m.isGrave)
	switch {
	case len(grave) >= 2:
		return grave
	case float64(len(lengths)) > tooMany*float64(len(m.moves)):
		return lengths
	}
	return nil
}

func describeHitches(lengths []float64, seconds float64) string {
	return fmt.Sprintf("In %.1f s, %s took too long: about %.0f ms, and %.0f ms at worst.",
		seconds, words.Count(len(lengths), "frame"), milli(median(lengths)), milli(slices.Max(lengths)))
}

func (m *motion) blameHitches(lengths []float64) *Finding {
	f := newFinding(Hitches, "its loop is right, but some frames are long",
		"Your game's loop is right, but some of its frames take too long. Blending cannot cure that.")
	f.note("%s", describeHitches(lengths, m.times[len(m.times)-1]))
	f.Advice = "Profile those frames. Loading, collecting garbage and compiling shaders are the usual causes."
	if !m.log.HasStalls {
		f.Advice += " If a logger added them, all is well: keep its column stall, and they are left out."
	}
	f.Cure = `while jobs and now() - start < budget:
    jobs.pop()()   # a little of the slow work in each frame`
	f.Lesson = "frame-pacing"
	return f
}
