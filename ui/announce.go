package ui

import "fixstep/ui/internal/panels"

// Announce shows a message from the driver, as a warning is shown.
func (s *Session) Announce(message string) {
	s.events++
	s.control.Notice.Warn(message)
}

// adviseCompression speaks once, as soon as the link is slow, since a lesson has no sentence to carry the advice.
func (s *Session) adviseCompression() {
	link := s.shown.link
	wouldCover := s.control.Notice.Text != "" || s.choices() > 0
	if s.hasAdvisedCompression || !link.Limited || !link.MayCompress || wouldCover {
		return
	}
	s.hasAdvisedCompression = true
	s.events++
	s.control.Notice.Warn(panels.CompressionAdvice)
}
