package ui

import (
	"fmt"

	"fixstep/internal/cells"
	"fixstep/ui/internal/activity"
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

	card := r.cardAlone(surface, area, frame)
	card.DrawAlone(surface, area)
}

// cardAlone returns the card for an area that it need not share with a picture.
func (r *ownRun) cardAlone(surface view.Surface, area cells.Rect, frame framing) activity.Card {
	context := r.cardContext(surface, r.view(), frame)
	context.Width = area.W - 2
	context.Room = area.H
	context.MostRows = area.H
	context.NoPicture = true
	return r.guide.Card(&context)
}
