package ui

import (
	"slices"
	"time"
)

// notice is a message that stands in for the sentence, until a key or its time ends it.
type notice struct {
	text    string
	warning bool
	left    time.Duration
}

func (s *Session) say(text string) {
	s.notice = notice{text: text, left: 2*time.Second + time.Duration(len(text))*30*time.Millisecond}
	s.version++
}

func (s *Session) warn(text string) {
	s.say(text)
	s.notice.warning, s.notice.left = true, 2*s.notice.left
}

// sayNew gives the first note that was not true before.
func (s *Session) sayNew(before, after []string) {
	for _, note := range after {
		if !slices.Contains(before, note) {
			s.warn(note)
			return
		}
	}
}

func (s *Session) ageNotice(elapsed time.Duration) {
	if s.notice.text == "" {
		return
	}
	if s.notice.left -= elapsed; s.notice.left <= 0 {
		s.notice = notice{}
		s.version++
	}
}
