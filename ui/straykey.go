package ui

import (
	"fmt"
	"slices"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// strayKey is a key that a follower pressed and that did nothing. The badge says why for a while, or they would
// think that they had voted, or that their link was dead. A notice would cover the results.
type strayKey struct {
	why    string      // empty if there is no such key
	ballot host.Ballot // as it was then
	left   time.Duration
}

const strayKeyTime = 3 * time.Second

// runContexts have the keys that a lesson's words may name, and that only the owner of a run can use.
var runContexts = []keys.Context{keys.Debugging, keys.InLesson, keys.Flying, keys.Watching, keys.Tuning, keys.BuiltIn}

// noteUnboundKey explains a follower's key. While a vote is open, only a digit is worth the badge's room.
func (s *Session) noteUnboundKey(key keys.Key) {
	if !s.following() {
		return
	}
	choice := slices.Index(s.keymap.KeysFor(keys.Asked, keys.Answer), key)
	runBinding, _ := s.keymap.Find(runContexts, key)
	switch {
	case choice >= s.choices():
		s.noteStrayDigit(choice + 1)
	case runBinding != nil && s.choices() == 0:
		s.noteStrayKey("following: that key is the teacher's")
	}
}

func (s *Session) noteStrayDigit(digit int) {
	advice := "no vote is open"
	if s.choices() > 0 {
		advice = fmt.Sprintf("press 1 to %d", s.choices())
	}
	s.noteStrayKey(fmt.Sprintf("%d not counted: %s", digit, advice))
}

func (s *Session) noteStrayKey(why string) {
	s.stray = strayKey{why: why, ballot: s.leader.Ballot(), left: strayKeyTime}
}

// ageStrayKey drops the message once it is old or may be untrue, and returns how long it can still stay.
func (s *Session) ageStrayKey(elapsed time.Duration) time.Duration {
	if s.stray.why == "" {
		return setup.Forever
	}
	s.stray.left -= elapsed
	if s.stray.left > 0 && s.following() && s.leader.Ballot() == s.stray.ballot {
		return s.stray.left
	}
	s.stray = strayKey{}
	s.events++
	return setup.Forever
}
