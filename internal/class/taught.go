package class

import (
	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	"fixstep/internal/term/host"
)

// taught is the class as the teacher's session sees it. It is that session's host.Class.
type taught struct {
	desk       *desk
	invitation host.Invitation
}

func (t taught) Invitation() host.Invitation { return t.invitation }
func (t taught) Connected() int              { return ask(t.desk, (*room.Room).Connected) }
func (t taught) Overloaded() bool            { return ask(t.desk, (*room.Room).Overloaded) }
func (t taught) AskAgain() bool              { return ask(t.desk, (*room.Room).AskAgain) }
func (t taught) NewPollNumber() int          { return ask(t.desk, (*room.Room).NewPollNumber) }
func (t taught) Votes() host.Tally           { return ask(t.desk, (*room.Room).Tally) }
func (t taught) Trouble() error              { return ask(t.desk, (*room.Room).Trouble) }
func (t taught) Following() bool             { return ask(t.desk, (*room.Room).Class).Following }

func (t taught) SetFollowing(on bool) {
	t.desk.change(func(r *room.Room) { r.SetFollowing(on) })
}

func (t taught) Show(showing host.Showing) {
	t.desk.change(func(r *room.Room) { r.Show(showing) })
}

func (t taught) HandOut(handout host.Handout) error {
	if err := StudentLimits.Check(&handout.Setup); err != nil {
		return err
	}
	t.desk.change(func(r *room.Room) { r.HandOut(handout) })
	return nil
}

func (t taught) Students() []host.Student {
	return ask(t.desk, func(r *room.Room) []host.Student { return append(r.Students(), t.desk.commands.rows()...) })
}

func (t taught) SetRemoved(who host.Student, isRemoved bool) {
	t.desk.change(func(r *room.Room) {
		if who.IsCommand {
			t.desk.commands.stop(func(c command) bool { return c.id == who.ID })
		} else {
			r.SetRemoved(record.StudentID(who.ID), isRemoved)
		}
	})
}
