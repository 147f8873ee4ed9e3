package room

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

var start = time.Date(2026, 3, 2, 10, 0, 0, 0, time.UTC)

// asking returns a class that follows, at a question with three choices.
func asking() *Room {
	r := Open(record.Rows{}, record.Class{ID: 1, Following: true}, 400, start)
	r.Offer(harness.Library())
	r.Show(host.Showing{Question: host.QuestionOn(harness.Library().Lessons[0], 1), Phase: host.Asking})
	return r
}

func (r *Room) arrives(name string) record.StudentID {
	member := harness.Must(r.AddGuest(name, name))
	r.Arrive(member.ID)
	return member.ID
}

var game = host.OwnAnswer{Question: &host.Question{Lesson: "blind", Text: "Which?", Choices: []string{"a"}}}

func TestSavingAnEarlierChoiceDoesNotVouchForALaterOne(t *testing.T) {
	r := asking()
	ada := r.arrives("ada")
	harness.OK(t, r.Vote(ada, 0))
	earlier := r.TakeOutcome().Save
	harness.OK(t, r.Vote(ada, 1))
	r.Saved(&earlier)
	if got := r.ViewFor(ada).Ballot; got.Saved || got.Chosen != 2 {
		t.Errorf("the ballot is %+v", got)
	}
}

func TestOnlyAChoiceOfAnOpenQuestionIsAVote(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*Room)
		choice int
	}{
		"no such choice": {func(*Room) {}, 3},
		"not following":  {func(r *Room) { r.SetFollowing(false) }, 0},
		"no question":    {func(r *Room) { r.Show(host.Showing{}) }, 0},
	} {
		r := asking()
		test.change(r)
		if err := r.Vote(r.arrives("ada"), test.choice); !errors.Is(err, errNoVote) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAVoteWakesOnlyItsVoterAndTheTeacher(t *testing.T) {
	r := asking()
	ada := r.arrives("ada")
	r.arrives("bo")
	r.TakeOutcome()
	harness.OK(t, r.Vote(ada, 0))
	got := r.TakeOutcome()
	if got.WakeEveryone || !got.WakeTeacher || !slices.Equal(got.Wake,
		[]record.StudentID{ada}) || len(got.Save.Events) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestNewNamesCannotFillTheDiskAndTomorrowThereIsRoomAgain(t *testing.T) {
	r := asking()
	ada := r.arrives("ada")
	r.ledger.allowance.total = maxRowsInClass
	if _, err := r.AddGuest("new", "code"); !errors.Is(err, errTooManyNames) {
		t.Errorf("a new name got %v", err)
	}
	r.Record(ada, game)
	if r.ViewFor(ada).Receipt != host.Refused {
		t.Error("there is no limit for the class")
	}
	r.SetTime(start.Add(allowanceTime))
	r.Record(ada, game)
	if r.ViewFor(ada).Receipt == host.Refused {
		t.Error("the limit never ends")
	}
}

func TestAFirstAnswerIsKeptEvenPastTheAllowance(t *testing.T) {
	r := asking()
	ada := r.arrives("ada")
	r.ledger.allowance.total = maxRowsInClass
	answer := host.OwnAnswer{Question: host.QuestionOn(harness.Library().Lessons[0], 1)}
	for _, want := range []host.Receipt{host.Waiting, host.Refused} {
		r.Record(ada, answer)
		if got := r.ViewFor(ada).Receipt; got != want {
			t.Errorf("the receipt is %v, not %v", got, want)
		}
	}
}

func TestOnlySoManyAnswersWaitForTheDisk(t *testing.T) {
	r := asking()
	ada := r.arrives("ada")
	r.ledger.waiting = make([]record.Event, maxUnsaved)
	r.Record(ada, game)
	if err := r.Vote(ada, 0); !errors.Is(err, errBacklog) || r.ViewFor(ada).Receipt != host.Refused {
		t.Errorf("the vote got %v, and the game %v", err, r.ViewFor(ada).Receipt)
	}
}

func TestAClassIsOverloadedOnceAQuarterOfThosePresentAreToldSo(t *testing.T) {
	r := asking()
	gone := r.arrives("gone")
	r.Report(gone, "", host.Link{Busy: true})
	r.Leave(gone, true)
	for present, want := range []bool{true, true, true, true, false} {
		student := r.arrives(fmt.Sprint(present))
		if present == 0 && r.Overloaded() {
			t.Error("a student who has left counts")
		}
		r.Report(student, "", host.Link{Busy: present == 0})
		if r.Overloaded() != want {
			t.Errorf("with %d present it is not %v", present+1, want)
		}
	}
}
