package ui

import (
	"slices"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/keys"
)

// drawFooter names as many working keys as fit, and always how to get help and quit.
func (c *screen) drawFooter(row cells.Rect) {
	key, word := c.theme.onBar(c.theme.accented()), c.theme.onBar(c.theme.text())
	c.grid.Fill(row, word)
	row = row.Inset(1, 1)
	hints := c.footerHints()
	width := func(h hint) int { return cells.Width(h.keys) + len(h.word) + 3 }
	room := row.W + 2
	for _, h := range hints {
		if h.always {
			room -= width(h)
		}
	}
	for _, h := range hints {
		if !h.always && width(h) > room {
			continue
		} else if !h.always {
			room -= width(h)
		}
		row = c.grid.Text(c.grid.Text(row, h.keys, key).Inset(1, 0), h.word, word).Inset(2, 0)
	}
}

type hint struct {
	keys, word string
	always     bool
}

// footerHints is worked out anew only when the contexts change.
func (s *Session) footerHints() []hint {
	contexts, choices := s.contexts(), s.choices()
	reading := s.menu != nil && s.menu.items == nil
	if f := &s.scratch.footer; slices.Equal(f.contexts, contexts) && f.choices == choices && f.reading == reading {
		return f.hints
	}
	var hints []hint
	for _, b := range s.config.Keys.Live(contexts) {
		h := hint{shortLabel(b, 9), b.Footer, b.Context == keys.Anywhere}
		inMenu := b.Context == keys.InMenu || b.Context == keys.Adjusting
		switch {
		case b.Footer == "", s.menu != nil && s.prompt == nil && !inMenu && !h.always, reading && inMenu && b.Action != keys.Close:
			continue
		case b.Action == keys.Answer:
			h.keys = "1-" + strconv.Itoa(choices)
		case b.Action == keys.Frame:
			h.keys = string(b.Keys[0])
		}
		hints = append(hints, h)
	}
	// The keys of the plain screen keep the table's order, whichever context they are in.
	slices.SortStableFunc(hints, func(a, b hint) int { return s.footerRank(a) - s.footerRank(b) })
	s.scratch.footer = footer{contexts, choices, reading, hints}
	return hints
}

func (s *Session) footerRank(h hint) int {
	if h.always {
		return len(s.config.Keys)
	}
	return slices.IndexFunc(s.config.Keys, func(b keys.Binding) bool {
		return b.Footer == h.word && (b.Context == keys.Watching || b.Context == keys.Tuning)
	})
}

type footer struct {
	contexts []keys.Context
	choices  int
	reading  bool
	hints    []hint
}
