package timing

import "fixstep/world"

// Call is one thing that a loop did in a frame.
type Call struct {
	Kind     CallKind
	Seconds  float64   // the time that it read, kept, added, stepped or dropped
	Held     float64   // seconds not yet simulated, after a read, an add or a step
	From, To world.Vec // of a step: the watched body's place before and after
}

// CallKind says what a call did.
type CallKind int

// The calls, in the order of a frame.
const (
	CallRead CallKind = iota
	CallClamp
	CallAdd
	CallStep
	CallLimit // max-steps ended the frame while a step was still due
	CallDrop
)

// mostCalls keeps the log of a spiralling frame small.
const mostCalls = 200

// Log is the calls of a loop's latest frame, for the debugger. It never holds
// calls of another loop than the present one, nor a frame without its start.
type Log struct {
	on         bool
	calls      []Call
	stepLogged bool // the latest step found room
}

// Switch turns the log on or off.
func (l *Log) Switch(on bool) {
	l.on = on
	if !on {
		l.clear()
	}
}

// Calls returns the calls. They are valid until the loop next changes.
func (l *Log) Calls() []Call { return l.calls }

// NoteMove says where the latest step took the watched body.
func (l *Log) NoteMove(from, to world.Vec) {
	if l.stepLogged {
		step := &l.calls[len(l.calls)-1]
		step.From = from
		step.To = to
	}
}

func (l *Log) clear() {
	l.calls = l.calls[:0]
	l.stepLogged = false
}

func (l *Log) add(call Call) {
	frameStartSeen := len(l.calls) > 0 || call.Kind == CallRead
	if l.on && frameStartSeen {
		l.calls = append(l.calls, call)
	}
}

func (l *Log) addStep(step Call) {
	l.stepLogged = len(l.calls) > 0 && len(l.calls) < mostCalls
	if l.stepLogged {
		l.add(step)
	}
}
