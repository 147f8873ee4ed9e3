package class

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

	"fixstep/internal/cells"
	"fixstep/internal/class/marks"
	"fixstep/internal/files/text"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

// openQuestion has the teacher turn to the first question of the first lesson. It has three choices.
func (r *room) openQuestion() { r.press("l enter pgdn") }

func (r *room) votesPath() string { return filepath.Join(r.options.State, "votes.csv") }

// breakVoteFile puts a folder in its place, which nobody can write to.
func (r *room) breakVoteFile() { harness.Must(0, os.Mkdir(r.votesPath(), 0o700)) }

func (r *room) mendVoteFile() { harness.Must(0, os.Remove(r.votesPath())) }

// savedVotes returns the rows after the header.
func (r *room) savedVotes() [][]string {
	reader := csv.NewReader(strings.NewReader(harness.ReadFile(r.votesPath())))
	return harness.Must(reader.ReadAll())[1:]
}

// savedID is the class's ID as the file has it. Its letters are random, and now and then read like a date.
func (r *room) savedID() string { return text.Protect(r.class.id) }

func (r *room) wantVotes(want ...int) {
	r.t.Helper()
	rounds := r.class.Votes().Rounds
	if counts := rounds[len(rounds)-1]; !slices.Equal(counts, want) {
		r.t.Errorf("the votes are %v, not %v", counts, want)
	}
}

func TestADigitThatIsNoVoteSaysSoWhileThatIsTrue(t *testing.T) {
	for _, size := range []cells.Rect{{W: 80, H: 24}, {W: 50, H: 14}} {
		inVirtualRoom(t, func(t *testing.T, r *room) {
			ada := r.logIn("ada", classCode).view(size.W, size.H)
			shows := func(text string) { // at once, since time alone would also end the message
				t.Helper()
				wait(500 * time.Millisecond)
				wantText(t, ada.Screen(), text)
			}
			ada.Type("1")
			shows("1 not counted: no vote is open")
			r.openQuestion()
			shows("press a digit")
			ada.Type("2")
			shows("you answered 2: saved")
			ada.Type("4")
			shows("4 not counted: press 1 to 3")
			ada.Type("2")
			shows("you answered 2: saved")
			r.wantVotes(0, 1, 0)

			ada.Type("4")
			wait(3 * time.Second)
			shows("you answered 2: saved")
			r.press("enter")
			ada.Type("3")
			shows("3 not counted: no vote is open")
		}, following)
	}
}

func TestAFollowerIsToldWhyAKeyOfTheRunDoesNothing(t *testing.T) {
	const why = "following: that key is the teacher's"
	inVirtualRoom(t, func(t *testing.T, r *room) {
		ada := r.join("ada", classCode)
		shows := func(keys, text string) {
			t.Helper()
			ada.Type(keys)
			wait(500 * time.Millisecond)
			wantText(t, ada.Screen(), text)
			wait(3 * time.Second)
		}
		for _, key := range []string{"n", " ", "x", "\x1b[A", "\x1b[6~"} {
			shows(key, why)
		}
		shows("~", "following the teacher")
		r.openQuestion()
		shows("n", "press a digit to answer")
	}, following)
}

func TestVotesAreSavedAsTheyArriveAndThenRevealed(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		sees(t, ada, "How far does the second ball", "press a digit")
		ada.Type("1")
		sees(t, ada, "you answered 1")
		r.join("bo", classCode).Type("3")
		r.teacherSees("2 of 2 voted")

		const header = "\ufefftime,name,lesson,page,question,choice,answer,correct,version,"
		wantText(t, harness.ReadFile(r.votesPath()), header)
		harness.WantMode(t, r.votesPath(), 0o600)
		row := r.savedVotes()[0]
		harness.Must(time.Parse(time.RFC3339, row[0]))
		wantText(t, strings.Join(row, "|"), "|ada|two-clocks|2|")
		wantText(t, strings.Join(row, "|"), "?|1|just as far|true|2|")

		ada.hangUp()
		ada = r.join("ada", resumeCodeOf(t, ada))
		sees(t, ada, "you answered 1")

		r.press("enter")
		histogram := regexp.MustCompile(`(?s)just as far .* 50% \(1\).*quarter as far +0% .*times as far .* 50% \(1\)`)
		if screen := r.teacherScreen(); !histogram.MatchString(screen) {
			t.Errorf("no histogram:\n%s", screen)
		}
		r.press("enter")
		sees(t, ada, "The answer: just as far", "Measured", "you last answered 1")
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
		r.teacherSees("1 of 1 voted")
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
		wantText(t, harness.ReadFile(r.votesPath()), `a;=1+1",`)
	}, following)
}

