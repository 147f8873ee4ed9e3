package activity

import (
	"math/rand/v2"

	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/view"
)

// Guide holds a session's activity, if it has one, and moves from one to the next.
type Guide struct {
	controls Controls
	presets  []*content.Preset
	dice     *rand.Rand
	current  Activity
	poll     *quickPoll // covers the activity, while it is open
	moves    int64      // counts all that may put another question on screen

	guardsAnswers bool
}

// NewGuide returns a guide with no activity. seed decides the mysteries and the blind test.
func NewGuide(controls Controls, presets []*content.Preset, seed uint64) *Guide {
	return &Guide{controls: controls, presets: presets, dice: rand.New(rand.NewPCG(seed, 0))}
}

// GuardAnswers has a question take its run with it when it is left unanswered, since in a class it may earn a mark.
func (g *Guide) GuardAnswers() { g.guardsAnswers = true }

// Active reports whether an activity or a quick poll is leading.
func (g *Guide) Active() bool { return g.current != nil || g.poll != nil }

// Current returns the activity, or nil.
func (g *Guide) Current() Activity { return g.current }

// Card returns the card of an active guide.
func (g *Guide) Card(c *Context) Card {
	if g.poll != nil {
		return g.poll.card(c)
	}
	return g.current.Card(c)
}

// Page returns the page of a lesson that is on screen, or nil.
func (g *Guide) Page() *Page {
	if g.poll != nil {
		return nil
	}
	page, _ := g.current.(*Page)
	return page
}

// Secrecy returns what is being kept from the user.
func (g *Guide) Secrecy() view.Secrecy {
	if g.current == nil {
		return view.Secrecy{}
	}
	return g.current.Secrecy()
}

func (g *Guide) set(activity Activity) {
	g.EndPoll()
	g.moves++
	g.current = activity
	g.controls.SetGuided(activity != nil)
}

func (g *Guide) setPage(page *Page) (opened bool) {
	if page != nil {
		g.set(page)
	}
	return page != nil
}

// OpenPage opens a page of a lesson, and reports whether it could.
func (g *Guide) OpenPage(lesson *content.Lesson, index int) bool {
	return g.setPage(openPage(g.controls, lesson, index))
}

// ReopenPage sets the open page up again, and reports whether it could.
func (g *Guide) ReopenPage() bool { return g.setPage(g.Page().reopen(g.controls)) }

// StartMystery starts a mystery, other than the one that is open.
func (g *Guide) StartMystery() {
	var last *content.Preset
	if open, isMystery := g.current.(*Mystery); isMystery {
		last = open.Preset
	}
	if mystery := startMystery(g.controls, g.presets, last, g.dice); mystery != nil {
		g.set(mystery)
	}
}

// StartBlindTest starts a blind test.
func (g *Guide) StartBlindTest() { g.set(startBlindTest(g.controls, g.dice)) }

// StartExercise starts an exercise, which lasts as long as the session.
func (g *Guide) StartExercise(driver host.Exercise) { g.set(startExercise(g.controls, driver)) }

// InExercise reports whether a student's own program is playing.
func (g *Guide) InExercise() bool {
	_, isExercise := g.current.(*Exercise)
	return isExercise
}

// Choices returns how many answers the open question has, or 0 if none is open.
func (g *Guide) Choices() int {
	if g.current == nil || g.poll != nil {
		return 0
	}
	return g.current.Choices(g.controls)
}

// Question returns the one that is open, if any.
func (g *Guide) Question() keys.Question {
	if g.Choices() == 0 {
		return keys.Question{}
	}
	return keys.Question{Number: g.moves}
}

// InBlindTest reports whether a blind test is waiting for an answer.
func (g *Guide) InBlindTest() bool {
	_, isBlindTest := g.current.(*BlindTest)
	return isBlindTest && g.Choices() > 0
}

// Answer answers the open question with one of its choices. It returns what there is to record, or nil.
func (g *Guide) Answer(choice int) *host.OwnAnswer {
	g.moves++
	return g.current.Answer(g.controls, choice)
}

// Proceed is what Enter does. A game that is over starts again. It reports
// whether a lesson's page is done with, and is to be turned.
func (g *Guide) Proceed() (turnPage bool) {
	g.moves++
	if g.poll != nil {
		g.proceedInPoll()
		return false
	}
	if !g.current.Proceed(g.controls) {
		return false
	}
	switch g.current.(type) {
	case *Mystery:
		g.StartMystery()
	case *BlindTest:
		g.StartBlindTest()
	}
	return g.Page() != nil
}

// AfterPlaying lets the activity see how far its run has come.
func (g *Guide) AfterPlaying() {
	if page, isPage := g.current.(*Page); isPage { // its run shows even under a quick poll
		page.noteRun(g.controls)
	}
	if g.current != nil && g.poll == nil {
		g.current.AfterPlaying(g.controls)
	}
}

// Leave ends the quick poll, or else the activity.
// A run does not outlive it if its settings were secret, or if it would give away an answer that is guarded.
func (g *Guide) Leave() {
	if g.poll != nil {
		g.EndPoll()
		return
	}
	page := g.Page()
	wasSecret := g.Secrecy().Settings || g.guardsAnswers && page != nil && page.hidesAnswer()
	g.Forget()
	begin(g.controls, "")
	if wasSecret {
		g.controls.Arrange(content.Arrangement{})
	}
}

// Forget ends the activity, and leaves the run as it is.
func (g *Guide) Forget() { g.set(nil) }
