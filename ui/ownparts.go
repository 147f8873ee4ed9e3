package ui

import (
	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/menu"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// drawOwnParts draws what is this user's alone.
func (s *Session) drawOwnParts(surface view.Surface, link host.Link) {
	area := surface.Bounds()
	status := s.status(link)
	status.Draw(surface, area.TakeTop(1))
	place := panels.Place{Contexts: s.contexts(), Choices: s.choices(), OnPage: s.menu != nil && s.menu.IsPage()}
	s.buffers.footer.Draw(surface, area.TakeBottom(1), place)
	switch {
	case s.leader != nil:
		s.studentBadge().Draw(surface, area.TakeTop(1))
	case s.class != nil:
		panels.TeacherBadge(s.class, s.keymap).Draw(surface, area.TakeTop(1))
	}

	text, style := s.message(surface)
	if s.menu != nil {
		s.drawMenu(surface, area, messageRows(text, area.W))
	}
	if s.prompt.IsOpen() {
		s.prompt.Draw(surface, area.TakeBottom(menu.PromptRows))
	}
	if text != "" {
		s.shown.message = area.TakeBottom(messageRows(text, area.W))
		surface.Fill(s.shown.message, style)
		surface.Paragraph(s.shown.message.Inset(1, 1), text, style)
	}
}

func (s *Session) drawMenu(surface view.Surface, area cells.Rect, messageRows int) {
	switch {
	case s.menu.Adjusts:
		area = area.TakeBottom(menu.AdjustingRows(surface.Height))
	case s.menu.IsPage():
		area.TakeBottom(messageRows) // or it would hide the invitation's host key
	}
	s.shown.menu = s.menu
	s.shown.menuLayout = s.menu.Draw(surface, area)
}

func (s *Session) status(link host.Link) panels.Status {
	status := panels.Status{
		Link:      link,
		ViewSpeed: setup.Unscaled,
		Recording: s.control.Recording() != "",
		Replaying: s.Run().Replaying(),
	}
	if !s.following() {
		status.LookingBack = s.control.Player.LookingBack()
		status.Paused = s.control.Paused()
		status.Shortfall = s.control.Player.Shortfall()
		status.ViewSpeed = s.Run().Settings().ViewSpeed
	}
	return status
}

// message returns the text that goes above the footer, if there is any.
func (s *Session) message(surface view.Surface) (string, cells.Style) {
	notice := &s.control.Notice
	switch {
	case s.prompt.IsOpen():
		return "", cells.Style{}
	case notice.Warning:
		return notice.Text, surface.Theme.Alarmed()
	case notice.Text == "" && s.lines.waiting():
		return s.lines.status(), surface.Theme.Accented()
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
