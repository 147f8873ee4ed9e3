package activity

import (
	"fmt"
	"slices"

	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/internal/words"
)

// Voting reports whether a class is voting on the question on screen, or looking at its votes.
func (g *Guide) Voting() bool {
	if g.poll != nil {
		return true
	}
	page := g.Page()
	return page != nil && page.phase < measuring && g.controls.Leading()
}

// Showing returns what a class that follows has in front of it.
func (g *Guide) Showing() host.Showing {
	showing := host.Showing{Place: g.Place()}
	if page, isPage := g.current.(*Page); isPage {
		showing.Question = page.question
		showing.Phase = showing.Place.Phase
		if page.hasRun {
			showing.AnswerTo = page.question
		}
	}
	if g.poll != nil {
		showing.Question = g.poll.question
		showing.Phase = g.poll.Phase
	}
	return showing
}

// ShowVotesIfClosed has a teacher who comes to a closed question see its votes. It reports whether it did.
func (g *Guide) ShowVotesIfClosed() bool {
	page := g.Page()
	if page == nil || !page.Asking() || !g.controls.Leading() || !g.controls.Class().Votes().IsClosed {
		return false
	}
	page.phase = showingVotes
	return true
}

// AskAgain starts a fresh count, and keeps the last one to compare it with. It fails if the class has seen the answer.
func (g *Guide) AskAgain() (opened bool) {
	opened = g.controls.Class().AskAgain()
	switch {
	case !opened:
	case g.poll != nil:
		g.poll.Phase = host.Asking
	default:
		g.Page().phase = predicting
	}
	return opened
}

func hasVotes(round []int) bool { return slices.Max(round) > 0 }

// AddClassTo tells a card what a teacher's class is doing.
func (g *Guide) AddClassTo(context *Context) {
	if class := g.controls.Class(); class != nil {
		context.Leading = class.Following()
		context.HasStudents = class.Connected() > 0
		context.Votes = class.Votes()
	}
}

// addVoteCount says how many have voted, and not for what.
func (c *Card) addVoteCount(context *Context) {
	votes := context.Votes
	text := fmt.Sprintf("%d of %d voted", votes.Voted, votes.Voters)
	if len(votes.Rounds) > 1 {
		text += " again"
	}
	if !context.ForClass {
		text += ": " + context.Keys.Label(keys.Continue) + " shows them"
	}
	c.addToCorner(text)
}

// addNextSteps tells the teacher what can follow a histogram.
func (c *Card) addNextSteps(context *Context, whatEnterDoes string) {
	if context.ForClass {
		return
	}
	key := context.Keys.Label
	again := key(keys.AskAgain) + " asks again, "
	if context.Votes.AnswerWasShown {
		again = "closed: the answer was shown; "
	}
	c.addToCorner(again + key(keys.Continue) + " " + whatEnterDoes)
}

// addLeftOut owns up to the votes that a histogram does not have.
func (c *Card) addLeftOut(context *Context) {
	if count := context.Votes.LeftOut; count > 0 {
		c.add("Left out: "+words.Count(count, "student")+" who had seen the answer.", context.Theme.Quiet())
	}
}
