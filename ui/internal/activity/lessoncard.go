package activity

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/keys"
	"fixstep/internal/meter"
	"fixstep/internal/words"
	"fixstep/ui/internal/draw"
)

// Card is as tall as the page's tallest phase, so that the lanes stand still.
func (p *Page) Card(c *Context) Card {
	card := p.cardIn(p.phase, c)
	card.Height = max(card.Height, p.cardIn(settled, c).Height)
	if p.source().Question != "" {
		card.Height = max(card.Height, p.cardIn(predicting, c).Height)
	}
	return card
}

func (p *Page) cardIn(phase phase, c *Context) Card {
	page, t := p.source(), c.Theme
	card := Card{title: p.Lesson.Title, corner: "page " + draw.Position(p.Index, len(p.Lesson.Pages)), width: c.Width}
	if c.Changed && !c.ForClass {
		card.addToCorner("changed: " + c.Keys.Label(keys.Restore) + " gets back")
	}
	switch phase {
	case predicting:
		card.add(page.Text, t.Plain())
		card.add(page.Question, t.Accented())
		card.addChoices(page.Choices, t.Plain())
		if c.Leading {
			card.addToCorner(voteCount(c))
		}
	case showingVotes:
		card.add(page.Question, t.Accented())
		card.addHistogram(page.Choices, c)
	case measuring:
		card.add(page.Text, t.Plain())
		if len(page.Expects) > 0 && !c.Changed {
			card.add(fmt.Sprintf("Measuring: %.0f of %g s", c.Now.Seconds(), page.Duration.Seconds()), t.Quiet())
		}
	case settled:
		card.add(p.conclusion(), t.Plain())
		card.add(p.measurements(c), t.Accented())
	}
	return card
}

func (c *Card) addToCorner(text string) { c.corner = text + "   " + c.corner }

func (p *Page) conclusion() string {
	page := p.source()
	if page.Question == "" {
		return strings.TrimSpace(page.Text + " " + page.Reveal)
	}
	verdict := "Not so. The answer: "
	switch p.guess {
	case 0:
		verdict = "The answer: "
	case page.Answer + 1:
		verdict = "Right: "
	}
	answer := strings.TrimRight(page.Choices[page.Answer], ".")
	return verdict + answer + ". " + page.Reveal
}

// measurements gives what this very run measured. Until it has, the claims stand in, to size the card.
func (p *Page) measurements(c *Context) string {
	expects := p.source().Expects
	if len(expects) == 0 {
		return ""
	}
	parts := make([]string, len(expects))
	for i, expect := range expects {
		if i == 0 || expect.Figure != expects[i-1].Figure {
			parts[i] = meter.Table[expect.Figure].Name + " "
		}
		value := expect.Value
		if p.measured != nil {
			value = p.measured[expect.Lane].Figures[expect.Figure]
		}
		parts[i] += expect.Format(value) + p.whichLane(expect.Lane, c)
	}
	return "Measured: " + strings.Join(parts, ", ")
}

// whichLane names a lane in brackets, unless it is the only one.
func (p *Page) whichLane(lane int, c *Context) string {
	switch {
	case len(p.measured) > 1:
		return " (" + p.measured[lane].Label + ")"
	case p.measured == nil && len(c.Lanes) > 1 && lane < len(c.Lanes):
		return " (" + c.Lanes[lane].Label + ")"
	}
	return ""
}

func voteCount(c *Context) string {
	total := 0
	for _, count := range c.Votes {
		total += count
	}
	switch {
	case c.ForClass:
		return words.Count(total, "vote")
	case c.VotesUnsaved:
		return "votes NOT saved: see the log"
	}
	return words.Count(total, "vote") + ": " + c.Keys.Label(keys.Continue) + " shows them"
}

func (c *Card) addHistogram(choices []string, context *Context) {
	for i, count := range context.Votes[:min(len(context.Votes), len(choices))] {
		c.addLine(cardLine{
			text:  numbered(i, choices[i]),
			style: context.Theme.Plain(),
			count: " " + strconv.Itoa(count),
			share: float64(count) / float64(max(slices.Max(context.Votes), 1)),
		})
	}
	if !context.ForClass {
		c.addToCorner(context.Keys.Label(keys.Continue) + " runs it")
	}
}
