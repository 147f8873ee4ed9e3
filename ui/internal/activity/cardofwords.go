package activity

import (
	"slices"

	"fixstep/internal/cells"
	"fixstep/ui/internal/view"
)

// WordsOnly reports whether a page with no run is open, even under a quick poll.
func (g *Guide) WordsOnly() bool {
	page, isPage := g.current.(*Page)
	return isPage && page.source().WordsOnly
}

// cardOfWords is the card of a page with no run. It is spread out, if the window has room for that.
func (p *Page) cardOfWords(c *Context) Card {
	if card := p.spreadCard(c); card.Height <= c.Room && !c.AsText {
		return card
	}
	card := p.fullestCard(c.Room, c)
	isBeingRead := p.Asking() || p.question == nil
	if isBeingRead && p.cardIn(p.phase, textAndCode, c).Height > c.Room {
		card.addToCorner("cut to fit") // with no picture, the words that are left out are all there is to go on
	}
	return card
}

// spreadCard has a blank row between its parts. The verdict comes under all the rest, so that nothing moves.
func (p *Page) spreadCard(c *Context) Card {
	page, t := p.source(), c.Theme
	card := p.emptyCard(c)
	card.addGap()
	card.add(page.Text, t.Plain())
	if len(page.Code) > 0 {
		card.addGap()
		card.addCode(page.Code)
	}
	if page.Question != "" {
		card.addGap()
		card.add(page.Question, t.Accented())
		card.addGap()
		p.addChoicesOrVotes(&card, c)
	}
	if verdict := page.Verdict(p.guess); p.phase >= revealed && verdict+page.Reveal != "" {
		card.addGap()
		card.addWithLead(verdict, page.Reveal, t)
	}
	return card
}

// addChoicesOrVotes keeps a class's votes on screen beside the answer, to be talked about.
func (p *Page) addChoicesOrVotes(card *Card, c *Context) {
	page := p.source()
	hasVoted := c.Leading && slices.ContainsFunc(c.Votes.Rounds, hasVotes)
	if p.phase == showingVotes || p.phase >= revealed && hasVoted {
		aboveVerdict := *c
		aboveVerdict.MostRows -= 1 + len(cells.Wrap(page.Verdict(p.guess)+" "+page.Reveal, c.Width))
		card.addLeftOut(c)
		card.addHistogram(numbered(page.Choices), &aboveVerdict)
	} else {
		card.addChoiceRows(page.Choices, c.Theme.Plain())
	}
	switch p.phase {
	case predicting:
		card.addStateOfVote(c)
	case showingVotes:
		card.addNextSteps(c, p.afterTheVotes())
	}
}

func (c *Card) addGap() { c.addLine(cardLine{}) }

// DrawAsPage gives the card an area that has no picture. In a large window it stands in the middle, above the centre.
func (c *Card) DrawAsPage(s view.Surface, area cells.Rect) {
	const usualRows = 21 // at 80x24; the margin depends on no card that is as low, so that pages start on one row
	sideMargin := (area.W - c.width - 2) / 2
	area = area.Inset(sideMargin, sideMargin)
	area.TakeTop(max(area.H-max(c.Height, usualRows), 0) / 3)
	c.Draw(s, area, "")
}
