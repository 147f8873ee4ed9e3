package protocol

import "time"

// What a program is allowed.
const (
	StartTime        = 10 * time.Second // until its first request
	FrameTime        = 5 * time.Second
	RequestsInAFrame = 10_000
)

// FaultName says how a program failed to hold up its end.
type FaultName string

// The faults.
const (
	Silent         FaultName = "silent" // it never asked anything
	Stuck          FaultName = "stuck"  // a frame took too long
	Ended          FaultName = "ended"
	BadRequest     FaultName = "bad-request"
	BadNumber      FaultName = "bad-number"
	Runaway        FaultName = "runaway"          // its steps never stop
	NeverEndsFrame FaultName = "never-ends-frame" // it asks without end, but not for steps
)

// Fault is why a program cannot go on.
type Fault struct {
	Name     FaultName
	Evidence string // safe to show
}

func (f *Fault) Error() string { return f.Evidence }
