package classroom

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fixstep/internal/host"
	"fixstep/internal/words"
)

// maxShownCommand is how much of a command the roster and the log show.
const maxShownCommand = 80

var errCommandStopped = errors.New("the teacher has stopped this command")

// commandRow is a command under way, such as a trace. It takes a place, so the teacher must see it.
type commandRow struct {
	name    string // on the roster, where no other row has it
	student string
	command string
	end     context.CancelCauseFunc
}

// runListed runs a command, and has it on the roster and in the log.
func (s *sshSession) runListed(command string, run func() (status int)) (status int) {
	student, err := s.server.class.nameOf(s.resumeCode(), s.login.User())
	if err != nil {
		s.tell(err.Error())
		return statusFailed
	}
	row := &commandRow{student: student, command: words.Shorten(words.OneLine(command), maxShownCommand), end: s.end}
	s.server.class.addCommand(row)
	defer s.server.class.dropCommand(row)

	s.server.options.Log.Printf("%q started %q from %s", student, row.command, s.conn.RemoteAddr())
	status = run()
	s.server.options.Log.Printf("%q ended %q with the status %d", student, row.command, status)
	return status
}

// nameOf says who has logged in: the owner of the code, or else whoever the SSH user name says.
func (c *class) nameOf(resumeCode, user string) (string, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if owner := c.findSeatLocked(resumeCode); owner != nil {
		return owner.name, nil
	}
	if c.hasRoster { // the code was right, so its seat has been taken away
		return "", errRemoved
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

// commandRowsLocked returns the roster's rows for the commands under way.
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
