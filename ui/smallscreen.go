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

// WindowIsTooSmall reports whether the last screen had no room for the picture.
func (s *Session) WindowIsTooSmall() bool { return s.shown.tooSmall }

// drawSmall fills a window that is too small for the picture. It still shows a lesson's or a poll's card.
func (s *Session) drawSmall(surface view.Surface, forClass bool) {
	area, t := surface.Bounds(), surface.Theme
	surface.Fill(area, t.Plain())
	if s.guide.Page() == nil && !s.guide.InPoll() {
		text := fmt.Sprintf("The window is too small: %dx%d. fixstep needs %dx%d, and is complete at 80x24.",
			area.W, area.H, narrowest, lowest)
		surface.Paragraph(area, text, t.Plain())
		return
	}
	advice := fmt.Sprintf("The picture needs %dx%d.", narrowest, lowest)
	surface.Fitted(area.TakeBottom(1).Inset(1, 0), advice, t.Quiet())

	context := s.cardContext(surface, s.view(), forClass)
	context.Room = area.H
	context.MostRows = area.H
	context.NoPicture = true
	card := s.guide.Card(&context)
	card.DrawAlone(surface, area)
}

// drawSmallBadge puts in the place of the advice what is asked of a student, or else how they can come back.
func (s *Session) drawSmallBadge(surface view.Surface) {
	badge := s.studentBadge()
	text := badge.State
	hasCard := s.following() || s.guide.Page() != nil
	if !hasCard || badge.Idle {
		text = s.leader.Badge()
	}
	row := cells.Rect{Y: surface.Height - 1, W: surface.Width, H: 1}
	surface.Fill(row, surface.Theme.Plain())
	surface.Fitted(row.Inset(1, 0), text, surface.Theme.Accented())
}
