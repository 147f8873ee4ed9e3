package activity

import (
	"fmt"
	"slices"

	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// Voting reports whether a class is voting on the question on screen, or looking at its votes.
func (g *Guide) Voting() bool {
	if g.poll != nil {
		return true
	}
	page := g.Page()
	return page != nil && page.phase < measuring && g.controls.Leading()
}

// AskAgain starts a fresh count, and keeps the last one to compare it with.
func (g *Guide) AskAgain() {
	var question *host.Question
	if g.poll != nil {
		g.poll.Phase = host.Asking
		question = g.poll.question()
	} else {
		page := g.Page()
		page.phase = predicting
		question = page.question()
	}
	g.controls.Class().AskAgain(question)
}

// noteShownAnswer is called as a page is left.
func (g *Guide) noteShownAnswer() {
	page, isPage := g.current.(*Page)
	if isPage && page.phase >= measuring && g.controls.Leading() && !g.answerWasShown(page) {
		g.shown = append(g.shown, page.question())
	}
}

func (g *Guide) answerWasShown(page *Page) bool {
	return slices.ContainsFunc(g.shown, page.question().SameAs)
}

// closeIfAnswerWasShown has a teacher who pages back see the votes, so that nobody changes theirs to the answer.
func (g *Guide) closeIfAnswerWasShown(page *Page) {
	if !page.Asking() || !g.controls.Leading() || !g.answerWasShown(page) {
		return
	}
	if slices.ContainsFunc(g.controls.Class().Votes().Rounds, hasVotes) {
		page.showVotes(g.controls)
	}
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
	if !context.ForClass {
		key := context.Keys.Label
		c.addToCorner(key(keys.AskAgain) + " asks again, " + key(keys.Continue) + " " + whatEnterDoes)
	}
}
