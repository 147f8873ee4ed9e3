package panels

import (
	"cmp"
	"fmt"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/internal/words"
	"fixstep/ui/internal/view"
)

// Badge is the row under the header that says what the class is doing.
type Badge struct {
	who        string
	state      string
	touchState string // takes the state's place on a screen that has no keys, unless it is empty
	small      string // all that a window too small for the picture shows, unless it is empty
	alarmed    bool
}

// OwnWork is where a student is in a lesson or game of their own.
type OwnWork struct {
	OnPage   bool // of a lesson
	TooLate  bool // they have seen the answer to the question that is open
	Asked    bool // a question is open
	Answered bool // they have answered one on this page, or in this game
}

// StudentBadge says who a student is, what is asked of them, and what became of their answer.
func StudentBadge(leader host.Leader, work OwnWork) Badge {
	if leader.Following() {
		return followerBadge(leader.Badge(), leader.Ballot())
	}
	badge := Badge{who: leader.Badge(), state: ownWorkState(leader.Receipt(), work)}
	badge.small = badge.who
	if work.OnPage && badge.state != "" {
		badge.small = badge.state
	}
	return badge
}

func followerBadge(who string, ballot host.Ballot) Badge {
	badge := Badge{who: who, small: who}
	badge.state = voteState(ballot, "press a digit to answer")
	badge.touchState = voteState(ballot, "choose an answer")
	if ballot.Choices > 0 || isUnsaved(ballot) || hasVerdict(ballot) {
		badge.small = badge.state
	}
	return badge
}

// AlarmBadge says who a student is, and what went wrong.
func AlarmBadge(leader host.Leader, state string) Badge {
	return Badge{who: leader.Badge(), state: state, small: state, alarmed: true}
}

func isUnsaved(ballot host.Ballot) bool { return ballot.Chosen > 0 && !ballot.Saved }

func hasVerdict(ballot host.Ballot) bool { return ballot.Chosen > 0 && ballot.Right > 0 }

func verdict(ballot host.Ballot) string {
	text := fmt.Sprintf("you answered %d: right", ballot.Chosen)
	if ballot.Chosen != ballot.Right {
		text = fmt.Sprintf("you answered %d: not right", ballot.Chosen)
	}
	switch {
	case ballot.TooLate:
		return text + ", not counted"
	case ballot.HasNewKey:
		return text + " by the new key"
	}
	return text
}

// voteState says what has become of a follower's vote, or else makes the request for one.
func voteState(ballot host.Ballot, request string) string {
	switch {
	case isUnsaved(ballot):
		return fmt.Sprintf("you answered %d: not saved yet", ballot.Chosen)
	case hasVerdict(ballot):
		return verdict(ballot)
	case ballot.TooLate && ballot.Chosen > 0:
		return fmt.Sprintf("%d not counted: you had seen the answer", ballot.Chosen)
	case ballot.Choices == 0 && ballot.Chosen > 0:
		return fmt.Sprintf("you answered %d; the vote has closed", ballot.Chosen)
	case ballot.Choices == 0:
		return "following the teacher"
	case ballot.Chosen > 0:
		return fmt.Sprintf("you answered %d: saved", ballot.Chosen)
	case ballot.TooLate:
		return "seen before: your vote will not count"
	case ballot.Round > 1:
		return request + " again"
	}
	return request
}

func ownWorkState(receipt host.Receipt, work OwnWork) string {
	switch {
	case receipt == host.Refused && work.Answered:
		return "NOT recorded: too many answers today"
	case receipt == host.TooLate && work.Answered:
		return "not counted: you had seen the answer"
	case work.TooLate:
		return "seen before: your answer will not count"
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
	badge := Badge{who: invitation.Command, state: words.Count(class.Connected(), "student")}
	if invitation.Code != "" {
		badge.who = "code " + invitation.Code + "   " + badge.who
	}
	if class.Following() {
		badge.state += " following"
	} else if class.Overloaded() {
		badge.state = "server busy: press " + keymap.Label(keys.Follow)
		badge.alarmed = true
	}
	if class.Trouble() != nil {
		badge.state = "votes NOT saved: see the log"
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
	rest := s.TextRight(row.Inset(1, 1), b.state, style)
	s.Text(rest, cells.Fit(b.who, rest.W-1), s.Theme.Quiet())
}

// DrawSmall fills the last row of a window that is too small for the picture. It shows
// what is asked of a student, or else how they can come back.
func (b Badge) DrawSmall(s view.Surface, row cells.Rect) {
	if b.small != "" {
		s.Fill(row, s.Theme.Plain())
		s.Fitted(row.Inset(1, 0), b.small, s.Theme.Accented())
	}
}

// TextForTouch returns the badge's state, in words for a screen that has no keys.
func (b Badge) TextForTouch() string { return cmp.Or(b.touchState, b.state) }
