package ui

// Announce shows a message from the driver, as a warning is shown.
func (s *Session) Announce(message string) {
	s.events++
	s.control.Notice.Warn(message)
}
