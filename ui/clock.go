package ui

import (
	"time"

	"fixstep/internal/lab"
)

// clock decides which instant of the virtual clock is on screen. Real time only
// moves the playhead; it never changes a number.
type clock struct {
	paused   bool
	stepping bool          // paused, with one frame still to finish
	playhead time.Duration // behind the run's latest frame while looking back
	shown    time.Duration // the latest picture at or before the playhead
	expected time.Duration // how long the driver was told to wait

	wanted, lost time.Duration // virtual time asked for and not delivered, lately
	shortfall    float64
}

func (c *clock) restart() { *c = clock{paused: c.paused} }

const (
	// longestOverrun is how late the driver may be before virtual time waits for it.
	longestOverrun = 250 * time.Millisecond
	// A real clock is there to show hitches, so it waits only for a suspension.
	longestRealOverrun = 2 * time.Second
)

// Advance lets real time pass, and returns how much more can pass before the
// screen changes: lab.Forever if only a key can change it. It stops early once
// more says no, and then returns 0.
func (s *Session) Advance(elapsed time.Duration, more func() bool) time.Duration {
	c := &s.clock
	switch {
	case s.following():
		c.expected = 0
		s.ageNotice(elapsed)
		return s.config.Leader.Advance()
	case c.stepping:
		if c.stepping = !s.playTo(c.playhead, more); c.stepping {
			return 0
		}
		c.shown = c.playhead
		s.panels.stepped(s)
		fallthrough
	case c.paused:
		c.expected = 0
		return lab.Forever
	}

	overrun, speed := longestOverrun, s.run.Settings().ViewSpeed.Float()
	if s.run.Settings().RealClock {
		overrun = longestRealOverrun
	}
	if elapsed > c.expected+overrun {
		elapsed = c.expected
	}
	s.ageNotice(elapsed)
	passed := time.Duration(float64(elapsed) * speed)
	caughtUp := s.playTo(c.playhead+passed, more)
	c.account(passed, s.run.Next(), time.Duration(float64(overrun)*speed))
	if c.expected = 0; caughtUp {
		next := min(s.nextPicture(), s.run.Setup().Duration)
		c.expected = time.Duration(float64(max(next-c.playhead, 0))/speed) + 1
		if next-c.playhead > time.Second { // the sentence counts down a long frame
			c.expected = 100 * time.Millisecond
			s.version++
		}
	}
	return c.expected
}

// Seek plays on to an instant of the virtual clock, unless more says no first.
func (s *Session) Seek(to time.Duration, more func() bool) {
	s.ageNotice(to - s.clock.playhead)
	s.playTo(to, more)
}

// account makes virtual time wait when the machine cannot keep up, and notes how much.
func (c *clock) account(passed, nextFrame, slack time.Duration) {
	lost := max(c.playhead-nextFrame-slack, 0)
	c.playhead -= lost
	if c.wanted, c.lost = c.wanted+passed, c.lost+lost; c.wanted > 4*slack {
		c.shortfall, c.wanted, c.lost = float64(c.lost)/float64(c.wanted), 0, 0
	}
}

func (s *Session) nextPicture() time.Duration {
	if s.lookingBack() > 0 {
		return s.run.FrameAfter(s.clock.playhead)
	}
	return s.run.NextPicture(s.clock.playhead)
}

// playTo runs the frames that are due by an instant, and reports whether it ran them all.
func (s *Session) playTo(instant time.Duration, more func() bool) bool {
	c := &s.clock
	c.playhead = instant
	s.run.LogCalls(s.panels.debugging())
	done := true
	for done && s.run.Next() <= instant && !s.run.Done() {
		done = s.run.Advance(instant, more)
		if !s.run.Working() && s.activity != nil {
			s.activity.afterFrame(s)
		}
		done = done && (more == nil || more() || s.run.Next() > instant)
	}
	if shown := s.run.LastPicture(min(instant, s.run.Next()-1)); shown != c.shown || !done {
		c.shown = shown
		s.version++
	}
	s.reportTrouble()
	return done
}

func (s *Session) reportTrouble() {
	if s.recording != nil && s.recording.Err() != nil {
		s.stopRecording()
	}
	if failed := s.run.Failure() != nil; failed != s.scratch.failed {
		s.scratch.failed, s.notice = failed, notice{} // nothing may cover that news
	}
	if divergence := s.run.Divergence(); divergence != "" && !s.scratch.diverged {
		s.scratch.diverged = true
		s.warn(divergence)
	}
}

// Finished reports whether the run has been shown to the end of its duration.
func (s *Session) Finished() bool {
	return s.run.Done() && s.clock.playhead >= s.run.Setup().Duration
}

func (s *Session) togglePause() {
	c := &s.clock
	if c.paused, c.stepping, s.panels.walk = !c.paused, false, nil; c.paused {
		c.playhead = max(min(c.playhead, s.run.Next()-1), c.shown)
	}
}

// stepFrame pauses, and moves one frame on or back. The world is never rewound.
func (s *Session) stepFrame(direction int) {
	c := &s.clock
	c.paused, s.panels.walk = true, nil
	if c.stepping { // keys can come faster than the driver's turns
		c.stepping, c.shown = !s.playTo(c.playhead, briefly()), c.playhead
	}
	if direction > 0 && !c.stepping {
		c.playhead, c.stepping = s.run.FrameAfter(max(c.shown, min(c.playhead, s.run.Now()))), true
	} else if before, stored := s.run.FrameBefore(s.run.FrameAt(c.shown)); direction < 0 && stored {
		c.playhead, c.shown, c.stepping = before, before, false
	} else if direction < 0 {
		s.say("That is the oldest frame kept.")
	}
}

// briefly allows a few steps: enough for an ordinary frame, too few to keep a key waiting.
func briefly() func() bool {
	left := 64
	return func() bool { left--; return left > 0 }
}

// lookingBack returns how far behind the run's latest frame the screen is.
func (s *Session) lookingBack() time.Duration {
	if s.clock.playhead >= s.run.Now() {
		return 0
	}
	return s.run.Now() - s.clock.shown
}
