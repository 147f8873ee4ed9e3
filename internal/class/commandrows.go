package class

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fixstep/internal/class/access"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

// maxShownCommand is how much of a command the teacher's list and the log show.
const maxShownCommand = 80

var errCommandStopped = errors.New("the teacher has stopped this command")

// commandRow is a command under way, such as a trace. It takes a place, so the teacher must see it.
type commandRow struct {
	name    string // on the teacher's list, where no other row has it
	student string
	command string
	end     context.CancelCauseFunc
}

// ListCommand has a command on the teacher's list and in the log, until it is finished.
func (s *Server) ListCommand(command access.Command) (finish func(status int), err error) {
	student, err := s.class.nameOf(command.Login.ResumeCode, command.User)
	if err != nil {
		return nil, err
	}
	shown := words.Shorten(words.OneLine(command.Line), maxShownCommand)
	row := &commandRow{student: student, command: shown, end: command.Conn.End}
	s.class.addCommand(row)
	s.Log().Printf("%q started %q from %s", student, shown, command.Conn.RemoteAddr())
	return func(status int) {
		s.class.dropCommand(row)
		s.Log().Printf("%q ended %q with the status %d", student, shown, status)
	}, nil
}

// nameOf says who has logged in: the owner of the code, or else whoever they say that they are.
func (c *class) nameOf(resumeCode, user string) (string, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if owner := c.findSeatLocked(resumeCode); owner != nil {
		return owner.name, nil
	}
	if c.hasRoster { // the code was right, so its seat has been taken away
		return "", access.ErrRemoved
	}
	return tidyName(user), nil
}

func (c *class) addCommand(row *commandRow) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	row.name = row.student + " (command)"
	for number := 2; c.hasNameLocked(row.name); number++ {
		row.name = fmt.Sprintf("%s (command %d)", row.student, number)
	}
	c.commands = append(c.commands, row)
	c.wakeTeacherLocked()
}

func (c *class) dropCommand(row *commandRow) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.commands = without(c.commands, row)
	c.wakeTeacherLocked()
}

// commandRowsLocked returns the rows of the teacher's list for the commands under way.
func (c *class) commandRowsLocked() []host.Student {
	rows := make([]host.Student, len(c.commands))
	for i, row := range c.commands {
		rows[i] = host.Student{Name: row.name, LookingAt: row.command, Present: true}
	}
	return rows
}

// stopCommandsLocked ends the command that has a row's name, or all those of the student who has.
func (c *class) stopCommandsLocked(name string) {
	for _, row := range slices.Clone(c.commands) {
		if row.name == name || row.student == name {
			row.end(errCommandStopped)
			c.commands = without(c.commands, row)
		}
	}
	c.wakeTeacherLocked()
}
