// Package lanes draws each lane's title and picture, and shares the window among them.
package lanes

import (
	"fixstep/internal/lab"
	"fixstep/ui/internal/draw"
	"fixstep/ui/internal/view"
)

// Draw draws a lane in each box.
func Draw(s draw.Surface, boxes []Box, v *view.View) {
	for _, box := range boxes {
		drawTitle(s, box, v, len(boxes))
		drawPicture(s, box, v)
		drawStrip(s, box, v)
	}
}

// drawStrip shows how far the watched body moved in each frame. All lanes share one scale.
func drawStrip(s draw.Surface, box Box, v *view.View) {
	area := box.Strip
	if area.H == 0 {
		return
	}
	if area.W >= wideLane {
		area = s.Named(area, "moved/frame")
	}
	moved := func(frame *lab.Frame) float64 { return frame.Moved(v.Scene, box.Scale) }
	top := 1 / box.Scale // a pixel at least, or a body at rest would seem to shake
	for i := range v.Lanes {
		top = max(top, draw.Greatest(v.Lanes[i].Past, area.W, moved))
	}
	lane := &v.Lanes[box.Lane]
	s.Sweep(area, lane.Past, top, v.Ink(lane, s.Theme), moved)
}