func TestAVoteShowsAsSavedOnlyOnceItIs(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		r.breakVoteFile()
		ada := r.join("ada", classCode)
		ada.Type("1")
		wait(5 * time.Second)
		sees(t, ada, "you answered 1: not saved yet")
		r.teacherSees("votes NOT saved")
		r.wantVotes(1, 0, 0)

		r.mendVoteFile()
		sees(t, ada, "you answered 1: saved")
		if strings.Contains(r.teacherScreen(), "NOT saved") {
			t.Errorf("the teacher is not told:\n%s", r.teacherScreen())
		}
		wantText(t, harness.ReadFile(r.votesPath()), `"ada"`)
	}, following)
}

func TestTheTeachersScreenIsWokenWhenTheDiskFails(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		r.breakVoteFile()
		wake := make(chan struct{}, 1)
		_, release := r.Console(wake)
		defer release()
		r.class.poll.vote("ada", "ada", 0)
		wait(time.Second)
		if len(wake) == 0 {
			t.Error("the teacher would not see it until the next key")
		}
		r.mendVoteFile()
	}, following)
}

func TestSavingAnEarlierChoiceDoesNotVouchForALaterOne(t *testing.T) {
	var saved []func()
	p := poll{tellVoter: func(string) {}}
	p.record = func(_ marks.Answer, whenSaved func()) { saved = append(saved, whenSaved) }
	p.ask(host.QuestionOn(harness.Library().Lessons[0], 1))
	p.vote("ada", "ada", 0)
	p.vote("ada", "ada", 1)
	saved[0]()
	if got := p.ballot("ada"); got.Saved || got.Chosen != 2 {
		t.Errorf("the ballot is %+v", got)
	}
}

func TestPassingAnotherQuestionWipesNoTally(t *testing.T) {
	inVirtualRoom(t, func(_ *testing.T, r *room) {
		first := host.QuestionOn(harness.Library().Lessons[0], 1)
		r.class.Ask(first)
		r.class.poll.vote("ada", "ada", 1)

		reworded := *first
		reworded.Text = "Why?"
		elsewhere := *first
		elsewhere.Lesson = "other"
		otherChoices := *first
		otherChoices.Choices = []string{"a", "b", "c"}
		moved := *first
		moved.Page++
		for _, other := range []*host.Question{&reworded, &elsewhere, &otherChoices} {
			r.class.Ask(other)
			r.wantVotes(0, 0, 0)
		}
		r.class.Ask(&moved)
		r.wantVotes(0, 1, 0)
	}, following)
}

func TestAskingAgainCountsAfreshAndKeepsTheFirstRound(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		ada, bo := r.join("ada", classCode), r.join("bo", classCode)
		sees(t, ada, "0 of 2 voted")
		ada.Type("2")
		bo.Type("2")
		sees(t, bo, "2 of 2 voted")
		r.press("enter a a") // the second key finds an empty round
		sees(t, ada, "0 of 2 voted again", "to answer again")
		ada.Type("1")
		sees(t, bo, "1 of 2 voted again")
		r.press("pgdn")
		sees(t, bo, "before", "100% (2)", "after", "100% (1)")
		wantText(t, strings.Join(r.savedVotes()[2], "|"), "|true|2|"+r.savedID()+"|2|vote")
	}, following)
}

func TestTheCountIsAnnouncedTwiceASecondAtMost(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		before := r.class.sharedVersion.Load()
		counts := map[int]bool{}
		for i := range 100 {
			leader{class: r.class, seat: &seat{resumeCode: fmt.Sprint(i)}}.Vote(0)
			wait(19 * time.Millisecond)
			counts[r.class.Votes().Voted] = true
		}
		if announced := r.class.sharedVersion.Load() - before; announced > 4 || len(counts) > 4 {
			t.Errorf("%d announcements gave the counts %v", announced, counts)
		}
		r.teacherSees("100 of 100 voted")
	}, following)
}

func TestAQuickPollReachesAStudentWhoWasNotFollowingInASmallWindow(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		ada := r.logIn("ada", classCode).view(40, 8)
		sees(t, ada, "too small")
		r.press("y 3")
		sees(t, ada, "Quick poll 1", "press a digit to answer")
		ada.Type("3")
		sees(t, ada, "you answered 3: saved")
		wantText(t, strings.Join(r.savedVotes()[0], "|"), "|ada|quick-poll|0|Quick poll 1|3|choice 3||2|")

		r.press("esc f")
		r.openQuestion()
		sees(t, ada, "How far", "1) just as far", "3) almost four")
		ada.Type("1")
		sees(t, ada, "you answered 1: saved")
		r.press("enter")
		sees(t, ada, "resume code")
	}, paused)
}
