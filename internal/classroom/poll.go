package classroom

import (
	"log"
	"sync"

	"fixstep/internal/content"
	"fixstep/internal/host"
)

// poll is the question last asked, and its votes.
type poll struct {
	file voteFile
	log  *log.Logger

	mutex     sync.Mutex
	question  host.Question
	open      bool
	ballots   map[string]ballot // by resume code
	saveError error             // why a vote could not be saved, if one could not
}

// ballot is one student's answer.
type ballot struct {
	chosen int // from 1; 0 before the first vote
	votes  int
}

func pageOf(question host.Question) *content.Page { return question.Lesson.Pages[question.Page] }

// ask opens a question, or with nil closes it. Asked again, a question keeps its votes.
func (p *poll) ask(question *host.Question) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.open = question != nil
	if p.open && *question != p.question {
		p.question = *question
		p.ballots = map[string]ballot{}
	}
}

// ballot returns how many choices the open question has, and which the voter chose, from 1.
func (p *poll) ballot(voter string) (choices, chosen int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.open {
		return 0, 0
	}
	return len(pageOf(p.question).Choices), p.ballots[voter].chosen
}

func (p *poll) withdraw(voter string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	delete(p.ballots, voter)
}

// count returns the votes for each choice. The error says that they could not all be saved.
func (p *poll) count() ([]int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.question.Lesson == nil {
		return nil, p.saveError
	}
	counts := make([]int, len(pageOf(p.question).Choices))
	for _, ballot := range p.ballots {
		counts[ballot.chosen-1]++
	}
	return counts, p.saveError
}

// vote counts and saves an answer, and reports whether it changed anything. choice is an index.
func (p *poll) vote(voter, name string, choice int) bool {
	question, changed := p.changeBallot(voter, choice)
	if !changed {
		return false
	}
	// The mutex is free here, so that a slow disk does not hold up everyone's picture.
	row := voteRow(name, question, choice)
	if err := p.file.add(row); err != nil {
		p.log.Printf("%v; the vote was %q", err, row)
		p.setSaveError(err)
	}
	return true
}

// changeBallot returns the question that was answered, if the vote counts.
func (p *poll) changeBallot(voter string, choice int) (question host.Question, changed bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.open || choice >= len(pageOf(p.question).Choices) {
		return host.Question{}, false
	}
	old := p.ballots[voter]
	chosen := choice + 1
	if old.chosen == chosen || old.votes == maxVotes {
		return host.Question{}, false
	}
	p.ballots[voter] = ballot{chosen: chosen, votes: old.votes + 1}
	return p.question, true
}

func (p *poll) setSaveError(err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.saveError = err
}
