package ui

import (
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// widestPage is the most columns that a page of words takes. Longer lines are hard to read.
const widestPage = 100

// drawWordsOnly draws a lesson's page that has no run.
func (r *ownRun) drawWordsOnly(surface view.Surface, frame framing) {
	area := surface.Bounds()
	surface.Fill(area, surface.Theme.Plain())
	if frame.link.PictureOnly {
		return
	}
	if isTooSmall(surface.Grid) {
		if frame.hasBadge {
			area.TakeBottom(1)
		}
		card := r.cardAlone(surface, area, frame)
		card.DrawAlone(surface, area)
		return
	}
	panels.DrawPlainHeader(surface, area.TakeTop(1))
	if frame.hasBadge {
		area.TakeTop(1)
	}
	if !frame.bare {
		area.TakeBottom(1) // for the footer
	}
	column := area
	column.W = min(area.W, widestPage)
	card := r.cardAlone(surface, column, frame)
	card.DrawAsPage(surface, area)
}
