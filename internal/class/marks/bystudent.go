package marks

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
	"fixstep/internal/files/text"
)

const studentColumns = "name answered first_right last_right " +
	"votes_answered votes_first_right votes_last_right own_answered own_first_right own_last_right " +
	"polls game_answers game_right classes first_seen last_seen on_roster id"

// ByStudent returns a header, then a row for each student who answered or is on the roster, in the order of names.
func (r *Report) ByStudent() iter.Seq[[]string] {
	rows := [][]string{strings.Fields(studentColumns)}
	hasRoster := slices.ContainsFunc(r.rows.Students, func(s record.Student) bool { return s.IsListed })
	for _, s := range r.sortedStudents() {
		if s.IsListed || s.first != nil {
			rows = append(rows, r.studentRow(s, hasRoster))
		}
	}
	return slices.Values(rows)
}

func (r *Report) sortedStudents() []*student {
	keys := map[*student]string{}
	for _, s := range r.students {
		keys[s] = roster.Key(s.Name)
	}
	return slices.SortedFunc(maps.Keys(keys), func(a, b *student) int {
		return cmp.Or(cmp.Compare(keys[a], keys[b]), cmp.Compare(a.ID, b.ID))
	})
}

func (r *Report) studentRow(s *student, hasRoster bool) []string {
	var all, votes, ownWork score
	polls := 0
	for id, h := range s.histories {
		question := r.catalog.Question(id)
		polls += oneIf(question.Key == record.NoKey)
		if question.IsMarked() {
			all.add(question, h.all)
			votes.add(question, h.votes)
			ownWork.add(question, h.ownWork)
		}
	}
	onRoster := ""
	if hasRoster {
		onRoster = yesOrNo(s.IsListed)
	}
	return slices.Concat(
		[]string{text.Protect(s.Name)},
		all.fields(),
		votes.fields(),
		ownWork.fields(),
		numbers(polls, s.games.answered, s.games.right, len(s.meetings)),
		[]string{timeOf(s.first), timeOf(s.last), onRoster, text.Protect(s.SchoolID)},
	)
}

func yesOrNo(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}

// timeOf gives the classroom's own time of day, in a form that spreadsheets take as a date.
func timeOf(event *record.Event) string {
	if event == nil {
		return ""
	}
	return event.Time().Format(time.DateTime)
}
