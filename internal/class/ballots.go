package class

import (
	"time"

	"fixstep/internal/class/marks"
	"fixstep/internal/term/host"
)

// ballot returns a voter's part in the question last asked.
func (p *poll) ballot(voter string) host.Ballot {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.current == nil {
		return host.Ballot{}
	}
	cast := p.current.latestRound()[voter]
	shown := host.Ballot{Round: len(p.current.Rounds), Chosen: cast.Chosen, Saved: cast.Saved}
	if p.open {
		shown.Choices = len(p.current.Question.Choices)
	}
	return shown
}

// vote counts an answer and starts to save it. It reports whether that changed anything. choice is an index.
func (p *poll) vote(voter, name string, choice int) (changed bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.open || choice >= len(p.current.Question.Choices) {
		return false
	}
	ballots := p.current.latestRound()
	old := ballots[voter]
	chosen := choice + 1
	if old.Chosen == chosen || old.Votes >= maxVotes {
		return false
	}
	ballots[voter] = ballot{Name: name, Time: time.Now(), Chosen: chosen, Votes: old.Votes + 1}
	p.saveLocked(p.current, len(p.current.Rounds)-1, voter)
	return true
}

// saveLocked sends a ballot to votes.csv. round is an index.
func (p *poll) saveLocked(t *tally, round int, voter string) {
	ballots := t.Rounds[round]
	sent := ballots[voter]
	row := rowFor(sent.Name, &t.Question, sent.Chosen-1, marks.Vote)
	row.Time = sent.Time
	row.Round = round + 1
	p.record(row, func() {
		p.markSaved(ballots, voter, sent)
		p.reportChange()
		p.tellVoter(voter)
	})
}

// markSaved does nothing if the voter has since chosen again: that choice is still on its way.
func (p *poll) markSaved(ballots round, voter string, sent ballot) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if ballots[voter].Votes == sent.Votes {
		sent.Saved = true
		ballots[voter] = sent
	}
}
