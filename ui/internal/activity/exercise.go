package activity

import (
	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/term/host"
	"fixstep/loop"
	"fixstep/ui/internal/view"
)

// Exercise keeps a student's program and the run on screen in step with each other.
type Exercise struct {
	driver host.Exercise

	// The program was started for these. It reads the rate once, and knows only one world.
	run     *lab.Run
	physics loop.Rate

	playing bool // the run has a program, whose figures are on screen
}

func startExercise(c Controls, driver host.Exercise) *Exercise {
	c.ChoosePanel(content.NoPanel) // or a jump or a stall would take the lanes' rows
	e := &Exercise{driver: driver}
	e.noteRun(c)
	return e
}

func (e *Exercise) noteRun(c Controls) {
	e.run = c.Run()
	e.physics = c.Run().Settings().Physics
}

// AfterPlaying starts both lanes together once the program is ready, and restarts it when its run has changed.
func (e *Exercise) AfterPlaying(c Controls) {
	if program := e.driver.TakeProgram(); program != nil {
		c.StartWith(lab.Student{Program: program, SeesTeleports: e.driver.State().SeesTeleports})
		e.playing = true
		e.noteRun(c)
		return
	}
	if c.Run() != e.run || c.Run().Settings().Physics != e.physics {
		e.driver.Restart()
		e.noteRun(c)
	}
	if e.playing && e.driver.FailedToStart() { // the figures are those of the program before it
		c.StartWith(lab.Student{})
		e.playing = false
		e.noteRun(c)
	}
}

// Proceed runs the program and its checks again.
func (e *Exercise) Proceed(Controls) (done bool) {
	e.driver.Restart()
	e.driver.CheckAgain()
	return false
}

// Choices is 0: an exercise asks no questions.
func (*Exercise) Choices(Controls) int { return 0 }

// Answer is never called.
func (*Exercise) Answer(Controls, int) *host.OwnAnswer { return nil }

// Secrecy is none.
func (*Exercise) Secrecy() view.Secrecy { return view.Secrecy{} }
