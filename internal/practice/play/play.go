// Package play is the driver's side of an exercise. It owns the student's process and hands over its
// requests, runs the checks in the background, and starts both again when a source file is saved.
package play

import (
	"context"
	"slices"
	"sync"

	"fixstep/internal/practice/exercise"
	"fixstep/internal/practice/judge"
	"fixstep/internal/practice/program"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/protocol"
	"fixstep/internal/term/host"
)

// Options says what to play.
type Options struct {
	Command  []string
	Exercise int // from 1
	Seed     uint64
	Wake     func() // the state has changed; it must not wait
}

// Exercise is a host.Exercise.
type Exercise struct {
	Options
	background sync.WaitGroup
	stopWatch  context.CancelFunc

	mutex      sync.Mutex // guards the fields below
	closed     bool
	current    *live // nil if the command could not start
	startErr   error
	asked      bool // it has made its first request
	taken      bool // and a run has it
	checks     []host.Check
	stopChecks context.CancelFunc
}

// Start starts the program and its checks. It fails only if the command cannot start. The caller must Close it.
func Start(options Options) (*Exercise, error) {
	e := &Exercise{Options: options, stopChecks: func() {}}
	files := newWatcher(filesOf(options.Command))
	e.Restart()
	if e.startErr != nil {
		return nil, e.startErr
	}
	e.CheckAgain()

	var ctx context.Context
	ctx, e.stopWatch = context.WithCancel(context.Background())
	e.background.Go(func() { e.watch(ctx, files) })
	return e, nil
}

func (e *Exercise) watch(ctx context.Context, files *watcher) {
	var shown []string
	everyTick(ctx, func() {
		if files.saved() {
			e.Restart()
			e.CheckAgain()
		}
		if output := e.State().Output; !slices.Equal(output, shown) { // the run may be paused
			shown = output
			e.Wake()
		}
	})
}

// Restart ends the program, and starts it afresh.
func (e *Exercise) Restart() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	defer e.Wake()
	e.endProgram()
	if e.closed {
		return
	}
	var started *program.Process
	started, e.startErr = program.Start(e.Command)
	if e.startErr != nil {
		return
	}
	current := &live{process: started}
	e.current = current
	e.background.Go(func() { e.noteStart(current, current.awaitStart()) })
}

func (e *Exercise) endProgram() {
	if old := e.current; old != nil {
		e.background.Go(old.Close)
	}
	e.current = nil
	e.asked = false
	e.taken = false
}

func (e *Exercise) noteStart(started *live, asked bool) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if started == e.current {
		e.asked = asked
		e.Wake()
	}
}

// TakeProgram returns the program once it has made its first request, and from then on nil.
func (e *Exercise) TakeProgram() lab.Program {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if !e.asked || e.taken {
		return nil
	}
	e.taken = true
	return e.current
}

// FailedToStart reports whether the newest program stopped before its first request.
func (e *Exercise) FailedToStart() bool {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.startErr != nil || e.current != nil && !e.asked && e.current.fault.Load() != nil
}

// State returns what the screen shows.
func (e *Exercise) State() host.ExerciseState {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	wording := exercise.All[e.Exercise-1]
	state := host.ExerciseState{
		Number:        e.Exercise,
		IsLast:        e.Exercise == len(exercise.All),
		Title:         wording.Title,
		Task:          wording.Task,
		SeesTeleports: slices.Contains(judge.Checks(e.Exercise), "teleport"),
		Checks:        slices.Clone(e.checks),
	}
	if e.startErr != nil {
		state.Fault = &host.Failure{Evidence: e.startErr.Error()}
	}
	if e.current != nil {
		state.Output = e.current.Output()
		state.Fault = failureOf(e.current.fault.Load())
		state.Starting = !e.asked && state.Fault == nil
	}
	return state
}

func failureOf(fault *protocol.Fault) *host.Failure {
	if fault == nil {
		return nil
	}
	return &host.Failure{
		Evidence:       fault.Evidence,
		Hint:           judge.HintFor(fault.Name),
		ExplainsItself: fault.Name == protocol.Ended,
	}
}

// Close ends every process, and waits for that.
func (e *Exercise) Close() {
	e.mutex.Lock()
	e.closed = true
	e.endProgram()
	e.stopChecks()
	e.mutex.Unlock()
	e.stopWatch()
	e.background.Wait()
}
