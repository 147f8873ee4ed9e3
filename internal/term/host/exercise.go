package host

import (
	"errors"

	"fixstep/internal/sim/lab"
)

// ErrNotRecordable says why an exercise has no recording.
var ErrNotRecordable = errors.New("your own loop cannot be recorded: a replay would have to run your program, " +
	"and no stored file may name a command")

// Exercise is a student's own program and its checks, which the driver runs.
// No method waits for them. The driver wakes the screen when the state changes.
type Exercise interface {
	State() ExerciseState
	// TakeProgram returns a program that has started and made its first request, once, and otherwise nil.
	TakeProgram() lab.Program
	// FailedToStart reports whether the newest program stopped before its first request.
	FailedToStart() bool
	// Restart ends the program, and starts it afresh.
	Restart()
	// CheckAgain forgets the checks' results, and runs them afresh.
	CheckAgain()
}

// ExerciseState is all that the screen shows of an exercise. Its texts are safe to show.
type ExerciseState struct {
	Number        int
	IsLast        bool
	Title, Task   string
	SeesTeleports bool

	Checks   []Check
	Starting bool
	Fault    *Failure // of the program on screen, if it has stopped
	Output   []string // the tail of its own prints
}

// Check is one of an exercise's checks.
type Check struct {
	Name    string
	Verdict Verdict
	Failure Failure
}

// Verdict is how a check has come out.
type Verdict int

// The verdicts.
const (
	Pending Verdict = iota
	Passed
	Failed
	Skipped
)

// Failure is what went wrong. The mistake and its hint are empty unless a known one fits.
type Failure struct {
	Evidence, Mistake, Hint string
	Output                  []string // of a program that crashed
	ExplainsItself          bool     // it crashed, so its last prints say more than the hint
}
