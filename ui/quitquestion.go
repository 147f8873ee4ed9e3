package ui

import (
	"fixstep/internal/cells"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/menu"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// QuitQuestion asks a teacher whether to end the class. It is no part of the Session,
// which all of the teacher's terminals share: only one of them can end the class.
type QuitQuestion struct {
	keymap    keys.Map
	menu      *menu.Menu // nil while it is closed
	confirmed bool
	footer    panels.Footer
	buffers   view.Buffers
}

var quitContexts = []keys.Context{keys.Confirming, keys.InMenu}

// NewQuitQuestion returns a question that is not yet open.
func NewQuitQuestion(keymap keys.Map) *QuitQuestion {
	return &QuitQuestion{keymap: keymap, footer: panels.Footer{Keys: keymap}}
}

// Open asks the question. connected counts the students.
func (q *QuitQuestion) Open(connected func() int) {
	q.confirmed = false
	q.menu = menu.EndClass(connected, func() { q.confirmed = true })
}

// IsOpen reports whether the question is waiting for its answer.
func (q *QuitQuestion) IsOpen() bool { return q.menu != nil }

// Handle takes a key, and reports whether the teacher has chosen to end the class.
func (q *QuitQuestion) Handle(event keys.Event) (confirmed bool) {
	binding, index := q.keymap.Find(quitContexts, event.Key)
	if binding == nil || event.Pasted {
		return false
	}
	closes, chosen := q.menu.Use(binding.Action, direction(index))
	if closes {
		q.menu = nil
	}
	if chosen != nil {
		chosen()
	}
	return q.confirmed
}

// Draw covers a grid with the question.
func (q *QuitQuestion) Draw(grid *cells.Grid) {
	surface := view.On(grid, &q.buffers)
	area := surface.Bounds()
	q.footer.Draw(surface, area.TakeBottom(1), panels.Place{Contexts: quitContexts})
	q.menu.Draw(surface, area)
}
