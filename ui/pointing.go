package ui

import (
	"time"

	"fixstep/internal/term/keys"
)

// A first answer earns the mark, so none may be given by the second half of a double click, or by a drag.

// settlingTime is how long a question is on screen before a click can answer it. page/presses.js has the same.
const settlingTime = 600 * time.Millisecond

// pointing is what the mouse may do to the question on screen.
type pointing struct {
	question keys.Question // as last drawn
	shownFor time.Duration
	pressed  int // the choice that the button went down on, until the mouse moves off; or 0
	column   int // where it did
}

// show is told of the question in each picture.
func (p *pointing) show(question keys.Question) {
	if question != p.question {
		*p = pointing{question: question}
	}
}

// take is given the choice under the mouse, or 0, and returns the one that has been clicked, or 0.
// delay is how much sooner the click was made than the picture's age says.
func (p *pointing) take(event keys.Event, choice int, delay time.Duration) (clicked int) {
	const slack = 1 // a hand may slip into the next cell
	pressed := p.pressed
	p.pressed = 0
	stays := choice == pressed && max(event.X-p.column, p.column-event.X) <= slack
	switch {
	case event.Mouse == keys.Press && p.shownFor >= settlingTime+delay:
		p.pressed = choice
		p.column = event.X
	case event.Mouse == keys.Drag && stays:
		p.pressed = choice
	case event.Mouse == keys.Release && stays:
		return choice
	}
	return 0
}

// choiceUnder returns the choice that the user saw under the mouse, if its question is still open. Otherwise it is 0.
func (s *Session) choiceUnder(event keys.Event) int {
	stage := s.role.stage()
	isCovered := s.menuIsShown() || s.prompt.IsOpen() || s.shown.message.Contains(event.X, event.Y)
	if isCovered || stage.choices() == 0 || stage.question() != s.pointing.question || s.isStale(event) {
		return 0
	}
	return stage.choiceAreas(s.shown.choices).At(event.X, event.Y)
}

// isStale reports whether a question has opened since a page's user saw their screen.
// A button that they pressed could answer it or run past it.
func (s *Session) isStale(event keys.Event) bool {
	open := s.role.stage().question()
	return event.Seen != nil && open != keys.Question{} && open != *event.Seen
}

// pressChoice takes an answer from a page.
func (s *Session) pressChoice(event keys.Event) {
	if s.role.stage().choices() == 0 || s.isStale(event) {
		s.control.Say("That question has gone, so your choice is not counted.")
		return
	}
	s.choose(event.Choice)
}

func (s *Session) choose(choice int) {
	s.control.ClearNotice()
	answer(s, choice-1)
}
