package class

import (
	"context"
	"errors"
	"slices"

	"fixstep/internal/class/access"
	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

var errCommandStopped = errors.New("the teacher has stopped this command")

// commands is those under way, such as traces. Each takes a place, so the teacher must see it.
type commands struct {
	list   []command
	lastID int64
}

type command struct {
	id      int64
	student record.StudentID // 0 for someone who only knew the class code
	name    string
	line    string
	end     context.CancelCauseFunc
}

func (c *commands) add(added command) (id int64) {
	c.lastID++
	added.id = c.lastID
	c.list = append(c.list, added)
	return added.id
}

func (c *commands) drop(id int64) {
	c.list = slices.DeleteFunc(c.list, func(other command) bool { return other.id == id })
}

func (c *commands) stop(isMeant func(command) bool) {
	for _, running := range c.list {
		if isMeant(running) {
			running.end(errCommandStopped)
		}
	}
	c.list = slices.DeleteFunc(c.list, isMeant)
}

// rows returns their rows on the teacher's list.
func (c *commands) rows() (rows []host.Student) {
	for _, running := range c.list {
		name := running.name + " (command)"
		rows = append(rows,
			host.Student{ID: running.id, IsCommand: true, Name: name, LookingAt: running.line, Present: true})
	}
	return rows
}

// ListCommand has a command on the teacher's list and in the log, until it is finished.
func (s *Server) ListCommand(asked access.Command) (finish func(status int), err error) {
	const longestShown = 80
	line := words.Shorten(words.OneLine(asked.Line), longestShown)
	member := room.Member{Name: room.TidyName(asked.User)}
	var id int64
	s.desk.change(func(r *room.Room) {
		if asked.Login.ResumeCode != "" {
			member, err = r.OwnerOf(asked.Login.ResumeCode)
		}
		if err == nil {
			id = s.desk.commands.add(command{student: member.ID, name: member.Name, line: line, end: asked.Conn.End})
		}
	})
	if err != nil {
		return nil, err
	}
	term.Nudge(s.desk.classChanged)
	s.Log().Printf("%q started %q from %s", member.Name, line, asked.Conn.RemoteAddr())
	return func(status int) {
		s.desk.change(func(*room.Room) { s.desk.commands.drop(id) })
		term.Nudge(s.desk.classChanged)
		s.Log().Printf("%q ended %q with the status %d", member.Name, line, status)
	}, nil
}
