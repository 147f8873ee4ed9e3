package marks

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/files/text"
)

const studentColumns = "name answered first_right last_right " +
	"votes_answered votes_first_right votes_last_right own_answered own_first_right own_last_right " +
	"polls game_answers game_right classes first_seen last_seen on_roster"

// ByStudent returns a header, then a row for each student, in the order of their names.
func (r *Report) ByStudent() [][]string {
	rows := [][]string{strings.Fields(studentColumns)}
	for _, key := range slices.Sorted(maps.Keys(r.students)) {
		rows = append(rows, r.studentRow(r.students[key]))
	}
	return rows
}

func (r *Report) studentRow(s *student) []string {
	var all, votes, ownWork score
	polls := 0
	for q, h := range s.histories {
		switch q.category {
		case marked:
			all.add(s.countingSkips(q, h.all))
			votes.add(h.votes)
			ownWork.add(s.countingSkips(q, h.ownWork))
		case poll:
			polls++
		case game: // every answer counts, below
		}
	}
	gameRight := 0
	for _, right := range s.gameAnswers {
		if right {
			gameRight++
		}
	}
	return slices.Concat(
		[]string{text.Protect(s.name)},
		all.fields(),
		votes.fields(),
		ownWork.fields(),
		numbers(polls, len(s.gameAnswers), gameRight, len(s.meetings)),
		[]string{formatSeen(s.firstSeen), formatSeen(s.lastSeen), r.onRosterField(s)},
	)
}

func (s *score) fields() []string { return numbers(s.answered, s.firstRight, s.lastRight) }

func numbers(values ...int) []string {
	fields := make([]string, len(values))
	for i, value := range values {
		fields[i] = strconv.Itoa(value)
	}
	return fields
}

// formatSeen gives the classroom's own time of day, in a form that spreadsheets take as a date.
func formatSeen(when time.Time) string {
	if when.IsZero() {
		return ""
	}
	return when.Format(time.DateTime)
}

func (r *Report) onRosterField(s *student) string {
	switch {
	case !r.hasRoster:
		return ""
	case s.onRoster:
		return "yes"
	}
	return "no"
}
