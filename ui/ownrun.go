package ui

import (
	"fmt"
	"time"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/activity"
	"fixstep/ui/internal/control"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// ownRun is the stage of a run that the user plays, with the lesson or game that guides it.
type ownRun struct {
	control *control.Controller
	guide   *activity.Guide
	keymap  keys.Map

	// Each picture uses this memory again.
	latest view.View
	lanes  []lab.LaneView
}

func (r *ownRun) advance(elapsed time.Duration, more func() bool) time.Duration {
	wait := r.control.Advance(elapsed, more)
	r.guide.AfterPlaying()
	return wait
}

func (r *ownRun) finished() bool  { return r.control.Finished() }
func (r *ownRun) isFootage() bool { return r.control.Run().Scene().Footage != nil }
func (r *ownRun) choices() int    { return r.guide.Choices() }

func (r *ownRun) question() keys.Question                           { return r.guide.Question() }
func (*ownRun) choiceAreas(drawn host.ChoiceAreas) host.ChoiceAreas { return drawn }

func (r *ownRun) canChange() bool {
	return !r.guide.Secrecy().Settings && !r.guide.WordsOnly() && !r.isFootage()
}

func (r *ownRun) status() panels.Status {
	if r.guide.WordsOnly() {
		return panels.Status{ViewSpeed: setup.Unscaled}
	}
	return r.control.Status()
}

func (r *ownRun) answer(choice int) *host.OwnAnswer {
	if choice >= r.choices() {
		r.control.Say(fmt.Sprintf("There is no choice %d. Press 1 to %d.", choice+1, r.choices()))
		return nil
	}
	return r.guide.Answer(choice)
}

// view returns the run as it is on screen. It is valid until the next call.
func (r *ownRun) view() *view.View {
	r.latest = r.control.View(r.lanes[:0])
	r.latest.Secret = r.guide.Secrecy()
	r.latest.Keys = r.keymap
	r.lanes = r.latest.Lanes
	return &r.latest
}

func (r *ownRun) appendActivityContexts(contexts []keys.Context) []keys.Context {
	inLesson := r.guide.Page() != nil
	inGame := r.guide.Active() && !inLesson && !r.guide.InExercise() && !r.guide.InPoll()
	contexts = appendIf(contexts, r.control.Carrying(), keys.Holding)
	contexts = appendIf(contexts, r.control.Debugging(), keys.Debugging)
	contexts = appendIf(contexts, r.guide.InPoll(), keys.InPoll)
	contexts = appendIf(contexts, r.guide.Voting(), keys.Voting)
	contexts = appendIf(contexts, inLesson, keys.InLesson)
	contexts = appendIf(contexts, r.guide.InExercise(), keys.InExercise)
	contexts = appendIf(contexts, r.guide.InBlindTest(), keys.Comparing)
	contexts = appendIf(contexts, inGame, keys.InGame)
	return appendIf(contexts, r.control.Run().Scene().Craft != nil, keys.Flying)
}

func (r *ownRun) appendRunContexts(contexts []keys.Context) []keys.Context {
	if r.guide.WordsOnly() {
		return contexts
	}
	contexts = append(contexts, keys.Watching)
	if r.isFootage() {
		return contexts
	}
	contexts = append(contexts, keys.Probing)
	contexts = appendIf(contexts, r.canChange(), keys.Tuning)
	contexts = appendIf(contexts, r.canChange() && !r.guide.InExercise(), keys.BuiltIn)
	// A digit that was meant as an answer must load no preset.
	return appendIf(contexts, !r.guide.Active(), keys.Unguided)
}

func appendIf(contexts []keys.Context, applies bool, context keys.Context) []keys.Context {
	if !applies {
		return contexts
	}
	return append(contexts, context)
}
