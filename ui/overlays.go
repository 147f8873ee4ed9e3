package ui

import (
	"fixstep/internal/cells"
	"fixstep/ui/internal/menu"
	"fixstep/ui/internal/view"
)

// drawOverlays draws the menu, the prompt and the notice over the run.
func (s *Session) drawOverlays(surface view.Surface, area cells.Rect) {
	text, style := s.message(surface)
	if s.menu == nil && !s.prompt.IsOpen() && text == "" {
		s.shown.stageRows = area
		return
	}
	if s.menu != nil {
		s.drawMenu(surface, area, messageRows(text, area.W))
	}
	if s.prompt.IsOpen() {
		s.prompt.Draw(surface, area.TakeBottom(menu.PromptRows))
	}
	if text != "" {
		takeRows := area.TakeBottom
		if s.menu == nil && s.guide.Voting() { // the choices and the votes are at the bottom
			takeRows = area.TakeTop
		}
		s.shown.message = takeRows(messageRows(text, area.W))
		surface.Fill(s.shown.message, style)
		surface.Paragraph(s.shown.message.Inset(1, 1), text, style)
	}
}

func (s *Session) drawMenu(surface view.Surface, area cells.Rect, messageRows int) {
	switch {
	case s.menu.Adjusts:
		area = area.TakeBottom(menu.AdjustingRows(surface.Height))
	case s.menu.IsPage():
		area.TakeBottom(messageRows) // a notice must not hide the page's last lines
	}
	s.shown.menu = s.menu
	s.shown.menuLayout = s.menu.Draw(surface, area)
}

// message returns the text that goes above the footer, if there is any.
func (s *Session) message(surface view.Surface) (string, cells.Style) {
	notice := s.control.Notice()
	switch {
	case s.prompt.IsOpen():
		return "", cells.Style{}
	case notice.Warning:
		return notice.Text, surface.Theme.Alarmed()
	case notice.Text == "" && s.errands.readsLine():
		return s.errands.status(), surface.Theme.Accented()
	}
	return notice.Text, surface.Theme.Plain()
}

func messageRows(text string, screenWidth int) int {
	const mostRows = 5
	if text == "" {
		return 0
	}
	return min(len(cells.Wrap(text, screenWidth-2)), mostRows)
}
