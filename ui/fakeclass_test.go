package ui

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

// fakeClass is a class of one student, who votes for the first choice and, asked again, for the last.
type fakeClass struct {
	page      string
	following bool
	busy      bool
	rounds    [][]int
	question  *host.Question // the one that is open
	onScreen  *host.Question
	shown     map[string]bool // the questions whose answers were
	polls     int
	handedOut []host.Handout
	removed   []string
	err       error // of handing out, and of saving votes
}

func (c *fakeClass) Invitation() host.Invitation {
	return host.Invitation{Command: "ssh -p 2222 NAME@192.0.2.10", Code: "ABCD-EFGH", Page: c.page}
}

func (c *fakeClass) Following() bool                     { return c.following }
func (c *fakeClass) SetFollowing(on bool)                { c.following = on }
func (c *fakeClass) SetRemoved(who host.Student, _ bool) { c.removed = append(c.removed, who.Name) }
func (c *fakeClass) Connected() int                      { return len(c.Students()) }
func (c *fakeClass) Overloaded() bool                    { return c.busy }
func (c *fakeClass) Trouble() error                      { return c.err }

func (c *fakeClass) Votes() host.Tally {
	shown := c.onScreen != nil && c.shown[c.onScreen.Text]
	return host.Tally{Rounds: c.rounds, Voted: 1, Voters: 1, IsClosed: shown, AnswerWasShown: shown}
}

func (c *fakeClass) NewPollNumber() int {
	c.polls++
	return c.polls
}

func (c *fakeClass) Students() []host.Student {
	if len(c.removed) > 0 {
		return nil
	}
	return []host.Student{{Name: "student", Present: true}}
}

func (c *fakeClass) HandOut(handout host.Handout) error {
	c.handedOut = append(c.handedOut, handout)
	return c.err
}

func (c *fakeClass) Show(showing host.Showing) {
	if question := showing.Question; question != nil && question != c.onScreen {
		c.rounds = [][]int{make([]int, len(question.Choices))}
		c.rounds[0][0] = 1
	}
	if showing.AnswerTo != nil && c.following {
		c.shown = map[string]bool{showing.AnswerTo.Text: true}
	}
	c.onScreen = showing.Question
	c.question = nil
	if showing.Phase == host.Asking {
		c.question = showing.Question
	}
}

func (c *fakeClass) AskAgain() bool {
	if c.Votes().AnswerWasShown {
		return false
	}
	votes := make([]int, len(c.onScreen.Choices))
	votes[len(votes)-1] = 1
	c.rounds = append(c.rounds, votes)
	return true
}

// fakeLeader is a teacher with an empty screen and a question of two choices.
type fakeLeader struct {
	following bool
	votes     []int
	recorded  []host.OwnAnswer
	receipt   host.Receipt
	version   uint64
}

func (l *fakeLeader) DrawPicture(grid *cells.Grid) { l.Draw(grid) }
func (*fakeLeader) RunText() host.RunText          { return host.RunText{Choices: []string{"yes", "no"}} }
func (*fakeLeader) Meaning() host.Meaning          { return host.Meaning{} }
func (*fakeLeader) Badge() string                  { return "student" }
func (l *fakeLeader) Following() bool              { return l.following }
func (*fakeLeader) Advance() time.Duration         { return setup.Forever }
func (l *fakeLeader) Version() uint64              { return l.version }
func (*fakeLeader) Draw(grid *cells.Grid)          { grid.Fill(grid.Bounds(), cells.Style{}) }
func (*fakeLeader) Ballot() host.Ballot            { return host.Ballot{Choices: 2, Round: 1} }
func (*fakeLeader) ScoreIn(*content.Lesson) host.Score {
	return host.Score{OutOf: 1, OpenPages: []int{2}}
}

func (*fakeLeader) IsTooLateFor(*host.Question) bool { return false }
func (l *fakeLeader) Record(answer host.OwnAnswer)   { l.recorded = append(l.recorded, answer) }
func (l *fakeLeader) Receipt() host.Receipt          { return l.receipt }

func (l *fakeLeader) Vote(choice int) error {
	l.votes = append(l.votes, choice)
	return nil
}
