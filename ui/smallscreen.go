package ui

import (
	"fmt"

	"fixstep/internal/cells"
	"fixstep/ui/internal/view"
)

// The smallest screen that has a picture.
const (
	narrowest = 60
	lowest    = 16
)

func isTooSmall(grid *cells.Grid) bool { return grid.Width < narrowest || grid.Height < lowest }

// drawSmall fills a window that is too small for the picture. It still shows a lesson's or a poll's card.
func (r *ownRun) drawSmall(surface view.Surface, frame framing) {
	area, t := surface.Bounds(), surface.Theme
	surface.Fill(area, t.Plain())
	if r.guide.Page() == nil && !r.guide.InPoll() {
		text := fmt.Sprintf("The window is too small: %dx%d. fixstep needs %dx%d, and is complete at 80x24.",
			area.W, area.H, narrowest, lowest)
		surface.Paragraph(area, text, t.Plain())
		return
	}
	advice := fmt.Sprintf("The picture needs %dx%d.", narrowest, lowest)
	surface.Fitted(area.TakeBottom(1).Inset(1, 0), advice, t.Quiet())

	context := r.cardContext(surface, r.view(), frame)
	context.Room = area.H
	context.MostRows = area.H
	context.NoPicture = true
	card := r.guide.Card(&context)
	card.DrawAlone(surface, area)
}
