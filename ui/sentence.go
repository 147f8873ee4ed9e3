package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
	"fixstep/loop"
)

// sentence returns the one line that explains the screen.
func (c *screen) sentence() (string, cells.Style) {
	if trouble := c.trouble(); trouble != "" {
		return trouble, c.theme.alarmed()
	}
	lane, machines := c.focus(), c.machines()
	switch {
	case c.scene.Craft != nil:
		return c.flightSentence(lane), c.theme.text()
	case c.suggestsViewSpeed(lane):
		return "Above 60 Hz your own monitor may add judder: press " + c.slowerKey() + " to lower view-speed.", c.theme.accented()
	case c.preset != nil && !c.touched && (len(machines) > 1 || len(c.preset.Lanes) > 0):
		return c.preset.About, c.theme.text()
	case len(machines) > 1 && c.zoom == 0 && c.scene.Measure != "":
		return measureSentences[c.scene.Measure], c.theme.text()
	case len(machines) > 1 && c.zoom == 0:
		return "Each of these worlds runs by itself. Parted is its distance from the first.", c.theme.text()
	}
	return loopSentence(lane.Frame), c.theme.text()
}

var measureSentences = map[lab.Measure]string{
	lab.MeasureDepth:      "On average a ball sinks by half a step's travel before a step finds the floor.",
	lab.MeasureTunnelling: "A step that carries the bullet past the middle of the wall never sees it hit.",
	lab.MeasureApex:       "Every length of step gives another jump. The grey arc is the exact one.",
}

func (c *screen) slowerKey() string {
	_, slower, _ := strings.Cut(c.config.Keys.Label(keys.ViewSpeed), " ")
	return slower
}

// suggestsViewSpeed takes turns with the sentence, which must have its say too.
func (c *screen) suggestsViewSpeed(lane *lab.LaneView) bool {
	shown := lane.Settings.Display.PerSecond() * c.run.Settings().ViewSpeed.Float()
	live, itsTurn := !c.audience && c.scratch.link.Shown > 0, lane.At/(3*time.Second)%4 == 0
	return shown > 60 && lane.Frames != lab.Captured && live && itsTurn
}

// trouble says what has gone wrong with the run, if anything has.
func (c *screen) trouble() string {
	reset, lane := c.config.Keys.Label(keys.Reset), c.focus()
	offView := lane.Drawn.Position.Sub(lane.Pan).Sub(c.scene.View.Centre()).Length() > 2*c.scene.View.Size().Length()
	switch left := c.run.Next() - c.clock.playhead; {
	case c.run.Failure() != nil:
		return "The world exploded: its steps are too long. Raise physics; " + reset + " resets."
	case lane.Work > 1500*time.Millisecond && left > 0 && len(c.machines()) == 1:
		return fmt.Sprintf("This frame's work takes %.1f s, and %.1f s are left. The keys still answer.", lane.Work.Seconds(), left.Seconds())
	case offView && c.scene.Bodies[c.scene.Watch].Respawn == 0:
		return "The watched body has left the picture. Press " + reset + " to reset."
	}
	return ""
}

func (c *screen) flightSentence(lane *lab.LaneView) string {
	const gentle = 1.5 // m/s
	switch landing := lane.Landing; {
	case !lane.Steered:
		return "It flies its own course until you take the stick: " + c.config.Keys.Label(keys.Steer) + ", or drag the mouse."
	case !landing.Down:
		return fmt.Sprintf("Speed %.1f m/s. Touch down on a pad at under %g m/s; %s gives slow motion.", lane.Watched.To.Velocity.Length(), gentle, c.slowerKey())
	case !landing.OnPad:
		return fmt.Sprintf("You met the rocks at %.1f m/s. The pads are the flat bars.", landing.Speed)
	case landing.Speed > gentle:
		return fmt.Sprintf("A hard landing, at %.1f m/s. Try for under %g.", landing.Speed, gentle)
	default:
		return fmt.Sprintf("Landed at %.1f m/s. Now try the other pad, or a lower physics rate.", landing.Speed)
	}
}

// loopSentence explains what a lane's loop makes of its frames.
func loopSentence(f *lab.Frame) string {
	s, stepCost := f.Settings, (f.Settings.StepCost.Low+f.Settings.StepCost.High).Seconds()/2
	switch {
	case f.Loop.Loop == lab.PerFrame:
		return "One step in each frame: the frame rate sets the speed of the world."
	case f.Loop.Loop == lab.Variable:
		return "Each step is as long as its frame: the speed is right, but the path varies."
	case f.Loop.Loop == lab.SemiFixed:
		return "Each frame is used up by full steps and a short one: no lag, but no replay."
	case stepCost*s.TimeScale.Float() > f.Period && f.Loop.OwnThread:
		return "Steps cost more than they simulate: the world falls behind, but frames go on."
	case stepCost*s.TimeScale.Float() > f.Period:
		return "Steps cost more than they simulate, so catching up makes frames longer still."
	case f.Figures[lab.Dropped] > 0:
		return "A guard has dropped time, so the world has fallen behind the clock for good."
	case f.Held >= 1 && !f.Loop.OwnThread:
		return "Steps are left over for later frames. While they wait, alpha stays at 1."
	case f.Frames == lab.Tearing:
		return "V-Sync is off (simulated): each band of a refresh comes from another frame."
	case f.Frames == lab.Captured || s.RealClock:
		return "These frames have real, uneven lengths. The steps all have the same."
	case s.Noise > 0:
		return "Each frame reads the clock a little wrong, so a step can fall in the next one."
	case f.Figures[lab.WorstFrame] > 1.5*1000*s.Display.Seconds():
		return "Some frames take longer than one refresh, and then have more steps to make."
	}
	return ratesSentence(s.Physics, s.TimeScale, s.Display)
}

// ratesSentence is right for every pair of rates, since it works in their exact integers.
func ratesSentence(physics loop.Rate, scale lab.Factor, display loop.Rate) string {
	steps, frames := int64(physics)*int64(scale), int64(display)*int64(lab.Unscaled)
	perSecond := func(n int64) string { return strconv.FormatFloat(float64(n)/1e6, 'f', -1, 64) }
	whole, rest := steps/frames, steps%frames
	switch {
	case steps == frames:
		return "Every frame takes exactly one step, so there is no judder to remove."
	case rest == 0:
		return fmt.Sprintf("Every frame takes exactly %d steps, so there is no judder to remove.", whole)
	case whole == 0 && frames-steps == 1e6:
		return "Physics is slower than the display: one frame a second has no new step."
	case whole == 0:
		return fmt.Sprintf("Physics is slower than the display: %s frames a second have no step.", perSecond(frames-steps))
	case rest == 1e6:
		return fmt.Sprintf("Physics is faster: frames take %d or %d steps, and one a second takes %d.", whole, whole+1, whole+1)
	}
	return fmt.Sprintf("Physics is faster: frames take %d or %d steps; %s a second take %d.", whole, whole+1, perSecond(rest), whole+1)
}
