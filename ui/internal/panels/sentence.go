package panels

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/view"
)

// CompressionAdvice is for a slow link that may be a login.
const CompressionAdvice = "The link is slow. If you logged in with ssh, try ssh -C, which compresses."

// Sentence is what the one line that explains the screen is made from, besides the view.
type Sentence struct {
	Preset      *content.Preset // the one on screen, unless the user has changed it
	Failed      bool
	UntilFrame  time.Duration // how long the next frame is away
	LongBacklog float64       // seconds that a very long frame has yet to simulate
	ViewSpeed   setup.Factor
	Link        host.Link // of the one who watches; zero if many do, or nobody
}

// Draw writes the sentence on a row.
func (c *Sentence) Draw(s view.Surface, row cells.Rect, v *view.View) {
	text, style := c.Text(v, s.Theme)
	s.Fitted(row.Inset(1, 1), text, style)
}

// Text returns the sentence, and its style in a theme.
func (c *Sentence) Text(v *view.View, t *view.Theme) (text string, style cells.Style) {
	text, style = c.Trouble(v), t.Alarmed()
	switch {
	case v.Scene.Footage != nil:
		text, style = v.Scene.About, t.Plain()
	case text != "":
	case c.Link.Busy:
		next, _, _ := strings.Cut(v.Keys.Label(keys.Scene), " ")
		text = "The server is busy. Try a simpler scene (" + next + "), or a smaller window."
	case c.Link.Limited && c.Link.MayCompress && isTurnOfAdvice(v.Focus()):
		text, style = CompressionAdvice, t.Accented()
	case v.Scene.Craft != nil && c.Preset == nil && v.Scene.Measure != setup.MeasureHeight:
		text, style = flightSentence(v), t.Plain()
	case c.suggestsViewSpeed(v.Focus()):
		text = "Above 60 Hz your own monitor may add judder: press " + slowerKey(v) + " to lower view-speed."
		style = t.Accented()
	default:
		text, style = c.explanation(v), t.Plain()
	}
	return text, style
}

// Trouble says what has gone wrong with the run, if anything has.
func (c *Sentence) Trouble(v *view.View) string {
	reset, lane := v.Keys.Label(keys.Reset), v.Focus()
	work := lane.Made[len(lane.Made)-1].Work
	switch {
	case c.Failed:
		return "The world exploded: its steps are too long. Raise physics; " + reset + " resets."
	case c.LongBacklog > 0:
		return fmt.Sprintf("This frame has %.0f s to catch up on. Skip it with %s, or a new setting.",
			c.LongBacklog, reset)
	case work > 1500*time.Millisecond && c.UntilFrame > 0 && v.MachineCount() == 1:
		return fmt.Sprintf("This frame's work takes %.1f s, and %.1f s are left. Keys still answer.",
			work.Seconds(), c.UntilFrame.Seconds())
	case isLost(lane.Frame, v.Scene):
		return "The watched body has left the picture. Press " + reset + " to reset."
	}
	return ""
}

// isLost reports whether the watched body is far out of the picture, and will not come back by itself.
func isLost(frame *lab.Frame, scene *setup.Scene) bool {
	fromCentre := frame.Drawn.Position.Sub(frame.Pan).Sub(scene.View.Centre())
	return fromCentre.Length() > 2*scene.View.Size().Length() && scene.Bodies[scene.Watch].Respawn == 0
}

// isTurnOfAdvice holds for one turn in four, since the explanation must have its say too.
func isTurnOfAdvice(lane *lab.LaneView) bool {
	const turn = 3 * time.Second
	return lane.At/turn%4 == 0
}

func (c *Sentence) suggestsViewSpeed(lane *lab.LaneView) bool {
	picturesPerSecond := lane.Settings.Display.PerSecond() * c.ViewSpeed.Float()
	isWatchedLive := c.Link.Shown > 0
	return isWatchedLive && picturesPerSecond > 60 && lane.Source.HasFixedRefreshes() && isTurnOfAdvice(lane)
}

