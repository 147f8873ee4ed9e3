package panels

import (
	"fmt"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/internal/words"
	"fixstep/ui/internal/view"
)

// Badge is the row under the header that says what the class is doing.
type Badge struct {
	State string
	Idle  bool // the student has no question to answer, and no answer to wait for

	who     string
	alarmed bool
}

// OwnWork is where a student is in a lesson or game of their own.
type OwnWork struct {
	Asked    bool // a question is open
	Answered bool // they have answered one on this page, or in this game
}

// StudentBadge says who a student is, what is asked of them, and what became of their answer.
func StudentBadge(leader host.Leader, work OwnWork) Badge {
	if leader.Following() {
		ballot := leader.Ballot()
		idle := ballot.Choices == 0 && !isUnsaved(ballot)
		return Badge{who: leader.Badge(), State: voteState(ballot), Idle: idle}
	}
	state := ownWorkState(leader.Receipt(), work)
	return Badge{who: leader.Badge(), State: state, Idle: state == ""}
}

// AlarmBadge says who a student is, and what went wrong.
func AlarmBadge(leader host.Leader, state string) Badge {
	return Badge{who: leader.Badge(), State: state, alarmed: true}
}

func isUnsaved(ballot host.Ballot) bool { return ballot.Chosen > 0 && !ballot.Saved }

// PressADigit starts the state of a follower who has yet to vote.
const PressADigit = "press a digit to answer"

func voteState(ballot host.Ballot) string {
	switch {
	case isUnsaved(ballot):
		return fmt.Sprintf("you answered %d: not saved yet", ballot.Chosen)
	case ballot.Choices == 0 && ballot.Chosen > 0:
		return fmt.Sprintf("following; you last answered %d", ballot.Chosen)
	case ballot.Choices == 0:
		return "following the teacher"
	case ballot.Chosen > 0:
		return fmt.Sprintf("you answered %d: saved", ballot.Chosen)
	case ballot.Round > 1:
		return PressADigit + " again"
	}
	return PressADigit
}

func ownWorkState(receipt host.Receipt, work OwnWork) string {
	switch {
	case receipt == host.Refused && work.Answered:
		return "NOT recorded: too many answers today"
	case receipt == host.Waiting:
		return "answer not saved yet"
	case work.Answered && work.Asked:
		return "answer saved; the next is recorded too"
	case work.Answered:
		return "answer saved for the teacher"
	case work.Asked:
		return "your answer will be recorded"
	}
	return ""
}

// TeacherBadge says how to join, how many have, and any trouble.
func TeacherBadge(class host.Class, keymap keys.Map) Badge {
	invitation := class.Invitation()
	badge := Badge{who: invitation.Command, State: words.Count(class.Connected(), "student")}
	if invitation.Code != "" {
		badge.who = "code " + invitation.Code + "   " + badge.who
	}
	if class.Following() {
		badge.State += " following"
	} else if class.Overloaded() {
		badge.State = "server busy: press " + keymap.Label(keys.Follow)
		badge.alarmed = true
	}
	if class.Trouble() != nil {
		badge.State = "votes NOT saved: see the log"
		badge.alarmed = true
	}
	return badge
}

// Draw fills a row with the badge.
func (b Badge) Draw(s view.Surface, row cells.Rect) {
	style := s.Theme.Accented()
	if b.alarmed {
		style = s.Theme.Alarmed()
	}
	s.Fill(row, s.Theme.Plain())
	rest := s.TextRight(row.Inset(1, 1), b.State, style)
	s.Text(rest, cells.Fit(b.who, rest.W-1), s.Theme.Quiet())
}
