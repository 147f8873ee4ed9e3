package harness

import (
	"iter"
	"strconv"
	"strings"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/protocol"
	"fixstep/world"
)

// FakeProgram is a student's loop written in Go. It needs no process, and so no real time.
type FakeProgram struct {
	Hangs bool // it is Absent while this is set

	next  func() (protocol.Request, bool)
	yield func(protocol.Request) bool
	reply string
}

// NewFakeProgram runs a loop as a coroutine. Once the loop returns, the program is Absent.
func NewFakeProgram(loop func(*FakeProgram)) *FakeProgram {
	p := &FakeProgram{}
	p.next, _ = iter.Pull(func(yield func(protocol.Request) bool) {
		p.yield = yield
		loop(p)
	})
	return p
}

// Next is for lab.Program.
func (p *FakeProgram) Next() (protocol.Request, lab.Readiness) {
	if p.Hangs {
		return protocol.Request{}, lab.Absent
	}
	request, asks := p.next()
	if !asks {
		return request, lab.Absent
	}
	return request, lab.Asking
}

// Reply is for lab.Program.
func (p *FakeProgram) Reply(line string) { p.reply = line }

// Ask returns the numbers of the reply.
func (p *FakeProgram) Ask(request protocol.Request) (numbers []float64) {
	p.yield(request)
	for field := range strings.FieldsSeq(p.reply) {
		numbers = append(numbers, Must(strconv.ParseFloat(field, 64)))
	}
	return numbers
}

// Loop describes a student's answer. The zero value is right for exercises 1 to 6.
type Loop struct {
	Clamp      float64 // seconds; 0 for 0.25
	DTError    float64 // the share by which its dt is off
	DrawsLast  bool    // it does not blend
	StepAFrame bool
	Smears     bool // it ignores teleports
}

// Program returns the loop as a program.
func (l Loop) Program() *FakeProgram { return NewFakeProgram(l.run) }

func (l Loop) run(p *FakeProgram) {
	now := func() float64 { return p.Ask(protocol.Request{Kind: protocol.Now})[0] / 1e9 }
	dt := (1 + l.DTError) / p.Ask(protocol.Request{Kind: protocol.Hello})[0]
	motion := world.Motion{To: stateIn(p.Ask(protocol.Request{Kind: protocol.Body}))}
	motion.From = motion.To
	last := now()
	var held float64
	var jump bool
	for {
		jump = p.Ask(protocol.Request{Kind: protocol.Frame})[1] == 1 || jump
		held += min(now()-last, l.longestFrame())
		last = now()
		if l.StepAFrame {
			held = dt
		}
		for ; held >= dt-1e-9; held -= dt {
			body := p.Ask(protocol.Request{Kind: protocol.Step, DT: dt, Jump: jump})
			motion = world.Motion{From: motion.To, To: stateIn(body)}
			if teleported := body[6] == 1; teleported && !l.Smears {
				motion.From = motion.To
			}
			jump = false
		}
		p.Ask(protocol.Request{Kind: protocol.Draw, Pose: l.pose(&motion, held/dt)})
	}
}

func (l Loop) longestFrame() float64 {
	if l.Clamp == 0 {
		return 0.25
	}
	return l.Clamp
}

func (l Loop) pose(motion *world.Motion, alpha float64) world.Pose {
	if l.DrawsLast || l.StepAFrame {
		return motion.To.Pose
	}
	return motion.Interpolate(alpha)
}

func stateIn(body []float64) world.State {
	return world.State{Pose: world.Pose{Position: world.Vec{X: body[0], Y: body[1]}, Angle: body[2]}}
}
