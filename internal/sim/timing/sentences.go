package timing

import (
	"fmt"
	"strconv"

	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

// These sentences are shared by the loops that have an accumulator.

const droppedSentence = "A guard has dropped time, so the world has fallen behind the clock for good."

// overloaded reports whether an average step costs more time than it takes out.
func (now *Situation) overloaded() bool {
	cost := now.Settings.StepCost
	meanCost := (cost.Low + cost.High).Seconds() / 2
	return meanCost*now.Settings.TimeScale.Float() > now.Period
}

// framesSentence explains the frames of a loop that keeps up with them.
func (now *Situation) framesSentence() string {
	s := now.Settings
	switch {
	case now.Source == Tearing:
		return "V-Sync is off (simulated): each band of a refresh comes from another frame."
	case now.Source == Queued:
		return "A finished frame waits in a queue. That hides a slow one, and costs a refresh."
	case now.Source == Adaptive:
		return "The display waits for each frame, so none is held back for a refresh."
	case now.Source == Captured || s.RealClock:
		return "These frames have real, measured lengths. The steps all have the same length."
	case s.LimiterGap() > s.Display.TimeOf(1):
		return "The limiter holds frames back, so some refreshes show the last one again."
	case s.Noise > 0:
		return "Each frame reads the clock a little wrong, so a step can fall in the next one."
	case now.WorstFrameSeconds > 1.5*s.Display.Seconds():
		return "Some frames take longer than one refresh, and then have more steps to make."
	}
	return ratesSentence(s.Physics, s.TimeScale, s.Display)
}

// ratesSentence is right for every pair of rates, since it works in their exact integers.
func ratesSentence(physics loop.Rate, scale setup.Factor, display loop.Rate) string {
	oneASecond := int64(loop.Hz.Millihertz()) * int64(setup.Unscaled)
	perSecond := func(count int64) string {
		return strconv.FormatFloat(float64(count)/float64(oneASecond), 'f', -1, 64)
	}
	steps := int64(physics.Millihertz()) * int64(scale)
	frames := int64(display.Millihertz()) * int64(setup.Unscaled)
	fewest, extra := steps/frames, steps%frames
	most := fewest + 1
	switch {
	case steps == frames:
		return "Every frame takes exactly one step, so there is no judder to remove."
	case extra == 0:
		return fmt.Sprintf("Every frame takes exactly %d steps, so there is no judder to remove.", fewest)
	case fewest == 0 && frames-steps == oneASecond:
		return "Physics is slower than the display: one frame a second has no new step."
	case fewest == 0:
		stepless := perSecond(frames - steps)
		return fmt.Sprintf("Physics is slower than the display: %s frames a second have no step.", stepless)
	case extra == oneASecond:
		return fmt.Sprintf("Physics is faster: frames take %d or %d steps, and one a second takes %[2]d.", fewest, most)
	}
	return fmt.Sprintf("Physics is faster: frames take %d or %d steps; %s a second take %[2]d.",
		fewest, most, perSecond(extra))
}
