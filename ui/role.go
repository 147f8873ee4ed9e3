package ui

import (
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/lanes"
	"fixstep/ui/internal/menu"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// role is how a Session behaves for someone alone, a [Teacher] or a [Student].
// A Session gets one when it is made, and never asks which it has.
type role interface {
	// stage returns the run that is on screen.
	stage() stage
	// controls returns what each key does.
	controls() *controls
	// appendContexts adds the groups of keys that work now, outside menus and the prompt.
	appendContexts([]keys.Context) []keys.Context
	// badge returns the row under the header, if there is one.
	badge() (badge panels.Badge, hasOne bool)
	// ignore is told of a key that does nothing here.
	ignore(keys.Key)
	// keep takes an answer that the user gave on their own run.
	keep(host.OwnAnswer)
	// afterLastPage returns the menu that ends a lesson, or nil for the usual one.
	afterLastPage(*content.Lesson) *menu.Menu
	// review lets the role act on what has changed. It is called after every key and every advance.
	review()
	// version changes whenever the class has changed the screen.
	version() uint64
	// whyNoSuspend is empty if the user may suspend the program.
	whyNoSuspend() string
}

// stage is a run on screen: the user's own, or the teacher's while a student follows.
type stage interface {
	advance(elapsed time.Duration, more func() bool) (wait time.Duration)
	finished() bool
	// canChange reports whether the user may change the run.
	canChange() bool

	// choices returns how many answers the open question has, or 0 if there is none.
	choices() int
	// question returns the one that is open, if any.
	question() keys.Question
	// choiceAreas takes those that the stage drew itself, and returns those that the user saw.
	choiceAreas(drawn host.ChoiceAreas) host.ChoiceAreas
	// answer returns what the role may want to keep, or nil.
	answer(choice int) *host.OwnAnswer

	// draw appends the boxes of the lanes that the mouse can reach.
	draw(view.Surface, framing, []lanes.Box) []lanes.Box
	text(framing) host.RunText
	// live is given the boxes that draw last returned.
	live(framing, []lanes.Box) host.Live
	status() panels.Status
}

// alone is the role of someone who is in no class.
type alone struct{ run *ownRun }

func (a alone) stage() stage              { return a.run }
func (alone) controls() *controls         { return &commonControls }
func (alone) badge() (panels.Badge, bool) { return panels.Badge{}, false }
func (alone) ignore(keys.Key)             {}
func (alone) keep(host.OwnAnswer)         {}
func (alone) review()                     {}
func (alone) version() uint64             { return 0 }
func (alone) whyNoSuspend() string        { return "" }

func (alone) afterLastPage(*content.Lesson) *menu.Menu { return nil }

func (a alone) appendContexts(contexts []keys.Context) []keys.Context {
	return a.run.appendRunContexts(a.run.appendActivityContexts(contexts))
}
