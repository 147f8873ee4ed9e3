package bars

import (
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/words"
	"fixstep/ui/internal/draw"
)

// Badge is the row under the header that says what the class is doing.
type Badge struct{ who, state string }

// StudentBadge says who a student is, and what is asked of them.
func StudentBadge(leader host.Leader) Badge {
	badge := Badge{who: leader.Badge()}
	if !leader.Following() {
		return badge
	}
	choices, chosen := leader.Ballot()
	switch {
	case chosen > 0:
		badge.state = "you answered " + strconv.Itoa(chosen)
	case choices > 0:
		badge.state = "press a digit to answer"
	default:
		badge.state = "following the teacher"
	}
	return badge
}

// TeacherBadge says how to join, and how many have.
func TeacherBadge(class host.Class) Badge {
	present := 0
	for _, student := range class.Roster() {
		if student.Present {
			present++
		}
	}
	invitation := class.Invitation()
	badge := Badge{who: "code " + invitation.Code + "   " + invitation.Command, state: words.Count(present, "student")}
	if class.Following() {
		badge.state += " following"
	}
	return badge
}

// Draw fills a row with the badge.
func (b Badge) Draw(s draw.Surface, row cells.Rect) {
	s.Fill(row, s.Theme.Plain())
	rest := s.TextRight(row.Inset(1, 1), b.state, s.Theme.Accented())
	s.Text(rest, cells.Fit(b.who, rest.W-1), s.Theme.Quiet())
}
