package activity

import (
	"fmt"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/view"
)

// Card is as tall as the page's tallest phase, so that the lanes stand still. Only a histogram may be taller.
func (p *Page) Card(c *Context) Card {
	if p.source().WordsOnly {
		return p.cardOfWords(c)
	}
	if c.NoPicture {
		return p.fullestCard(c.Room, c)
	}
	height := p.cardHeight(c)
	card := p.cardIn(p.phase, textAndCode, c)
	if card.Height > height {
		card = p.cardIn(p.phase, codeAlone, c)
	}
	if p.phase < measuring {
		barest := p.cardIn(p.phase, neither, c)
		if p.phase == showingVotes && card.Height > c.Room {
			card = barest
		}
		card.Least = barest.Height
	}
	card.Height = max(card.Height, height)
	return card
}

// fullestCard leaves out no more than it must, to fit so many rows.
func (p *Page) fullestCard(rows int, c *Context) Card {
	if p.source().Question == "" {
		return p.cardIn(p.phase, textAndCode, c)
	}
	for _, opening := range []opening{textAndCode, codeAlone} {
		if card := p.cardIn(p.phase, opening, c); card.Height <= rows {
			return card
		}
	}
	return p.cardIn(p.phase, neither, c)
}

// opening is what a card shows above its question. The text has been read by the
// time that the question is answered, so it is the first to make room.
type opening int

const (
	textAndCode opening = iota
	codeAlone
	neither
)

// cardHeight is the same in every phase, whatever the user has guessed.
func (p *Page) cardHeight(c *Context) int {
	height := 0
	supposed := *p
	for _, guess := range p.source().Guesses() {
		supposed.guess = guess
		height = max(height, supposed.heightWithItsGuess(c))
	}
	return height
}

func (p *Page) heightWithItsGuess(c *Context) int {
	whole := max(p.cardIn(measuring, textAndCode, c).Height, p.cardIn(settled, textAndCode, c).Height)
	if p.source().Question == "" {
		return whole
	}
	asking := p.cardIn(predicting, textAndCode, c).Height
	if hasRoomToSpare := whole <= c.Height/3; hasRoomToSpare {
		return max(asking, whole)
	}
	return max(asking, p.cardIn(measuring, codeAlone, c).Height, p.cardIn(settled, codeAlone, c).Height)
}

func (p *Page) emptyCard(c *Context) Card {
	return Card{title: p.Lesson.Title, corner: "page " + view.Position(p.Index, len(p.Lesson.Pages)), width: c.Width}
}

func (p *Page) cardIn(phase phase, opening opening, c *Context) Card {
	card := p.emptyCard(c)
	if c.Changed && !c.ForClass && !p.source().WordsOnly {
		card.addToCorner("changed: " + c.Keys.Label(keys.Restore) + " gets back")
	}
	page, t := p.source(), c.Theme
	text, reveal := page.Text, page.Reveal
	if phase >= revealed {
		text, reveal = page.SettledWords()
	}
	if opening == textAndCode {
		card.add(text, t.Plain())
	}
	if opening != neither {
		card.addCode(page.Code)
	}
	card.add(page.Question, t.Accented())

	switch phase {
	case predicting:
		p.addChoices(&card, c)
		card.addStateOfVote(c)
	case showingVotes:
		card.addLeftOut(c)
		card.addHistogram(numbered(page.Choices), c)
		card.addNextSteps(c, p.afterTheVotes())
	case measuring:
		card.addWithLead(page.Chosen(p.guess), p.progress(c), t)
	case revealed:
		card.addWithLead(page.Verdict(p.guess), reveal, t)
		if len(page.Expects) > 0 {
			card.add(p.progress(c), t.Accented())
		}
	case settled:
		card.addWithLead(page.Verdict(p.guess), reveal, t)
		card.add(page.Measurements(p.summaries(c)), t.Accented())
	}
	return card
}

// addStateOfVote tells a teacher how many have voted, or how to let them.
func (c *Card) addStateOfVote(context *Context) {
	if context.Leading {
		c.addVoteCount(context)
	} else if context.HasStudents {
		c.addToCorner(context.Keys.Label(keys.Follow) + " lets the class vote")
	}
}

// afterTheVotes says what Enter does at a histogram.
func (p *Page) afterTheVotes() string {
	switch page := p.source(); {
	case !page.WordsOnly:
		return "runs it"
	case page.IsPoll():
		return "goes on"
	}
	return "shows the answer"
}

func (p *Page) addChoices(card *Card, c *Context) {
	choices := p.source().Choices
	rows := len(content.ChoiceLines(choices, c.Width))
	questionRows := len(cells.Wrap(p.source().Question, c.Width))
	if c.NoPicture && rows > len(choices) && questionRows+rows > c.Room {
		card.addShortChoices(choices, c.Theme.Plain())
	} else {
		card.addChoices(choices, c.Theme.Plain())
	}
}

func numbered(choices []string) []string {
	labels := make([]string, len(choices))
	for i, choice := range choices {
		labels[i] = content.Numbered(i, choice)
	}
	return labels
}

func (c *Card) addToCorner(text string) { c.corner = strings.TrimSpace(text + "   " + c.corner) }

// progress says how long it is until the page has more to say.
func (p *Page) progress(c *Context) string {
	page := p.source()
	soFar := fmt.Sprintf("%.0f of %g s", min(c.Now, page.Duration).Seconds(), page.Duration.Seconds())
	switch {
	case c.Changed:
		return ""
	case len(page.Expects) > 0:
		return "Measuring: " + soFar
	case page.Reveal != "" || page.Question != "" && !page.IsPoll():
		return "Watch: " + soFar
	}
	return ""
}

// summaries gives what this very run measured. Until it has, the claims stand in, to size the card.
func (p *Page) summaries(c *Context) []lab.Summary {
	if p.measured != nil {
		return p.measured
	}
	labels := make([]string, len(c.Lanes))
	for i, lane := range c.Lanes {
		labels[i] = lane.Label
	}
	return p.source().Claimed(labels)
}
