package class

import (
	"context"
	"errors"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui"
)

// askingConsole is the console on the server's own terminal. Quitting it ends the class, so it asks first.
type askingConsole struct {
	term.App
	class    host.Class
	question *ui.QuitQuestion
	events   uint64
}

// ShowConsole shows the teacher's screen on this process's terminal. If the teacher quits, that ends the class.
func (s *Server) ShowConsole(ctx context.Context, mode cells.Mode) (err error) {
	wake := make(chan struct{}, 1)
	app, release := s.console(wake)
	defer release()
	shown := func() { err = term.ShowWithoutSuspending(ctx, app, mode, wake) }
	if survived := access.Survive(s.Log(), "the teacher's terminal", shown); !survived {
		return errKeepsFailing
	}
	if err == nil {
		s.EndClass()
	}
	return err
}

// OnlyConsoleFailed reports whether an error of ShowConsole is no reason to stop serving.
func OnlyConsoleFailed(err error) bool { return errors.Is(err, errKeepsFailing) }

// console returns the teacher's visualizer for the server's own terminal.
func (s *Server) console(wake chan struct{}) (app term.App, release func()) {
	shared := s.teacher.NewConsole(wake)
	question := ui.NewQuitQuestion(s.options.Session.Keys)
	return &askingConsole{App: shared, class: s.taught, question: question}, shared.Close
}

func (c *askingConsole) Handle(event keys.Event) host.Request {
	c.events++
	if c.question.IsOpen() {
		if confirmed := c.question.Handle(event); confirmed {
			return host.Quit
		}
		return host.Nothing
	}
	request := c.App.Handle(event)
	if request == host.Quit {
		c.question.Open(c.class.Connected)
		return host.Nothing
	}
	return request
}

func (c *askingConsole) Version() uint64 { return c.App.Version() + c.events }

func (c *askingConsole) Draw(grid *cells.Grid, link host.Link) {
	c.App.Draw(grid, link) // which also chooses the grid's colours
	if c.question.IsOpen() {
		c.question.Draw(grid)
	}
}
