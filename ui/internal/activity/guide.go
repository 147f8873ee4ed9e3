package activity

import (
	"math/rand/v2"

	"fixstep/internal/content"
	"fixstep/internal/host"
	"fixstep/ui/internal/view"
)

// Guide holds a session's activity, if it has one, and moves from one to the next.
type Guide struct {
	controls Controls
	presets  []*content.Preset
	dice     *rand.Rand
	current  Activity
}

// NewGuide returns a guide with no activity. seed decides the mysteries and the blind test.
func NewGuide(controls Controls, presets []*content.Preset, seed uint64) *Guide {
	return &Guide{controls: controls, presets: presets, dice: rand.New(rand.NewPCG(seed, 0))}
}

// Active reports whether an activity is leading.
func (g *Guide) Active() bool { return g.current != nil }

// Current returns the activity, or nil.
func (g *Guide) Current() Activity { return g.current }

// Page returns the open page of a lesson, or nil.
func (g *Guide) Page() *Page {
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
	if g.current == nil {
		return 0
	}
	return g.current.Choices(g.controls)
}

// Answer answers the open question, if it has such a choice.
func (g *Guide) Answer(choice int) {
	if choice < g.Choices() {
		g.current.Answer(g.controls, choice)
	}
}

// Proceed is what Enter does. A game that is over starts again. It reports
// whether a lesson's page is done with, and is to be turned.
func (g *Guide) Proceed() (turnPage bool) {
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
	if g.current != nil {
		g.current.AfterPlaying(g.controls)
	}
}

// Leave ends the activity. A run whose settings were secret does not outlive it.
func (g *Guide) Leave() {
	wasSecret := g.Secrecy().Settings
	g.Forget()
	begin(g.controls, "")
	if wasSecret {
		g.controls.Arrange(content.Arrangement{})
	}
}

// Forget ends the activity, and leaves the run as it is.
func (g *Guide) Forget() { g.set(nil) }
