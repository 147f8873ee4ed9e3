package class

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"fixstep/internal/class/marks"
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

// maxRounds bounds what one mistyped row of votes.csv can add to a tally.
const maxRounds = 1000

// recount brings a saved class's tallies up to date from votes.csv.
// A vote is shown as saved once it is there, and class.json may have been written a moment before.
type recount struct {
	saved   *savedClass
	library *content.Library
	codes   map[string]string // each seat's resume code, by name
	rows    map[ballotKey]int // how many have been read for each ballot
}

type ballotKey struct {
	lesson, question string
	round            int
	voter            string
}

// recountVotes changes nothing if there is no votes.csv. codes are the personal ones, if there is a roster.
func recountVotes(saved *savedClass, options Options, codes map[string]string) error {
	path := filepath.Join(options.State, marks.FileName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	r := &recount{
		saved:   saved,
		library: options.Session.Library,
		codes:   map[string]string{},
		rows:    map[ballotKey]int{},
	}
	for i, stored := range saved.Polls.Tallies {
		saved.Polls.Tallies[i] = *stored.clone() // which mends a round that is missing
	}
	maps.Copy(r.codes, codes)
	for _, seat := range saved.Seats {
		r.codes[seat.Name] = seat.ResumeCode
	}
	_, err := marks.Read(path, r.add) // `report` tells of the rows that cannot be read
	return err
}

func (r *recount) add(row marks.Answer) {
	if row.Class != r.saved.ID || row.Kind != marks.Vote || r.wasWithdrawn(row) {
		return
	}
	t := r.tallyFor(row)
	if t == nil || row.Round < 1 || row.Round > maxRounds {
		return
	}
	for len(t.Rounds) < row.Round {
		t.Rounds = append(t.Rounds, round{})
	}
	ballots := t.Rounds[row.Round-1]
	voter := r.voterOf(row, ballots)
	key := ballotKey{lesson: row.Lesson, question: row.Question, round: row.Round, voter: voter}
	r.rows[key]++

	// class.json may hold a later choice that was still waiting for the disk. That is written after the restart.
	known := ballots[voter]
	isWaiting := !known.Saved && known.Votes > r.rows[key] && !row.Time.After(known.Time)
	if !isWaiting {
		votes := max(known.Votes, r.rows[key])
		ballots[voter] = ballot{Name: row.Name, Time: row.Time, Chosen: row.Choice, Votes: votes, Saved: true}
	}
}

// wasWithdrawn reports whether the teacher removed the student after this vote.
func (r *recount) wasWithdrawn(row marks.Answer) bool {
	return slices.ContainsFunc(r.saved.Removed, func(removed removal) bool {
		return removed.Name == row.Name && !row.Time.After(removed.Time)
	})
}

// voterOf finds whose ballot a row is. A name passes to another student once its seat has expired.
func (r *recount) voterOf(row marks.Answer, ballots round) string {
	var earliest string
	for voter, cast := range ballots {
		castSince := cast.Name == row.Name && !cast.Time.Before(row.Time)
		if castSince && (earliest == "" || cast.Time.Before(ballots[earliest].Time)) {
			earliest = voter
		}
	}
	if earliest != "" {
		return earliest
	}
	if code, hasSeat := r.codes[row.Name]; hasSeat {
		return code
	}
	return "no seat: " + row.Name
}

// tallyFor starts a tally for a question that was asked after class.json was written. It is nil if no lesson has it.
func (r *recount) tallyFor(row marks.Answer) *tally {
	tallies := &r.saved.Polls.Tallies
	for i := range *tallies {
		if known := &(*tallies)[i]; isAnswerTo(row, &known.Question) {
			return known
		}
	}
	for _, lesson := range r.library.Lessons {
		for index := range lesson.Pages {
			if question := host.QuestionOn(lesson, index); isAnswerTo(row, question) {
				*tallies = append(*tallies, tally{Question: *question})
				return &(*tallies)[len(*tallies)-1]
			}
		}
	}
	return nil
}

func isAnswerTo(row marks.Answer, question *host.Question) bool {
	hasChoice := row.Choice >= 1 && row.Choice <= len(question.Choices)
	return hasChoice && row.Lesson == question.Lesson && sameWording(row.Question, question.Text)
}

// sameWording ignores line breaks, which a row of votes.csv does not keep.
func sameWording(a, b string) bool { return words.OneLine(a) == words.OneLine(b) }
