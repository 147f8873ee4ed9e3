package room

import (
	"slices"

	"fixstep/internal/class/record"
)

// poll is this class's votes on one question.
type poll struct {
	rounds []round // never empty
	stage  record.Stage
}

// round holds each student's vote as it now stands.
type round map[record.StudentID]vote

type vote struct {
	choice int   // an index into the question's Choices
	times  int   // how often they have chosen
	number int64 // of its event
	inTime bool  // they had not seen the answer
}

func (r *Room) pollOf(question record.QuestionID) *poll {
	if r.polls[question] == nil {
		r.polls[question] = &poll{rounds: []round{{}}}
	}
	return r.polls[question]
}

func (r *Room) savePoll(question record.QuestionID) {
	p := r.pollOf(question)
	voting := record.Voting{Class: r.class.ID, Question: question, Round: len(p.rounds), Stage: p.stage}
	r.outcome.Save.Votings = append(r.outcome.Save.Votings, voting)
}

func (p *poll) restore(voting record.Voting) {
	p.reach(voting.Round)
	p.stage = voting.Stage
}

func (p *poll) reach(rounds int) {
	for len(p.rounds) < rounds {
		p.rounds = append(p.rounds, round{})
	}
}

func (p *poll) count(event *record.Event, inTime, isMarked bool) {
	p.reach(event.Round)
	votes := p.rounds[event.Round-1]
	if votes[event.Student].inTime && !inTime && isMarked {
		return // the earlier vote stands, as it does in a report
	}
	times := votes[event.Student].times + 1
	votes[event.Student] = vote{choice: event.Choice, times: times, number: event.Number, inTime: inTime}
}

func (p *poll) latest() round  { return p.rounds[len(p.rounds)-1] }
func (p *poll) hasVotes() bool { return len(p.rounds[0]) > 0 }

// lastVoteOf looks back through the rounds.
func (p *poll) lastVoteOf(student record.StudentID) (cast vote, found bool) {
	for _, votes := range slices.Backward(p.rounds) {
		if cast, found := votes[student]; found {
			return cast, true
		}
	}
	return vote{}, false
}
