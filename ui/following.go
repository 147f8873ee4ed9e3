package ui

import (
	"fixstep/internal/cells"
	"fixstep/internal/term/host"
)

// LeadersRows returns the rows in which a follower's last screen was the teacher's own. It fails if anything
// has changed since, that the leader would not know of: then the screen must be drawn.
func (s *Session) LeadersRows(link host.Link) (rows cells.Rect, ok bool) {
	link.Delay, link.RoundTrip = s.shown.link.Delay, s.shown.link.RoundTrip // they are not on screen
	link.PictureOnly = s.shown.link.PictureOnly
	if !s.following() || link != s.shown.link || s.ownVersion() != s.shown.ownVersion {
		return cells.Rect{}, false
	}
	rows = cells.Rect{W: s.shown.width, H: s.shown.height}
	if link.PictureOnly {
		return rows, true
	}
	rows.TakeTop(2)    // the status and the badge
	rows.TakeBottom(1) // the footer
	isCovered := s.menu != nil || s.prompt.IsOpen() || s.control.Notice.Text != "" || s.lines.waiting()
	return rows, !isCovered
}
