package ui

import (
	"fmt"
	"math"

	"fixstep/internal/cells"
	"fixstep/internal/sim/meter"
	"fixstep/ui/internal/lanes"
	"fixstep/ui/internal/view"
)

// failure returns why a world has stopped, unless the open page of a lesson means it to.
func (r *ownRun) failure() error {
	_, err := r.control.Run().FailureOutside(r.lanesMeantToExplode())
	return err
}

func (r *ownRun) lanesMeantToExplode() []int {
	page := r.guide.Page()
	if page == nil || r.control.Changed() {
		return nil
	}
	return page.Lesson.Pages[page.Index].ExplodingLanes()
}

// markExplosions says in each lane that has exploded why it is empty, or stands still.
func markExplosions(s view.Surface, boxes []lanes.Box, v *view.View) {
	for _, box := range boxes {
		at := v.Lanes[box.Lane].Figures[meter.Exploded]
		if math.IsNaN(at) || v.Secret.Figures {
			continue
		}
		text := fmt.Sprintf(" exploded at %.1f s ", at)
		row := cells.Rect{X: box.Title.X, Y: box.Picture.Y + box.Picture.H/2, W: box.Title.W, H: 1}
		indent := max(row.W-cells.Width(text), 0) / 2
		s.Fitted(row.Inset(indent, 0), text, s.Theme.OnBar(s.Theme.Alarmed()))
	}
}
