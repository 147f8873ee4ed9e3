package classroom

import (
	"log"
	"sync"
	"time"

	"fixstep/internal/host"
)

// poll is the class's questions and their votes.
type poll struct {
	file voteFile
	log  *log.Logger
	// changed, if set, is called whenever saved would return something new. It must not
	// wait for a lock, since the caller may hold the class's or the teacher's.
	changed func()

	mutex      sync.Mutex
	tallies    []*tally
	current    *tally // of the question last asked
	open       bool
	quickPolls int
	saveError  error // why a vote could not be saved, if one could not
}

func (p *poll) reportChange() {
	if p.changed != nil {
		p.changed()
	}
}

// ask opens a question, or with nil closes it. A question keeps the votes that it had before.
func (p *poll) ask(question *host.Question) {
	defer p.reportChange()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.open = question != nil
	if p.open {
		p.current = p.tallyOfLocked(question)
	}
}

// tallyOfLocked finds a question's tally, or starts one.
func (p *poll) tallyOfLocked(question *host.Question) *tally {
	for _, known := range p.tallies {
		if known.Question.SameAs(question) {
			known.Question = *question // its page or its right answer may have been edited
			return known
		}
	}
	added := &tally{Question: *question, Rounds: []round{{}}}
	p.tallies = append(p.tallies, added)
	return added
}

// ballot returns how many choices the open question has, and which the voter chose, from 1.
func (p *poll) ballot(voter string) (choices, chosen int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.open {
		return 0, 0
	}
	return len(p.current.Question.Choices), p.current.latestRound()[voter].Chosen
}

// withdraw takes a voter out of every count.
func (p *poll) withdraw(voter string) {
	defer p.reportChange()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, tally := range p.tallies {
		for _, ballots := range tally.Rounds {
			delete(ballots, voter)
		}
	}
}

// count returns the votes for each choice. The error says that they could not all be saved.
func (p *poll) count() ([]int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.current == nil {
		return nil, p.saveError
	}
	counts := p.current.counts()
	return counts[len(counts)-1], p.saveError
}

// vote counts and saves an answer, and reports whether it changed anything. choice is an index.
func (p *poll) vote(voter, name string, choice int) bool {
	question, changed := p.changeBallot(voter, name, choice)
	if !changed {
		return false
	}
	// The mutex is free here, so that a slow disk does not hold up everyone's picture.
	row := voteRow(name, question, choice)
	if err := p.file.add(row); err != nil {
		p.log.Printf("%v; the vote was %q", err, row)
		p.setSaveError(err)
	}
	p.reportChange()
	return true
}

// changeBallot returns the question that was answered, if the vote counts.
func (p *poll) changeBallot(voter, name string, choice int) (question host.Question, changed bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.open || choice >= len(p.current.Question.Choices) {
		return host.Question{}, false
	}
	ballots := p.current.latestRound()
	old := ballots[voter]
	chosen := choice + 1
	if old.Chosen == chosen || old.Votes >= maxVotes {
		return host.Question{}, false
	}
	ballots[voter] = ballot{Name: name, Time: time.Now(), Chosen: chosen, Votes: old.Votes + 1}
	return p.current.Question, true
}

func (p *poll) setSaveError(err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.saveError = err
}
