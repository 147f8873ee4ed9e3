package lanes

import (
	"fmt"
	"math"
	"time"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/ui/internal/view"
)

// drawStrips shows how far the watched body moved in each frame. Even motion
// makes a level band, with no cursor that could pass for a hitch.
// All lanes share one scale and one time axis.
func drawStrips(s view.Surface, boxes []Box, v *view.View) {
	if boxes[0].Strip.H == 0 {
		return
	}
	strips := stripSet{view: v, axis: v.Axis(view.PlotArea(boxes[0].Strip).W), scale: boxes[0].Scale}
	var buffer [256]bar // enough for most screens, with no allocation
	var barsOf [setup.MaxLanes][]bar
	free := buffer[:0]
	for i := range v.Lanes {
		barsOf[i] = strips.appendBars(free, &v.Lanes[i])
		free = barsOf[i][len(barsOf[i]):]
	}
	top := strips.top(barsOf[:len(v.Lanes)])
	for _, box := range boxes {
		lane := &v.Lanes[box.Lane]
		ink := v.Ink(lane, s.Theme)
		name := box.Strip.Row(box.Strip.H - 1)
		if box.Strip.W == box.Title.W {
			s.Named(name, "moved/frame")
		} else { // the lanes are side by side, and their strips stacked below them
			s.Fitted(name.Inset(1, name.W-view.NameWidth+1), v.Label(lane), s.Theme.Inked(ink))
		}
		s.Scale(box.Strip, lengthIn(v.Scene, top))
		for _, b := range barsOf[box.Lane] {
			// Equal moves can be right on the border between two heights, where their last bit would decide.
			const offTheBorder = 1.0001
			first, last := strips.axis.ColumnsOf(b.from, b.to, lane.Appears)
			for column := first; column <= last; column++ {
				s.Column(view.PlotArea(box.Strip), column, offTheBorder*b.moved/top, ink)
			}
		}
	}
}

func lengthIn(scene *setup.Scene, metres float64) string {
	if scene.Footage != nil { // its unit has no name
		return fmt.Sprintf("%.4s", view.Compact(metres*scene.Footage.Unit))
	}
	return view.Short(metres, "m")
}

type stripSet struct {
	view  *view.View
	axis  view.Axis
	scale float64 // pixels a metre
}

// bar is one change of the picture, as the eye got it.
type bar struct {
	from, to time.Duration
	moved    float64 // metres
}

// appendBars adds a lane's latest. The move of a frame that came late is spread over the wait,
// so a strip is level just when the judder is 0.
func (set *stripSet) appendBars(bars []bar, lane *lab.LaneView) []bar {
	early := max(lane.Seen-lane.Appears, 0)
	if lane.Source == timing.Tearing { // there a frame appears as it starts, off the display's beat
		early = 0
	}
	var lastSeen time.Duration
	moved, shortestWait := 0.0, setup.Forever
	for _, frame := range view.Stretch(lane, set.axis.Span()) {
		moved += frame.Moved(set.view.Scene, set.scale)
		if frame.Seen <= lastSeen { // it was never seen, so the next one shows its move too
			continue
		}
		if lastSeen > 0 {
			bars = append(bars, bar{from: lastSeen - early, to: frame.Seen - early, moved: moved})
			shortestWait = min(shortestWait, frame.Seen-lastSeen)
		}
		lastSeen = frame.Seen
		moved = 0
	}
	for i := range bars {
		bars[i].moved *= float64(shortestWait) / float64(bars[i].to-bars[i].from)
	}
	return bars
}

// top returns the move that fills a column. It is the longest one, but leaves
// room above the most even lane, whose band would otherwise be a solid block.
func (set *stripSet) top(lanes [][]bar) float64 {
	longest, leastLongest := 0.0, math.Inf(1)
	for _, bars := range lanes {
		own := 0.0
		for _, b := range bars {
			own = max(own, b.moved)
		}
		longest = max(longest, own)
		leastLongest = min(leastLongest, own)
	}
	halfAPixel := 0.5 / set.scale // or a body at rest would seem to shake
	return max(longest, leastLongest*4/3, halfAPixel)
}
