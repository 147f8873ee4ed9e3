// Package lanes draws each lane's title and picture, and shares the window among them.
package lanes

import (
	"fixstep/ui/internal/view"
)

// Draw draws a lane in each box. If some lanes have none, the titles number the others and add a hint.
func Draw(s view.Surface, boxes []Box, v *view.View, hint string) {
	if len(boxes) == 0 {
		return
	}
	drawTitles(s, boxes, v, hint)
	for _, box := range boxes {
		drawPicture(s, box, v)
		drawMagnifier(s, box, v)
	}
	drawStrips(s, boxes, v)
}
