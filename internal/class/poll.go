package class

import (
	"sync"

	"fixstep/internal/class/marks"
	"fixstep/internal/term/host"
)

// poll is the class's questions and their votes.
type poll struct {
	record    func(row marks.Answer, saved func()) // never waits
	tellVoter func(voter string)                   // that their vote is saved
	// changed, if set, is called whenever saved would return something new. It must not
	// wait for a lock, since the caller may hold the class's or the teacher's.
	changed func()

	mutex      sync.Mutex
	tallies    []*tally
	current    *tally // of the question last asked
	open       bool
	quickPolls int
	announced  int // the count of votes that screens show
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
	p.announceLocked()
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

// askAgain opens a question with a fresh count. A round in which nobody voted is used again.
func (p *poll) askAgain(question *host.Question) {
	defer p.reportChange()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.open = true
	p.current = p.tallyOfLocked(question)
	if len(p.current.latestRound()) > 0 {
		p.current.Rounds = append(p.current.Rounds, round{})
	}
	p.announceLocked()
}

func (p *poll) newQuickPoll() (number int) {
	defer p.reportChange()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.quickPolls++
	return p.quickPolls
}

// announce brings the count on screen up to date.
func (p *poll) announce() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.announceLocked()
}

func (p *poll) announceLocked() {
	if p.current != nil {
		p.announced = len(p.current.latestRound())
	}
}

// count returns the votes on the question last asked.
func (p *poll) count(connected []string) host.Tally {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.current == nil {
		return host.Tally{}
	}
	ballots := p.current.latestRound()
	voters := len(ballots)
	for _, voter := range connected {
		if _, hasVoted := ballots[voter]; !hasVoted {
			voters++
		}
	}
	return host.Tally{Rounds: p.current.counts(), Voted: p.announced, Voters: voters}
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
	p.announceLocked()
}
