package class

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/follow"
	"fixstep/internal/class/marks"
	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// leader is the class as one student's session sees it. It is that session's host.Leader.
// It keeps a copy of what the room tells the student, so that a frame takes no lock.
type leader struct {
	desk    *desk
	member  room.Member
	view    room.View
	changes uint64 // of the view

	// These go with the student's connection.
	occupant *occupant
	frames   *follow.Viewer
}

// refresh takes a new copy, if the room has said that there is something new.
func (l *leader) refresh() {
	if !l.occupant.isStale.Swap(false) {
		return
	}
	view := ask(l.desk, func(r *room.Room) room.View { return r.ViewFor(l.member.ID) })
	if view != l.view {
		l.view = view
		l.changes++
	}
	if !view.Following {
		l.frames.Stop()
	}
}

func (l *leader) Badge() string {
	if l.member.ResumeCode == "" {
		return l.view.Name
	}
	return "resume code " + l.member.ResumeCode + "   " + l.view.Name
}

func (l *leader) Following() bool              { return l.view.Following }
func (l *leader) Ballot() host.Ballot          { return l.view.Ballot }
func (l *leader) Receipt() host.Receipt        { return l.view.Receipt }
func (l *leader) Version() uint64              { return l.changes + l.frames.Version() }
func (l *leader) Advance() time.Duration       { return l.frames.Advance() }
func (l *leader) RunText() host.RunText        { return l.frames.Words() }
func (l *leader) Draw(grid *cells.Grid)        { l.frames.Draw(grid, false) }
func (l *leader) DrawPicture(grid *cells.Grid) { l.frames.Draw(grid, true) }

func (l *leader) Meaning() host.Meaning { return l.frames.Meaning() }

func (l *leader) Vote(choice int) error {
	defer l.refresh()
	return ask(l.desk, func(r *room.Room) error { return r.Vote(l.member.ID, choice) })
}

func (l *leader) Record(answer host.OwnAnswer) {
	defer l.refresh()
	l.desk.change(func(r *room.Room) { r.Record(l.member.ID, answer) })
}

func (l *leader) IsTooLateFor(question *host.Question) bool {
	return ask(l.desk, func(r *room.Room) bool { return r.IsTooLateFor(l.member.ID, question) })
}

// ScoreIn works the score out as a report does, so that the two agree.
func (l *leader) ScoreIn(lesson *content.Lesson) host.Score {
	var rows record.Rows
	var id record.LessonID
	l.desk.change(func(r *room.Room) { rows, id = r.RecordOf(l.member.ID, lesson) })
	return marks.New(rows, marks.Scope{}).Score(l.member.ID, id)
}
