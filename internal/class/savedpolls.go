package class

// savedPolls is every question that a class has been asked, as plain data. Which
// one is open is not here: the teacher's screen asks it again when it comes back.
type savedPolls struct {
	Tallies    []tally `json:"tallies"`
	QuickPolls int     `json:"quick_polls"` // how many there have been
}

// saved returns a copy that later votes do not change.
func (p *poll) saved() savedPolls {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	saved := savedPolls{QuickPolls: p.quickPolls}
	for _, tally := range p.tallies {
		saved.Tallies = append(saved.Tallies, *tally.clone())
	}
	return saved
}

// restore takes back what saved returned, and saves the votes that had not reached votes.csv.
func (p *poll) restore(saved savedPolls) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.quickPolls = saved.QuickPolls
	p.tallies = nil
	for _, tally := range saved.Tallies {
		restored := tally.clone()
		p.tallies = append(p.tallies, restored)
		p.saveUnsavedLocked(restored)
	}
	if p.current != nil { // the teacher's screen opened on a question
		p.current = p.tallyOfLocked(&p.current.Question)
	}
	p.announceLocked()
}

func (p *poll) saveUnsavedLocked(t *tally) {
	for round, ballots := range t.Rounds {
		for voter, ballot := range ballots {
			if !ballot.Saved {
				p.saveLocked(t, round, voter)
			}
		}
	}
}
