package content

import (
	"strconv"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
)

// The sentences that are made from a page. They are here so that check counts the very words that the screen shows.

// Numbered puts a choice after the digit that picks it.
func Numbered(index int, choice string) string { return strconv.Itoa(index+1) + ") " + choice }

// ChoiceGap is the columns between two choices on one line.
const ChoiceGap = 4

// ChoiceLines numbers some choices, all on one line if a width has room for that.
func ChoiceLines(choices []string, width int) []string {
	numbered := make([]string, len(choices))
	for i, choice := range choices {
		numbered[i] = Numbered(i, choice)
	}
	if oneLine := strings.Join(numbered, strings.Repeat(" ", ChoiceGap)); cells.Width(oneLine) <= width {
		numbered = []string{oneLine}
	}
	var lines []string
	for _, choice := range numbered {
		lines = append(lines, cells.Wrap(choice, width)...)
	}
	return lines
}

// Guesses returns all that a user may do with the page's question: make no choice, or any one.
func (p *Page) Guesses() []int {
	guesses := []int{NoChoice}
	for i := range p.Choices {
		guesses = append(guesses, i)
	}
	return guesses
}

// Chosen repeats a user's guess, if there was one.
func (p *Page) Chosen(guess int) string {
	if guess == NoChoice {
		return ""
	}
	return "You chose: " + asSentence(p.Choices[guess])
}

// Verdict says what a user guessed, and what is right. A poll has no right answer.
func (p *Page) Verdict(guess int) string {
	if p.Question == "" || p.IsPoll() {
		return p.Chosen(guess)
	}
	answer := asSentence(p.Choices[p.Answer])
	switch guess {
	case NoChoice:
		return "The answer: " + answer
	case p.Answer:
		return "Right: " + answer
	}
	return p.Chosen(guess) + " Not so. The answer: " + answer
}

func asSentence(choice string) string {
	if strings.HasSuffix(choice, "?") || strings.HasSuffix(choice, "!") {
		return choice
	}
	return strings.TrimRight(choice, ".") + "."
}

// SettledWords returns the text and the reveal of a page that has been measured.
// With nothing between them, they make one paragraph.
func (p *Page) SettledWords() (text, reveal string) {
	if p.Question == "" && len(p.Code) == 0 {
		return strings.TrimSpace(p.Text + " " + p.Reveal), ""
	}
	return p.Text, p.Reveal
}

// Claimed returns the summaries that lanes with these labels would have, if each claim were exact.
func (p *Page) Claimed(labels []string) []lab.Summary {
	summaries := make([]lab.Summary, len(labels))
	for i, label := range labels {
		summaries[i].Label = label
	}
	for _, expect := range p.Expects {
		if expect.Lane < len(summaries) {
			summaries[expect.Lane].Figures[expect.Figure] = expect.Value
		}
	}
	return summaries
}

// Measurements gives each figure that the page expects, as some summaries have it.
func (p *Page) Measurements(summaries []lab.Summary) string {
	var parts []string
	for i, expect := range p.Expects {
		if expect.Lane >= len(summaries) { // the user has changed the run
			continue
		}
		lane := &summaries[expect.Lane]
		part := expect.Format(lane.Figures[expect.Figure])
		if i == 0 || expect.Figure != p.Expects[i-1].Figure {
			part = meter.Table[expect.Figure].Name + " " + part
		}
		if len(summaries) > 1 {
			part += " (" + lane.Label + ")"
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return ""
	}
	return "Measured: " + strings.Join(parts, ", ")
}
