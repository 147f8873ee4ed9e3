package room

import (
	"errors"
	"fmt"
	"slices"

	"fixstep/internal/class/record"
	"fixstep/internal/term/host"
)

// screen is what the teacher's screen shows.
type screen struct {
	asked    record.Asked // the zero value if there is no question
	key      int          // the right choice by the open page, which an edit of its file does not change
	phase    host.Phase
	answerTo record.QuestionID // or 0
}

// Why a vote is not counted.
var (
	errNoVote       = errors.New("no vote is open")
	errTooManyVotes = fmt.Errorf("the limit is %d votes", maxVotes)
	errSeenSince    = errors.New("you have seen the answer")
	errBacklog      = errors.New("the server's disk is full")
)

// Show says what the teacher's screen now has.
func (r *Room) Show(showing host.Showing) {
	if showing.Place != r.class.Place {
		r.class.Place = showing.Place
		r.saveClass()
	}
	r.screen = screen{
		asked: r.find(showing.Question), phase: showing.Phase, answerTo: r.find(showing.AnswerTo).Question,
	}
	if showing.Question != nil {
		r.screen.key = showing.Question.Right
	}
	r.noteWhatIsShown()
	r.outcome.WakeEveryone = true
}

// noteWhatIsShown closes a vote that is over, and notes who can see an answer.
func (r *Room) noteWhatIsShown() {
	if asked := r.screen.asked.Question; asked != 0 && r.screen.phase != host.Asking {
		r.moveOn(asked, record.Closed)
	}
	if r.screen.answerTo == 0 {
		return
	}
	if r.question(r.screen.answerTo).IsMarked() {
		r.moveOn(r.screen.answerTo, record.AnswerShown)
	}
	for _, student := range r.seating.presentStudents() {
		r.showAnswerTo(student)
	}
}

// moveOn does nothing while the teacher only prepares, with nobody following and no votes.
func (r *Room) moveOn(question record.QuestionID, stage record.Stage) {
	p := r.pollOf(question)
	if stage > p.stage && (r.class.Following || p.hasVotes()) {
		p.stage = stage
		r.savePoll(question)
	}
}

// showAnswerTo notes that a student who follows can see the answer on screen, if there is one.
func (r *Room) showAnswerTo(student record.StudentID) {
	question := r.screen.answerTo
	if question != 0 && r.class.Following && !r.ledger.seen.Has(student, question) {
		r.add(record.Event{Student: student, Question: question, Kind: record.Shown, Round: 1, Choice: record.NoChoice})
	}
}

func (r *Room) isVoteOpen() bool {
	asked := r.screen.asked.Question
	return asked != 0 && r.class.Following && r.screen.phase == host.Asking && r.pollOf(asked).stage == record.Open
}

func (r *Room) answerWasShown(question record.QuestionID) bool {
	return r.pollOf(question).stage == record.AnswerShown && r.question(question).IsMarked()
}

// AskAgain opens a new round on the question on screen, or the last round again if nobody voted in it.
// It reports false if the class has seen the answer.
func (r *Room) AskAgain() (opened bool) {
	question := r.screen.asked.Question
	if r.answerWasShown(question) {
		return false
	}
	p := r.pollOf(question)
	if len(p.latest()) > 0 {
		p.rounds = append(p.rounds, round{})
	}
	p.stage = record.Open
	r.screen.phase = host.Asking
	r.savePoll(question)
	r.outcome.WakeEveryone = true
	return true
}

// NewPollNumber numbers a quick poll.
func (r *Room) NewPollNumber() int {
	r.class.QuickPolls++
	r.saveClass()
	return r.class.QuickPolls
}

// Vote takes a student's choice on the question on screen, or says why not. choice is an index.
func (r *Room) Vote(student record.StudentID, choice int) error {
	asked := r.screen.asked
	if !r.isVoteOpen() || choice >= len(asked.Order) {
		return errNoVote
	}
	p := r.pollOf(asked.Question)
	old, hasVoted := p.latest()[student]
	switch {
	case hasVoted && old.choice == asked.Order[choice]:
		return nil
	case old.inTime && r.isTooLate(student, asked.Question):
		return errSeenSince
	case old.times >= maxVotes:
		return errTooManyVotes
	case r.isBacklogFull():
		return errBacklog
	}
	r.add(record.Event{
		Student:  student,
		Question: asked.Question,
		Kind:     record.Vote,
		Round:    len(p.rounds),
		Choice:   asked.Order[choice],
		Digit:    choice + 1,
	})
	r.outcome.WakeTeacher = true
	return nil
}

func (r *Room) ballotOf(student record.StudentID) host.Ballot {
	asked := r.screen.asked
	if asked.Question == 0 {
		return host.Ballot{}
	}
	p, question := r.pollOf(asked.Question), r.question(asked.Question)
	ballot := host.Ballot{Question: int64(asked.Question), Round: len(p.rounds)}
	cast, hasVoted := p.lastVoteOf(student)
	if r.isVoteOpen() {
		ballot.Choices = len(asked.Order)
		cast, hasVoted = p.latest()[student]
	}
	ballot.TooLate = r.isTooLate(student, asked.Question)
	if hasVoted {
		ballot.Chosen = slices.Index(asked.Order, cast.choice) + 1
		ballot.Saved = cast.number <= r.ledger.saved
		ballot.TooLate = !cast.inTime && question.IsMarked()
	}
	if r.screen.phase == host.Revealed {
		ballot.Right = slices.Index(asked.Order, question.Key) + 1
		ballot.HasNewKey = ballot.Right != r.screen.key+1
	}
	return ballot
}

// Tally counts the votes on the question on screen. It leaves out those that a report does.
func (r *Room) Tally() host.Tally {
	asked := r.screen.asked
	if asked.Question == 0 {
		return host.Tally{}
	}
	p := r.pollOf(asked.Question)
	tally := host.Tally{IsClosed: p.stage != record.Open, AnswerWasShown: r.answerWasShown(asked.Question)}
	for _, votes := range p.rounds {
		r.addRound(&tally, votes)
	}
	return tally
}

// addRound adds a round's counts, and makes its other figures the tally's own.
func (r *Room) addRound(tally *host.Tally, votes round) {
	order, isMarked := r.screen.asked.Order, r.question(r.screen.asked.Question).IsMarked()
	counts := make([]int, len(order))
	tally.Rounds = append(tally.Rounds, counts)
	tally.Voted, tally.LeftOut = 0, 0
	tally.Voters = r.seating.present
	for student, cast := range votes {
		seat := r.seating.seats[student]
		if seat != nil && seat.isRemoved {
			continue
		}
		tally.Voted++
		if seat == nil || !seat.isPresent {
			tally.Voters++
		}
		place := slices.Index(order, cast.choice)
		if isMarked && !cast.inTime {
			tally.LeftOut++
		} else if place >= 0 { // the teacher may have taken that choice out
			counts[place]++
		}
	}
}
