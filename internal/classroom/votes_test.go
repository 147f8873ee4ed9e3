package classroom

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
)

// openQuestion has the teacher turn to the first question of the first lesson. It has three choices.
func (r *room) openQuestion() { r.press("l enter pgdn") }

func (r *room) votesPath() string { return filepath.Join(r.options.State, "votes.csv") }

// breakVoteFile puts a folder in its place, which nobody can write to.
func (r *room) breakVoteFile() { harness.Must(0, os.Mkdir(r.votesPath(), 0o700)) }

// savedVotes returns the rows after the header.
func (r *room) savedVotes() [][]string {
	reader := csv.NewReader(strings.NewReader(readFile(r.votesPath())))
	return harness.Must(reader.ReadAll())[1:]
}

func (r *room) wantVotes(want ...int) {
	r.t.Helper()
	if counts := harness.Must(r.class.Votes()); !slices.Equal(counts, want) {
		r.t.Errorf("the votes are %v, not %v", counts, want)
	}
}

func TestVotesAreSavedAsTheyArriveAndThenRevealed(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		sees(t, ada, "How far does the second ball", "press a digit")
		ada.Type("1")
		sees(t, ada, "you answered 1")
		r.join("bo", classCode).Type("3")
		r.teacherSees("2 votes")

		wantText(t, readFile(r.votesPath()), "\ufefftime,name,lesson,page,question,choice,answer,correct,version\r\n")
		wantMode(t, r.votesPath(), 0o600)
		row := r.savedVotes()[0]
		harness.Must(time.Parse(time.RFC3339, row[0]))
		wantText(t, strings.Join(row, "|"), "|ada|two-clocks|2|")
		wantText(t, strings.Join(row, "|"), "?|1|just as far|true|1")

		ada.hangUp()
		ada = r.join("ada", resumeCodeOf(t, ada))
		sees(t, ada, "you answered 1")

		r.press("enter")
		histogram := regexp.MustCompile(`just as far +1 .*\n.*quarter as far +0 .*\n.*times as far +1 `)
		if screen := r.teacherScreen(); !histogram.MatchString(screen) {
			t.Errorf("no histogram:\n%s", screen)
		}
		r.press("enter")
		sees(t, ada, "The answer: just as far", "Measured")
	}, following)
}

func TestTheTenthVoteOnAQuestionStands(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		ada.Type("11" + "21212121" + "3" + "12") // the same answer again is no vote
		wait(time.Second)

		r.wantVotes(0, 0, 1)
		if rows := r.savedVotes(); len(rows) != 10 {
			t.Errorf("%d votes were saved", len(rows))
		}
	}, following)
}

func TestOnlyAChoiceOfAnOpenQuestionIsAVote(t *testing.T) {
	inVirtualRoom(t, func(_ *testing.T, r *room) {
		r.openQuestion()
		poll := &r.class.poll
		question := poll.current.Question
		poll.vote("ada", "ada", 0)
		poll.vote("bo", "bo", 3)
		r.class.Ask(nil)
		poll.vote("cy", "cy", 1)
		r.wantVotes(1, 0, 0)

		r.class.Ask(&question) // asked again, it keeps its votes
		r.wantVotes(1, 0, 0)
	}, following)
}

func TestARemovedStudentsVoteIsNotCounted(t *testing.T) {
	inVirtualRoom(t, func(_ *testing.T, r *room) {
		r.openQuestion()
		r.join("eve", classCode).Type("1")
		r.teacherSees("1 vote")
		r.class.Remove("eve")
		r.wantVotes(0, 0, 0)
	}, following)
}

func TestNoNameCanRunAsAFormula(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		for _, name := range []string{"=1+1", "+1", "-1", "@SUM(A1)", `=a";=1+1,"`} {
			r.join(name, classCode).Type("1")
			wait(time.Second)
			rows := r.savedVotes()
			if saved := rows[len(rows)-1][1]; saved != "'"+name {
				t.Errorf("%q was saved as %q", name, saved)
			}
		}

		// Some spreadsheets split at a semicolon that is outside quotes.
		r.join("a;=1+1", classCode).Type("1")
		wait(time.Second)
		wantText(t, readFile(r.votesPath()), `,"a;=1+1",`)
	}, following)
}

func TestAVoteThatCannotBeSavedIsCountedAndReported(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		r.breakVoteFile()
		r.class.poll.vote("code", "ada", 0)

		counts, err := r.class.Votes()
		if counts[0] != 1 {
			t.Errorf("the votes are %v", counts)
		}
		wantText(t, fmt.Sprint(err), "cannot save a vote")
		wantText(t, r.log.String(), `"ada"`)
	}, following)
}

func TestARowThatACrashCutShortDoesNotSpoilTheNext(t *testing.T) {
	path := filepath.Join(t.TempDir(), "votes.csv")
	writeFile(t, path, `"cut",`)
	harness.Must(0, appendRow(path, []string{"next"}))
	wantText(t, readFile(path), "\r\n\"next\"\r\n")
}