func slowerKey(v *view.View) string {
	_, slower, _ := strings.Cut(v.Keys.Label(keys.ViewSpeed), " ")
	return slower
}

var measureSentences = map[setup.Measure]string{
	setup.MeasureDepth:      "On average a ball sinks by half a step's travel before a step finds the floor.",
	setup.MeasureTunnelling: "Each dot is a step. If the wall falls in a gap, the bullet goes through.",
	setup.MeasureApex:       "Each length of step gives another jump: dashes mark its top. Grey is exact.",
	setup.MeasureDistance:   "The ruler shows how far it has come. That should not depend on the display.",
	setup.MeasureHeight:     "The ruler shows how high it has got. That should not depend on the display.",
	setup.MeasureEnergy:     "With no friction and no motor, any change of energy comes from the steps.",
}

func (c *Sentence) explanation(v *view.View) string {
	compared := v.MachineCount() > 1 && v.Zoom == 0
	uneven := slices.IndexFunc(v.Lanes, hasUnevenFrames)
	switch {
	case c.Preset != nil && c.Preset.About != "":
		return c.Preset.About
	case v.Scene.Measure != "":
		return measureSentences[v.Scene.Measure]
	case v.Focus().Settings.Cooldown > 0:
		return "Each dot is a shot, and takes a second to cross. Fewer dots are a slower gun."
	case uneven >= 0 && v.MachineCount() > 1:
		return fmt.Sprintf("Lane %d's frames are long or uneven. Blending cannot cure that judder.", uneven+1)
	case uneven >= 0 && v.Focus().Figures[meter.Dropped] == 0:
		return "The frames are long or uneven. Blending cannot cure that judder."
	case compared && v.Scene.Wrap:
		return "Each of these worlds runs by itself."
	case compared:
		return "Each of these worlds runs by itself. Parted is its distance from the first."
	}
	lane := v.Focus()
	return lane.Loop.Sentence(timing.Situation{
		Settings:          lane.Settings,
		Phase:             lane.Phase,
		Source:            lane.Source,
		DroppedLately:     lane.Figures[meter.Dropped] > 0,
		WorstFrameSeconds: lane.Figures[meter.WorstFrame] / 1000,
	})
}

// hasUnevenFrames reports whether even a right loop would judder. One that cannot keep up has worse to tell.
func hasUnevenFrames(lane lab.LaneView) bool {
	least := 3.0                       // percent
	if lane.Source == timing.Tearing { // which always has a little
		least = 15
	}
	keepsUp := lane.Settings.StepCost.Low.Seconds() <= lane.Period
	return lane.Figures[meter.FrameJudder] > least && keepsUp
}

func flightSentence(v *view.View) string {
	const gentle = 1.5 // m/s
	lane := v.Focus()
	landing := lane.Flight.Landing
	switch {
	case !lane.Flight.Steered:
		return "It flies its own course until you take the stick: " + v.Keys.Label(keys.Steer) + ", or drag the mouse."
	case !landing.Down:
		return fmt.Sprintf("Speed %.1f m/s. Touch down on a pad at under %g m/s; %s gives slow motion.",
			lane.Watched.To.Velocity.Length(), gentle, slowerKey(v))
	case landing.Facing.Y < -0.5:
		return fmt.Sprintf("You hit the ceiling at %.1f m/s. Ease off the thrust.", landing.Speed)
	case landing.Facing.Y < 0.3:
		return fmt.Sprintf("You flew into a wall at %.1f m/s. The pads are the flat bars.", landing.Speed)
	case !landing.OnPad:
		return fmt.Sprintf("You met the rocks at %.1f m/s. The pads are the flat bars.", landing.Speed)
	case landing.Speed > gentle:
		return fmt.Sprintf("A hard landing, at %.1f m/s. Try for under %g.", landing.Speed, gentle)
	}
	return fmt.Sprintf("Landed at %.1f m/s. Now try the other pad, or a lower physics rate.", landing.Speed)
}
