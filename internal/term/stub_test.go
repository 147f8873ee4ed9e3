package term

import (
	"bytes"
	"context"
	"io"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

const stubTitle = "picture #"

// stubApp takes virtual time over its work, and notes what the driver gives it.
// Ctrl-C quits it, and Space pauses it.
type stubApp struct {
	period      time.Duration // between pictures; 0 for a paused run
	advanceCost time.Duration
	eventCost   time.Duration
	endless     bool          // Advance works for as long as it may
	duration    time.Duration // 0 for no end

	paused   bool
	version  uint64
	elapsed  time.Duration
	worked   time.Duration
	advances int
	events   []keys.Event
	size     cells.Rect
	link     host.Link
	drawn    uint64 // the version
}

func (a *stubApp) work(cost time.Duration) {
	time.Sleep(cost)
	a.worked += cost
}

func (a *stubApp) Handle(event keys.Event) host.Request {
	a.work(a.eventCost)
	a.events = append(a.events, event)
	switch event.Key {
	case keys.CtrlC:
		return host.Quit
	case keys.Space:
		a.paused = !a.paused
	case keys.CtrlL:
		a.version++
		return host.Repaint
	}
	return host.Nothing
}

func (a *stubApp) Advance(elapsed time.Duration, more func() bool) time.Duration {
	a.advances++
	a.elapsed += elapsed
	a.work(a.advanceCost)
	const giveUp = time.Minute // so that a test fails, and does not hang
	for a.endless && more() && a.worked < giveUp {
		a.work(time.Millisecond)
	}
	if a.period == 0 || a.paused {
		return setup.Forever
	}
	a.version = uint64(a.elapsed / a.period)
	return a.period - a.elapsed%a.period
}

func (a *stubApp) Draw(grid *cells.Grid, link host.Link) {
	a.size = grid.Bounds()
	a.link = link
	a.drawn = a.version
	grid.Mode = link.Mode
	grid.Fill(grid.Bounds(), cells.Style{})
	grid.Text(grid.Bounds(), stubTitle+strconv.FormatUint(a.version, 10), cells.Style{})
}

func (a *stubApp) Version() uint64 { return a.version }

func (a *stubApp) Finished() bool { return a.duration > 0 && a.elapsed >= a.duration }

// stubTerminal has no emulator. It keeps what it is sent, and may answer status queries.
type stubTerminal struct {
	width, height int
	mode          cells.Mode
	share         float64
	answerDelay   time.Duration // 0 for a terminal that never answers
	lastAnswer    int           // it answers no more queries than this; 0 for all
	echoes        bool          // the far machine answers at once, as an SSH client does
	stalled       bool          // writing blocks for an hour
	broken        bool          // writing fails

	input    chan []byte
	wire     chan struct{} // full while something is being sent
	wake     chan struct{}
	reports  []host.Link
	received bytes.Buffer
	queries  int
	probes   []time.Time // of the queries with no frame
}

func (s *stubTerminal) Write(p []byte) (int, error) {
	if s.stalled {
		time.Sleep(time.Hour)
	}
	if s.stalled || s.broken {
		return 0, io.ErrClosedPipe
	}
	if bytes.HasSuffix(p, []byte(statusQuery)) {
		s.answer()
	}
	if !bytes.Contains(p, []byte(endFrame)) {
		s.probes = append(s.probes, time.Now())
	}
	return s.received.Write(p)
}

func (s *stubTerminal) answer() {
	s.queries++
	hasStopped := s.lastAnswer > 0 && s.queries > s.lastAnswer
	if s.answerDelay > 0 && !hasStopped {
		time.AfterFunc(s.answerDelay, func() { s.send("\x1b[0n") })
	}
}

func (s *stubTerminal) send(chunks ...string) {
	s.wire <- struct{}{}
	defer func() { <-s.wire }()
	for _, chunk := range chunks {
		s.input <- []byte(chunk)
	}
}

// sendCut stalls the link in the middle of a key. Answers wait behind it, as they would on a real one.
func (s *stubTerminal) sendCut(head string, stall time.Duration, tail string) {
	s.wire <- struct{}{}
	defer func() { <-s.wire }()
	s.input <- []byte(head)
	time.Sleep(stall)
	s.input <- []byte(tail)
}

func (s *stubTerminal) count(text string) int { return bytes.Count(s.received.Bytes(), []byte(text)) }

// outcome is how a call of Drive ended.
type outcome struct {
	err    error // context.DeadlineExceeded if it ran for all of its time
	took   time.Duration
	unread int // chunks of input, by the time that all answers had come
}

// driveFor drives an App for a span of virtual time, while user, if given, acts on the terminal.
func driveFor(t *testing.T, span time.Duration, app App, stub *stubTerminal, user func()) (result outcome) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		stub.input = make(chan []byte, 1000)
		stub.wire = make(chan struct{}, 1)
		stub.wake = make(chan struct{}, 1)
		// Timers that are due at one instant fire in any order, so the end keeps clear of a frame's.
		ctx, cancel := context.WithTimeout(t.Context(), span-time.Nanosecond)
		defer cancel()
		if user != nil {
			go user()
		}
		var echo func() error
		if stub.echoes {
			echo = func() error { return nil }
		}
		start := time.Now()
		_, result.err = Serve(ctx, app, Served{
			Terminal: Terminal{
				Input:   stub.input,
				Output:  stub,
				Encoder: &cells.Encoder{},
				Mode:    stub.mode,
				Size:    func() (int, int) { return stub.width, stub.height },
				Wake:    stub.wake,
				Report:  func(link host.Link) { stub.reports = append(stub.reports, link) },
			},
			Echo:  echo,
			Share: stub.share,
		})
		result.took = time.Since(start)
		time.Sleep(2 * time.Hour) // lets a stalled write end
		result.unread = len(stub.input)
	})
	return result
}
