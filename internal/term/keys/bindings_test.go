package keys_test

import (
	"slices"
	"testing"

	"fixstep/internal/term/keys"
)

var keymap = keys.Map{
	keys.Bind(keys.Tuning, keys.Of("s"), keys.Settings, "", ""),
	keys.Bind(keys.Tuning, keys.Of(keys.Up, keys.Down), keys.Physics, "", ""),
	keys.Bind(keys.Holding, keys.Of("w", "a", "s", "d"), keys.Carry, "", ""),
	keys.Bind(keys.Asked, keys.Of("1", "2", "3", "4", "5"), keys.Answer, "", ""),
}

var holding = []keys.Context{keys.Holding, keys.Tuning}

func TestTheFirstContextThatBindsAKeyWins(t *testing.T) {
	binding, index := keymap.Find(holding, "s")
	if binding == nil || binding.Action != keys.Carry || index != 2 {
		t.Errorf("got key %d of %+v", index, binding)
	}
}

func TestAKeyDoesNothingOutsideItsContext(t *testing.T) {
	if binding, _ := keymap.Find(holding, "1"); binding != nil {
		t.Errorf("got %+v", binding)
	}
}

func TestABindingWhoseKeyIsTakenIsNotLive(t *testing.T) {
	var actions []keys.Action
	for _, binding := range keymap.Live(holding) {
		actions = append(actions, binding.Action)
	}
	if !slices.Equal(actions, []keys.Action{keys.Carry, keys.Physics}) {
		t.Errorf("got %v", actions)
	}
}

func TestLabelsAreShort(t *testing.T) {
	for action, want := range map[keys.Action]string{
		keys.Carry:   "w a s d",
		keys.Answer:  "1-5",
		keys.Physics: "↑↓",
		keys.Quit:    "quit", // not bound
	} {
		if got := keymap.Label(action); got != want {
			t.Errorf("%s has the label %q, want %q", action, got, want)
		}
	}
}
