package diagnose

import (
	"fmt"
	"math"
	"slices"

	"fixstep/internal/words"
)

// On even frames, many loops draw the same positions. A long frame tells them apart.

// crossing is a long frame, with the time that the world gained in it.
type crossing struct{ length, gained float64 }

// The frames that are fitted on each side of a long one, and those after it that are left to settle.
const sideFrames, settlingFrames = 5, 3

func (m *motion) crossings(instants []float64) (all []crossing) {
	for k := sideFrames + 1; k+settlingFrames+sideFrames < len(m.moves); k++ {
		if m.moves[k].length < max(1.8*m.period, 0.012) {
			continue
		}
		around := m.moves[k-sideFrames-1 : k+settlingFrames+sideFrames]
		if slices.Max(lengthsOf(around)) > m.moves[k].length {
			continue
		}
		if c, isClear := m.cross(k, instants); isClear {
			all = append(all, c)
		}
	}
	return all
}

// cross finds the time that best joins the motion before a long move to that after it.
func (m *motion) cross(k int, instants []float64) (c crossing, isClear bool) {
	const tries, worstMiss = 280, 0.002
	before, after := k-sideFrames, k+settlingFrames
	guessed := instants[k+1] - instants[k]
	// A loop may make up for a long frame in the next ones, or before its time is read.
	c.length = m.times[after] - m.times[k-1] - (instants[after] - instants[k-1]) + guessed
	sides := slices.Concat(m.moves[before+1:k-1], m.moves[after:after+sideFrames-2])
	if c.length < 1.8*m.period || countOf(sides, move.isSure) < len(sides) {
		return c, false
	}

	points := slices.Concat(m.points[before:k], m.points[after:after+sideFrames])
	speed := median(each(sides, func(mv move) float64 { return mv.speed }))
	gains := make([]float64, tries+1)
	misses := make([]float64, tries+1)
	for i := range gains {
		gains[i] = 1.4 * c.length * float64(i) / tries
		later := each(instants[after:after+sideFrames], func(instant float64) float64 {
			return instant + gains[i] - guessed
		})
		misses[i] = fitCurve(slices.Concat(instants[before:k], later), points, 3).miss / speed
	}
	best := slices.Index(misses, slices.Min(misses))
	nearlyAsGood := countOf(misses, func(miss float64) bool { return miss < 2*misses[best]+1e-5 })
	doubt := float64(nearlyAsGood) * gains[1]
	c.gained = gains[best]
	isInside := best > 0 && best < tries
	return c, isInside && misses[best] < worstMiss && doubt < 0.7*math.Max(m.period, 0.008)
}

// describeCrossings speaks of the longest, and those nearly as long.
func describeCrossings(crossings []crossing) string {
	lengthOf := func(c crossing) float64 { return c.length }
	longest := slices.Max(each(crossings, lengthOf))
	crossings = those(crossings, func(c crossing) bool { return c.length > longest/2 })
	return fmt.Sprintf("It could be followed across %s of about %.0f ms, in which it moved on by %.0f ms.",
		words.Count(len(crossings),
			"long frame"), milli(median(each(crossings, lengthOf))), milli(typicalGain(crossings)))
}

func typicalGain(crossings []crossing) float64 {
	return median(each(crossings, func(c crossing) float64 { return c.gained }))
}
