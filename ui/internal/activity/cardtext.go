package activity

import (
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

// Text returns the card's words, with no paragraph broken and none left out.
func (g *Guide) Text(context Context) host.RunText {
	const boundless = 1 << 16
	context.Width = boundless
	context.Room = boundless
	context.MostRows = boundless
	context.NoPicture = true
	context.AsText = true

	card := g.Card(&context)
	return host.RunText{
		Title:    card.title,
		Corner:   card.corner,
		Passages: card.passages(context.Theme),
		Votes:    card.histogram.votes(),
		Choices:  card.choices,
	}
}

func (c *Card) passages(t *view.Theme) []host.Passage {
	var passages []host.Passage
	startOfCode := slices.IndexFunc(c.lines, func(line cardLine) bool { return line.code != nil })
	for i, line := range c.lines {
		if i == startOfCode {
			passages = append(passages, c.codePassages()...)
		}
		if line.choice == 0 && line.lead+line.text != "" {
			passages = append(passages, host.Passage{Tone: toneOf(line.style, t), Lead: line.lead, Text: line.text})
		}
	}
	return passages
}

func (c *Card) codePassages() []host.Passage {
	var passages []host.Passage
	for _, block := range c.code {
		var lines []host.CodeLine
		for _, line := range block {
			lines = append(lines, host.CodeLine{Code: line.Statement, Note: line.Comment})
		}
		passages = append(passages, host.Passage{Code: lines})
	}
	return passages
}

func toneOf(style cells.Style, t *view.Theme) host.Tone {
	switch style {
	case t.Accented():
		return host.AccentTone
	case t.Alarmed():
		return host.AlarmTone
	case t.Quiet():
		return host.QuietTone
	}
	return host.PlainTone
}

// votes returns nil for a card with no histogram.
func (h *histogram) votes() []host.Votes {
	if h == nil {
		return nil
	}
	all := make([]host.Votes, len(h.labels))
	for choice, label := range h.labels {
		all[choice].Choice = label
		for round := range h.rounds {
			bar := host.Bar{Caption: h.caption(round), Share: h.share(round, choice), Figures: h.figures(round, choice)}
			all[choice].Bars = append(all[choice].Bars, bar)
		}
	}
	return all
}
