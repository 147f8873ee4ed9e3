package ui

import (
	"strconv"
	"testing"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/activity"
)

func countMysteries() (count int) {
	for _, preset := range harness.Library().Presets {
		if preset.Mystery != nil {
			count++
		}
	}
	return count
}

// inMystery opens the mystery of a preset.
func inMystery(t *testing.T, name string) (*user, *content.Mystery) {
	t.Helper()
	for dice := range uint64(500) {
		u := opened(host.Opening{Mystery: true}, dice, 24)
		if preset := u.guide.Current().(*activity.Mystery).Preset; preset.Name == name {
			return u, preset.Mystery
		}
	}
	t.Fatalf("no seed gives %s", name)
	return nil, nil
}

func TestEveryChoiceOfCureFitsOnScreenWithItsVerdict(t *testing.T) {
	for _, preset := range harness.Library().Presets {
		if preset.Mystery == nil {
			continue
		}
		for choice := range 4 {
			u, truth := inMystery(t, preset.Name)
			u.press("enter").reads(t, truth.Symptom)
			u.choose(t, truth.Fault, true).reads(t, truth.Fault)
			lanesAtChoices := len(u.shown.boxes)
			u.press(strconv.Itoa(choice+1)).sees(t, "You tried: ", "Press enter")
			if min(lanesAtChoices, len(u.shown.boxes)) != u.Run().Lanes() {
				t.Errorf("%s hides a lane:\n%s", preset.Name, u.look())
			}
		}
	}
}

func TestAnotherCureThatWorksSolvesTheMysteryAndIsGivenItsPrice(t *testing.T) {
	u, truth := inMystery(t, "slow-fall")
	u.press("enter").choose(t, truth.Fault, true).choose(t, "Take one step a frame, as long", true)
	u.reads(t, "Cured: speed error went from 52.0% to 0.0%", "a replay goes astray", "wrong guesses: 0",
		"The usual cure: "+truth.Cure.Remedy)
}

func TestAWrongCureIsCountedKeptSecretAndTakenBack(t *testing.T) {
	u, truth := inMystery(t, "spiral")
	settings := func() string { return u.Run().Setup().Preset.String() }
	fault := settings()
	u.press("enter").choose(t, truth.Fault, false).sees(t, "wrong guesses: 1")
	u.press("enter").choose(t, truth.Fault, true).choose(t, "Never take more than one step", true)
	u.sees(t, "wrong guesses: 2", "physics ? Hz", "That wrecks the game")
	underCure := settings()
	u.press("enter").sees(t, "Which cure")
	if underCure == fault || settings() != fault {
		t.Errorf("the settings go from %s to %s, and back to %s", fault, underCure, settings())
	}
}

func TestEnterAtTheCureKeepsTheDiagnosis(t *testing.T) {
	u, truth := inMystery(t, "spiral")
	u.press("enter").choose(t, truth.Fault, true).press("enter").reads(t, truth.Fault, "to choose a cure")
	u.press("enter").sees(t, "Which cure", "!What is the fault?")
}
