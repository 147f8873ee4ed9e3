package ui

import (
	"fmt"
	"strconv"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/control"
	"fixstep/ui/internal/lanes"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// followedRun is the stage of a student who follows: the teacher's run, which they can only watch and vote on.
type followedRun struct {
	leader  host.Leader
	resting *control.Controller // the student's own run
	keymap  keys.Map
	stray   strayKey
}

// strayKey is a key that a follower pressed and that did nothing. The badge says why for a while, or they would
// think that they had voted, or that their link was dead. A notice would cover the results.
type strayKey struct {
	why    string      // empty if there is no such key
	ballot host.Ballot // as it was when the key came
	left   time.Duration
}

const strayKeyTime = 3 * time.Second

func (f *followedRun) advance(elapsed time.Duration, _ func() bool) time.Duration {
	f.resting.Rest(elapsed)
	return min(f.ageStrayKey(elapsed), f.leader.Advance())
}

func (*followedRun) finished() bool              { return false }
func (*followedRun) canChange() bool             { return false }
func (*followedRun) status() panels.Status       { return panels.Status{ViewSpeed: setup.Unscaled} }
func (f *followedRun) choices() int              { return f.leader.Ballot().Choices }
func (f *followedRun) text(framing) host.RunText { return f.leader.RunText() }

func (f *followedRun) choiceAreas(host.ChoiceAreas) host.ChoiceAreas {
	return f.leader.Meaning().Choices
}
func (f *followedRun) live(framing, []lanes.Box) host.Live { return f.leader.Meaning().Live }

func (f *followedRun) question() keys.Question {
	ballot := f.leader.Ballot()
	if ballot.Choices == 0 {
		return keys.Question{}
	}
	return keys.Question{Number: ballot.Question, Round: ballot.Round}
}

func (f *followedRun) draw(surface view.Surface, frame framing, boxes []lanes.Box) []lanes.Box {
	if frame.link.PictureOnly {
		f.leader.DrawPicture(surface.Grid)
	} else {
		f.leader.Draw(surface.Grid)
	}
	return boxes
}

func (f *followedRun) answer(choice int) *host.OwnAnswer {
	f.forgetStrayKey()
	if choice >= f.choices() {
		f.explainDigit(choice + 1)
	} else if err := f.leader.Vote(choice); err != nil {
		f.explain(fmt.Sprintf("%d not counted: %v", choice+1, err))
	}
	return nil
}

// runContexts have the keys that a lesson's words may name, and that only the owner of a run can use.
var runContexts = []keys.Context{
	keys.Debugging, keys.InLesson, keys.Flying, keys.Watching, keys.Probing, keys.Tuning, keys.BuiltIn,
}

// ignore explains the key. While a vote is open, only a digit is worth the badge's room.
func (f *followedRun) ignore(key keys.Key) {
	digit, err := strconv.Atoi(string(key))
	runBinding, _ := f.keymap.Find(runContexts, key)
	switch {
	case err == nil:
		f.explainDigit(digit)
	case runBinding != nil && f.choices() == 0:
		f.explain("following: that key is the teacher's")
	}
}

func (f *followedRun) explainDigit(digit int) {
	advice := "no vote is open"
	if digit >= 1 && digit <= f.choices() { // only a menu keeps such a digit from voting
		advice = "close the menu first"
	} else if f.choices() > 0 {
		advice = fmt.Sprintf("press 1 to %d", f.choices())
	}
	f.explain(fmt.Sprintf("%d not counted: %s", digit, advice))
}

func (f *followedRun) explain(why string) {
	f.stray = strayKey{why: why, ballot: f.leader.Ballot(), left: strayKeyTime}
}

func (f *followedRun) forgetStrayKey() { f.stray = strayKey{} }

// ageStrayKey drops the message once it is old or may be untrue, and returns how long it can still stay.
func (f *followedRun) ageStrayKey(elapsed time.Duration) time.Duration {
	f.stray.left -= elapsed
	if f.stray.left > 0 && f.leader.Ballot() == f.stray.ballot {
		return f.stray.left
	}
	f.forgetStrayKey()
	return setup.Forever
}
