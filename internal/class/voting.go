package class

import (
	"time"

	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

func (c *class) Ask(question *host.Question) {
	c.poll.ask(question)
	c.sharedVersion.Add(1)
}

func (c *class) AskAgain(question *host.Question) {
	c.poll.askAgain(question)
	c.sharedVersion.Add(1)
}

func (c *class) NewPollNumber() int { return c.poll.newQuickPoll() }
func (c *class) Votes() host.Tally  { return c.poll.count(c.connectedVoters()) }
func (c *class) Connected() int     { return len(c.connectedVoters()) }

// connectedVoters returns the resume codes of the students who are at a screen.
func (c *class) connectedVoters() []string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	var voters []string
	for _, seat := range c.seats {
		if seat.occupant != nil {
			voters = append(voters, seat.resumeCode)
		}
	}
	return voters
}

// announceCountSoon has every screen show the count of votes. All calls within announceTime
// share one announcement: 400 votes that each redrew 400 screens would stall the class.
func (c *class) announceCountSoon() {
	if alreadyDue := c.countIsDue.Swap(true); alreadyDue {
		return
	}
	time.AfterFunc(announceTime, func() {
		c.countIsDue.Store(false)
		c.poll.announce()
		c.wakeEveryone()
	})
}

// wakeStudent has one student's screen drawn again, for news that is theirs alone.
func (c *class) wakeStudent(resumeCode string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, seat := range c.seats {
		if seat.resumeCode == resumeCode && seat.occupant != nil {
			seat.version.Add(1)
			term.Nudge(seat.occupant.wake)
		}
	}
}
