package play

import (
	"fmt"
	"sync/atomic"
	"time"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/protocol"
)

const (
	// moment is the longest that Next waits, so that keys are answered between any two requests.
	moment = 2 * time.Millisecond
	// patience is how long a frame holds the other lane up.
	patience = 150 * time.Millisecond
	// longestGap is the most time between two calls that counts against a program. The user may have paused.
	longestGap = time.Second
)

// process is a *program.Process, or a test's stand-in.
type process interface {
	Requests() <-chan protocol.Request
	Reply(line string)
	Fault() *protocol.Fault
	Output() []string
	Close()
}

// live is a program as its lane meets it: a lab.Program, held to the protocol's limits.
type live struct {
	process
	first *protocol.Request // taken while waiting for it to start
	fault atomic.Pointer[protocol.Fault]

	// These count from the start of its frame.
	requests, steps int
	waited          time.Duration
	countedUpTo     time.Time
}

// awaitStart reports whether the program makes a first request in time.
func (l *live) awaitStart() bool {
	select {
	case request, open := <-l.Requests():
		if !open {
			l.stop(l.Fault())
			return false
		}
		l.first = &request
		return true
	case <-time.After(protocol.StartTime):
		l.stopWith(protocol.Silent, "it asked nothing in %v", protocol.StartTime)
		return false
	}
}

// Next is for lab.Program.
func (l *live) Next() (protocol.Request, lab.Readiness) {
	if l.fault.Load() != nil {
		return protocol.Request{}, lab.Absent
	}
	if first := l.first; first != nil {
		l.first = nil
		return l.count(*first)
	}
	select {
	case request, open := <-l.Requests():
		if !open {
			l.stop(l.Fault())
			return request, lab.Absent
		}
		return l.count(request)
	case <-time.After(moment):
		return protocol.Request{}, l.countWait()
	}
}

// Reply is for lab.Program.
func (l *live) Reply(line string) {
	l.countedUpTo = time.Now()
	l.process.Reply(line)
}

func (l *live) count(request protocol.Request) (protocol.Request, lab.Readiness) {
	l.requests++
	switch request.Kind {
	case protocol.Frame:
		l.requests = 0
		l.steps = 0
		l.waited = 0
	case protocol.Step:
		l.steps++
	}
	if l.requests <= protocol.RequestsInAFrame {
		return request, lab.Asking
	}
	const fewSteps = protocol.RequestsInAFrame / 10
	if l.steps > fewSteps {
		l.stopWith(protocol.Runaway, "one frame took %d steps, and had not ended", l.steps)
	} else {
		l.stopWith(protocol.NeverEndsFrame, "one frame made %d requests, and had not ended", protocol.RequestsInAFrame)
	}
	return protocol.Request{}, lab.Absent
}

func (l *live) countWait() lab.Readiness {
	now := time.Now()
	l.waited += min(now.Sub(l.countedUpTo), longestGap)
	l.countedUpTo = now
	if l.waited < patience {
		return lab.Working
	}
	if l.waited > protocol.FrameTime {
		l.stopWith(protocol.Stuck, "a frame had not ended after %v", protocol.FrameTime)
	}
	return lab.Absent
}

func (l *live) stopWith(name protocol.FaultName, format string, values ...any) {
	l.stop(&protocol.Fault{Name: name, Evidence: fmt.Sprintf(format, values...)})
}

func (l *live) stop(fault *protocol.Fault) {
	l.fault.Store(fault)
	l.Close()
}
