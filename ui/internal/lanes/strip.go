package lanes

import (
	"math"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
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

func (set *stripSet) frames(lane *lab.LaneView) []*lab.Frame {
	return view.Stretch(lane, set.axis.Span())[1:]
}

// top returns the move that fills a column. It is the longest one, but leaves
// room above the most even lane, whose band would otherwise be a solid block.
func (set *stripSet) top() float64 {
	longest, leastLongest := 0.0, math.Inf(1)
	for i := range set.view.Lanes {
		own := 0.0
		for _, frame := range set.frames(&set.view.Lanes[i]) {
			own = max(own, frame.Moved(set.view.Scene, set.scale))
		}
		longest = max(longest, own)
		leastLongest = min(leastLongest, own)
	}
	halfAPixel := 0.5 / set.scale // or a body at rest would seem to shake
	return max(longest, leastLongest*4/3, halfAPixel)
}

func (set *stripSet) draw(s view.Surface, plot cells.Rect, lane *lab.LaneView, top float64, ink cells.RGB) {
	for _, frame := range set.frames(lane) {
		// Equal moves can be right on the border between two heights, where their last bit would decide.
		const offTheBorder = 1.0001
		share := offTheBorder * frame.Moved(set.view.Scene, set.scale) / top
		first, last := set.axis.ColumnsOf(frame, lane.Frame)
		for column := first; column <= last; column++ {
			s.Column(plot, column, share, ink)
		}
	}
}
