package panels

import (
	"slices"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/view"
)

// Footer names as many working keys as fit, and always how to get help and quit.
// It remembers its hints, since they seldom change and take long to work out.
type Footer struct {
	Keys keys.Map

	place Place
	hints []hint
}

// Place is where the user is, as far as keys go.
type Place struct {
	Contexts []keys.Context
	Choices  int  // of the open question
	OnPage   bool // the open menu is a page to read, with nothing to choose
}

type hint struct {
	keys, word string
	always     bool
}

const hintGap = 2

// plainScreen is the contexts that apply when nothing is open.
var plainScreen = []keys.Context{keys.Watching, keys.Probing, keys.Tuning, keys.BuiltIn, keys.Unguided}

var menuContexts = []keys.Context{keys.InMenu, keys.Adjusting, keys.Confirming}

func (h hint) width() int { return cells.Width(h.keys) + 1 + len(h.word) + hintGap }

// Draw fills a row with the keys that work in a place.
func (f *Footer) Draw(s view.Surface, row cells.Rect, place Place) {
	same := slices.Equal(place.Contexts, f.place.Contexts) &&
		place.Choices == f.place.Choices && place.OnPage == f.place.OnPage
	if !same {
		f.place = place
		f.hints = hintsFor(f.Keys, place)
	}
	keyStyle, wordStyle := s.Theme.OnBar(s.Theme.Accented()), s.Theme.OnBar(s.Theme.Plain())
	s.Fill(row, wordStyle)
	row = row.Inset(1, 1)

	room := row.W + hintGap // the last hint needs no gap
	for _, h := range f.hints {
		if h.always {
			room -= h.width()
		}
	}
	for _, h := range f.hints {
		if !h.always {
			if h.width() > room {
				continue
			}
			room -= h.width()
		}
		row = s.Text(row, h.keys, keyStyle).Inset(1, 0)
		row = s.Text(row, h.word, wordStyle).Inset(hintGap, 0)
	}
}

func hintsFor(keymap keys.Map, place Place) []hint {
	var hints []hint
	for _, binding := range keymap.Live(place.Contexts) {
		if !place.wantsHint(binding) {
			continue
		}
		h := hint{keys: ShortLabel(binding, 9), word: binding.Footer, always: binding.Context == keys.Anywhere}
		switch binding.Action {
		case keys.Answer:
			h.keys = "1-" + strconv.Itoa(place.Choices)
		case keys.Frame:
			h.keys = string(binding.Keys[0])
		}
		hints = append(hints, h)
	}
	slices.SortStableFunc(hints, func(a, b hint) int { return a.rank(keymap) - b.rank(keymap) })
	return hints
}

func (p Place) wantsHint(binding *keys.Binding) bool {
	isMenuKey := slices.Contains(menuContexts, binding.Context)
	switch {
	case binding.Footer == "":
		return false
	case isMenuKey:
		return !p.OnPage || binding.Action == keys.Close
	case slices.Contains(p.Contexts, keys.InMenu):
		return binding.Context == keys.Anywhere
	}
	return true
}

// rank puts the keys of a particular place first, then those of the plain
// screen in the table's order, and help and quit last.
func (h hint) rank(keymap keys.Map) int {
	if h.always {
		return len(keymap)
	}
	return slices.IndexFunc(keymap, func(b keys.Binding) bool {
		return b.Footer == h.word && slices.Contains(plainScreen, b.Context)
	})
}

// ShortLabel names a binding by its first key alone if all of them would not fit.
func ShortLabel(binding *keys.Binding, width int) string {
	if label := binding.Label(); cells.Width(label) <= width {
		return label
	}
	return string(binding.Keys[0])
}
