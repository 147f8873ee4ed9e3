package lanes

import (
	"math"
	"slices"
	"time"

	"fixstep/internal/cells"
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
	top := strips.top()
	for _, box := range boxes {
		lane := &v.Lanes[box.Lane]
		ink := v.Ink(lane, s.Theme)
		name := box.Strip.Row(box.Strip.H - 1)
		if box.Strip.W == box.Title.W {
			s.Named(name, "moved/frame")
		} else { // the lanes are side by side, and their strips stacked below them
			s.Fitted(name.Inset(1, name.W-view.NameWidth+1), v.Label(lane), s.Theme.Inked(ink))
		}
		s.Scale(box.Strip, view.Short(top, "m"))
		strips.draw(s, view.PlotArea(box.Strip), lane, top, ink)
	}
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

// bars yields a lane's latest. The move of a frame that came late is spread over the wait,
// so a strip is level just when the judder is 0.
func (set *stripSet) bars(lane *lab.LaneView, yield func(bar)) {
	frames := view.Stretch(lane, set.axis.Span())
	seen := view.SeenOnly(frames)
	if len(seen) < 2 {
		return
	}
	shortestWait := setup.Forever
	for i, frame := range seen[1:] {
		shortestWait = min(shortestWait, frame.Seen-seen[i].Seen)
	}
	newest := seen[len(seen)-1]
	early := newest.Seen - newest.Appears
	if lane.Source == timing.Tearing { // there a frame appears as it starts, off the display's beat
		early = 0
	}
	last, moved := seen[0], 0.0
	for _, frame := range frames[slices.Index(frames, last)+1:] {
		moved += frame.Moved(set.view.Scene, set.scale)
		if frame.Seen > last.Seen {
			share := float64(shortestWait) / float64(frame.Seen-last.Seen)
			yield(bar{from: last.Seen - early, to: frame.Seen - early, moved: moved * share})
			last, moved = frame, 0
		}
	}
}

// top returns the move that fills a column. It is the longest one, but leaves
// room above the most even lane, whose band would otherwise be a solid block.
func (set *stripSet) top() float64 {
	longest, leastLongest := 0.0, math.Inf(1)
	for i := range set.view.Lanes {
		own := 0.0
		set.bars(&set.view.Lanes[i], func(b bar) { own = max(own, b.moved) })
		longest = max(longest, own)
		leastLongest = min(leastLongest, own)
	}
	halfAPixel := 0.5 / set.scale // or a body at rest would seem to shake
	return max(longest, leastLongest*4/3, halfAPixel)
}

func (set *stripSet) draw(s view.Surface, plot cells.Rect, lane *lab.LaneView, top float64, ink cells.RGB) {
	set.bars(lane, func(b bar) {
		// Equal moves can be right on the border between two heights, where their last bit would decide.
		const offTheBorder = 1.0001
		first, last := set.axis.ColumnsOf(b.from, b.to, lane.Appears)
		for column := first; column <= last; column++ {
			s.Column(plot, column, offTheBorder*b.moved/top, ink)
		}
	})
}
