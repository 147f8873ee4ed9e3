package ui

import (
	"fmt"
	"slices"
	"time"

	"fixstep/internal/host"
	"fixstep/internal/keys"
	"fixstep/internal/setup"
)

// strayDigit is a digit that a follower pressed and that was no vote. The badge says so for a while, or they would
// think that they had voted. A notice would cover the results.
type strayDigit struct {
	digit  int         // 0 if there is none
	ballot host.Ballot // as it was then
	left   time.Duration
}

const strayDigitTime = 3 * time.Second

func (d *strayDigit) text() string {
	if d.ballot.Choices == 0 {
		return fmt.Sprintf("%d not counted: no vote is open", d.digit)
	}
	return fmt.Sprintf("%d not counted: press 1 to %d", d.digit, d.ballot.Choices)
}

// noteUnboundKey catches a follower's digit while no vote is open.
func (s *Session) noteUnboundKey(key keys.Key) {
	choice := slices.Index(s.keymap.KeysFor(keys.Asked, keys.Answer), key)
	if s.following() && choice >= s.choices() {
		s.noteStrayDigit(choice + 1)
	}
}

func (s *Session) noteStrayDigit(digit int) {
	s.stray = strayDigit{digit: digit, ballot: s.leader.Ballot(), left: strayDigitTime}
}

// ageStrayDigit drops the message once it is old or may be untrue, and returns how long it can still stay.
func (s *Session) ageStrayDigit(elapsed time.Duration) time.Duration {
	if s.stray.digit == 0 {
		return setup.Forever
	}
	s.stray.left -= elapsed
	if s.stray.left > 0 && s.following() && s.leader.Ballot() == s.stray.ballot {
		return s.stray.left
	}
	s.stray = strayDigit{}
	s.events++
	return setup.Forever
}
