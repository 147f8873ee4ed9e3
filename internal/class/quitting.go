package class

import (
	"fixstep/internal/cells"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui"
)

// askingConsole is the console on the server's own terminal. Quitting it ends the class, so it asks first.
type askingConsole struct {
	term.App
	class    *class
	question *ui.QuitQuestion
	events   uint64
}

// Console returns the teacher's visualizer for the server's own terminal.
// wake is signalled when the class changes, until release is called.
func (s *Server) Console(wake chan struct{}) (app term.App, release func()) {
	app, release = s.remoteConsole(wake)
	question := ui.NewQuitQuestion(s.options.Session.Keys)
	return &askingConsole{App: app, class: s.class, question: question}, release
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
