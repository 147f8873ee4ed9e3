package judge

import (
	"math"
	"slices"
)

// moment is what a loop knows when it draws. A position is given as the instant that it shows.
type moment struct {
	dt, alpha, frameLength float64
	steps                  int // in this frame

	previous, current float64 // the last two steps
	beforeFrame       float64 // the last step before this frame
	beforeSteps       float64 // the last step before the latest frame that had any
	lastDrawn         float64
}

func lerp(a, b, alpha float64) float64 { return a + (b-a)*alpha }

// wrongBlends says what each mistake would draw. NaN means that it cannot say. Of two that fit, the first is taken.
var wrongBlends = []struct {
	mistake mistake
	draws   func(m moment) float64
}{
	{noBlend, func(m moment) float64 { return m.current }},
	{alphaZero, func(m moment) float64 { return m.previous }},
	{alphaInverted, func(m moment) float64 { return lerp(m.current, m.previous, m.alpha) }},
	{alphaInSeconds, func(m moment) float64 { return lerp(m.previous, m.current, m.alpha*m.dt) }},
	{alphaFromDelta, func(m moment) float64 { return lerp(m.previous, m.current, m.frameLength/m.dt) }},
	{alphaFromDelta, func(m moment) float64 { return lerp(m.previous, m.current, min(m.frameLength/m.dt, 1)) }},
	{alphaTooEarly, func(m moment) float64 { return lerp(m.previous, m.current, m.alpha+float64(m.steps)) }},
	{drawsFirst, func(m moment) float64 { return lerp(m.previous, m.current, m.alpha) - m.frameLength }},
	{chasesTarget, func(m moment) float64 { return lerp(m.lastDrawn, m.current, m.alpha) }},
	{previousPerFrame, func(m moment) float64 { return lerp(m.beforeFrame, m.current, m.alpha) }},
	{previousPerFrame, func(m moment) float64 { return lerp(m.beforeSteps, m.current, m.alpha) }},
	{previousNeverSaved, func(m moment) float64 { return lerp(0, m.current, m.alpha) }},
	{extrapolateWithoutDT, func(m moment) float64 { return m.current + m.alpha }},
	{blendWrittenBack, writtenIntoCurrent},
	{blendWrittenBack, writtenIntoPrevious},
}

func writtenIntoCurrent(m moment) float64 {
	switch m.steps {
	case 0:
		return math.NaN()
	case 1:
		return lerp(m.lastDrawn, m.current, m.alpha)
	}
	return lerp(m.previous, m.current, m.alpha)
}

func writtenIntoPrevious(m moment) float64 {
	if m.steps == 0 {
		return lerp(m.lastDrawn, m.current, m.alpha)
	}
	return lerp(m.previous, m.current, m.alpha)
}

// blendMistake returns the mistake that would draw what the program drew, from the frame at first onward.
func (r *record) blendMistake(first int) mistake {
	frames, moments := r.frames[first:], r.moments()[first:]
	for _, blend := range wrongBlends {
		if !drawsAs(frames, moments, blend.draws) {
			continue
		}
		if blend.mistake == noBlend && !every(frames, yIsUnblended) {
			return oneAxis
		}
		return blend.mistake
	}
	lag := r.last().simulated - r.last().shown()
	if lag > 0 && lag < r.dt() && drawsAs(frames, moments, func(m moment) float64 { return m.current - lag }) {
		return alphaConstant
	}
	if closesAFixedShare(frames, moments) {
		return chasesTarget
	}
	return unknown
}

func (r *record) moments() []moment {
	moments := make([]moment, len(r.frames))
	m := moment{dt: r.dt()}
	for i, f := range r.frames {
		m.alpha = f.behind() / m.dt
		m.frameLength = f.length
		m.steps = len(f.steps)
		m.beforeFrame = m.current
		if m.steps > 0 {
			m.beforeSteps = m.current
		}
		m.current = f.simulated
		m.previous = f.simulated - m.dt
		moments[i] = m
		m.lastDrawn = f.shown()
	}
	return moments
}

func drawsAs(frames []frame, moments []moment, draws func(moment) float64) bool {
	misses := 0
	for i, m := range moments {
		predicted := draws(m)
		if !math.IsNaN(predicted) && !near(frames[i].shown(), predicted, m.dt/200) {
			misses++
		}
	}
	return misses <= len(frames)/50
}

// closesAFixedShare looks for easing: each frame moves the picture the same share of the way to the body.
func closesAFixedShare(frames []frame, moments []moment) bool {
	var shares []float64
	for i, m := range moments {
		if gap := m.current - m.lastDrawn; gap > m.dt/100 {
			shares = append(shares, (frames[i].shown()-m.lastDrawn)/gap)
		}
	}
	if len(shares) < len(frames)/2 {
		return false
	}
	least, most := slices.Min(shares), slices.Max(shares)
	return least > 0.01 && most < 1 && near(least, most, 0.01)
}
