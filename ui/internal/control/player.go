package control

import (
	"time"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
)

const (
	// longestOverrun is how late the driver may be before virtual time waits for it.
	longestOverrun = 250 * time.Millisecond
	// A real clock is there to show hitches, so it waits only for a suspension.
	longestRealOverrun = 2 * time.Second
	// longWait is the time to the next frame from which the screen counts it down.
	longWait      = time.Second
	countdownTick = 100 * time.Millisecond
)

// Player plays a run: on, paused, a frame at a time, or looking back.
type Player struct {
	run            *lab.Run
	version        uint64
	paused         bool
	stepping       bool          // paused, with one frame still to finish
	stepsToPicture bool          // that frame must also have appeared
	skipWait       bool          // a command is waiting for the end of a frame
	playhead       time.Duration // behind the run's latest frame while looking back
	shown          time.Duration // the latest picture at or before the playhead
	expected       time.Duration // how long the driver was told to wait
	slowness       slowness
}

// Load starts another run at time 0. A paused player stays paused.
func (p *Player) Load(run *lab.Run) {
	*p = Player{run: run, version: p.version + 1, paused: p.paused}
}

// Run returns the run that is being played.
func (p *Player) Run() *lab.Run { return p.run }

// Version changes whenever playing has changed the picture.
func (p *Player) Version() uint64 { return p.version }

// Shown returns the time of the picture on screen.
func (p *Player) Shown() time.Duration { return p.shown }

// Playhead returns the instant that playing has reached.
func (p *Player) Playhead() time.Duration { return p.playhead }

// PictureAge returns the real time since the picture on screen fell due.
func (p *Player) PictureAge() time.Duration {
	return scaled(p.playhead-p.shown, 1/p.run.Settings().ViewSpeed.Float())
}

// Shortfall returns the share of time that the machine has lately been unable to keep up with.
func (p *Player) Shortfall() float64 { return p.slowness.shortfall }

// Finished reports whether the run has been shown to the end of its duration.
func (p *Player) Finished() bool { return p.run.Done() && p.playhead >= p.run.Setup().Duration }

// LookingBack returns how far behind the run's latest frame the screen is.
func (p *Player) LookingBack() time.Duration {
	if p.playhead >= p.run.Now() {
		return 0
	}
	return p.run.Now() - p.shown
}

func (p *Player) allowedOverrun() time.Duration {
	if p.run.Settings().RealClock {
		return longestRealOverrun
	}
	return longestOverrun
}

// Counted returns how much of the real time that has passed counts. None does
// while paused, and little of a suspension.
func (p *Player) Counted(elapsed time.Duration) time.Duration {
	switch {
	case p.paused:
		return 0
	case elapsed > p.expected+p.allowedOverrun():
		return p.expected
	}
	return elapsed
}

// Rest says that the player is not on screen, and so expects no time to pass.
func (p *Player) Rest() { p.expected = 0 }

// Advance lets real time pass, and returns how much more can pass before the
// picture changes: setup.Forever if only a key can change it. It stops early
// once more says no, and then returns 0.
func (p *Player) Advance(elapsed time.Duration, more func() bool) time.Duration {
	if p.stepping && !p.finishStep(more) {
		return 0
	}
	if p.paused {
		p.expected = 0
		return setup.Forever
	}
	speed := p.run.Settings().ViewSpeed.Float()
	passed := scaled(p.Counted(elapsed), speed)
	slack := scaled(p.allowedOverrun(), speed)
	caughtUp := p.playTo(p.playhead+passed, more)

	// Virtual time waits for a machine that cannot keep up.
	lost := max(p.playhead-p.run.Next()-slack, 0)
	p.playhead -= lost
	p.slowness.add(passed, lost, 4*slack)

	p.expected = 0
	if caughtUp {
		p.expected = p.waitForPicture(speed)
	}
	return p.expected
}

func scaled(d time.Duration, factor float64) time.Duration { return time.Duration(float64(d) * factor) }

// waitForPicture returns the real time until the screen next changes.
func (p *Player) waitForPicture(speed float64) time.Duration {
	next := p.run.NextPicture(p.playhead)
	if p.LookingBack() > 0 {
		next = p.run.FrameAfter(p.playhead)
	}
	away := max(min(next, p.run.Setup().Duration)-p.playhead, 0)
	if away > longWait {
		p.version++
		return countdownTick
	}
	return time.Duration(float64(away)/speed) + 1 // rounded up
}

// Seek plays on to an instant of the virtual clock, unless more says no first.
func (p *Player) Seek(to time.Duration, more func() bool) { p.playTo(to, more) }

// playTo runs the frames that are due by an instant, and reports whether it ran them all.
func (p *Player) playTo(instant time.Duration, more func() bool) (caughtUp bool) {
	p.playhead = instant
	caughtUp = p.runFrames(instant, more)
	shown := p.run.LastPicture(min(instant, p.run.Next()-1))
	if shown != p.shown || !caughtUp {
		p.shown = shown
		p.version++
	}
	p.skipLongWait()
	return caughtUp
}

func (p *Player) runFrames(upTo time.Duration, more func() bool) (ranAll bool) {
	for p.run.Next() <= upTo && !p.run.Done() {
		if !p.run.Advance(upTo, more) {
			return false
		}
		if more != nil && !more() {
			return p.run.Next() > upTo
		}
	}
	return true
}

// Apply gives the run a command. Any command returns to the present first.
func (p *Player) Apply(command setup.Command) {
	p.playhead = max(p.playhead, p.run.Now())
	p.run.Apply(command, p.playhead)
	p.shown = max(p.shown, p.run.Now())
	if p.paused && p.run.Working() {
		p.stepping = true // the command shows only once the frame has ended
	}
	p.skipWait = command.Verb != setup.Stall
	p.skipLongWait()
}

// skipLongWait follows a command. A frame of the spiral can last minutes, and
// nobody should wait that out to see a cure.
func (p *Player) skipLongWait() {
	if !p.skipWait || p.run.Working() {
		return
	}
	p.skipWait = false
	if p.run.Next()-p.playhead > longWait {
		p.playhead = p.run.Next() - time.Millisecond
	}
}

// slowness measures how much virtual time has had to wait.
type slowness struct {
	wanted, lost time.Duration
	shortfall    float64 // lost over wanted, in the last full span
}

func (s *slowness) add(wanted, lost, span time.Duration) {
	s.wanted += wanted
	s.lost += lost
	if s.wanted > span {
		*s = slowness{shortfall: float64(s.lost) / float64(s.wanted)}
	}
}
