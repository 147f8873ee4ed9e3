package panels

import (
	"cmp"
	"slices"

	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// buttonLabels names each key of an action whose word in the footer would not do. A key with no label gets no button.
var buttonLabels = map[keys.Action][]string{
	keys.Physics:   {"physics up", "physics down"},
	keys.Display:   {"display up", "display down"},
	keys.ViewSpeed: {"watch faster", "watch slower"},
	keys.Frame:     {"one frame on", "one frame back"},
	keys.Scene:     {"next scene"},
	keys.Page:      {"go on", "back a page"},
	keys.Steer:     {"thrust", "tilt left", "tilt right"},
	keys.Carry:     {"carry up", "carry left", "carry down", "carry right"},
	keys.Presets:   {"presets"},
	keys.Restore:   {"set the page up again"},
	keys.More:      {"scenes and colours"},

	// These are offered in other ways.
	keys.Answer: {},
	keys.Preset: {},
	keys.Quit:   {},
}

// mainActions are the main keys in a context, besides those of a particular place that the footer names.
var mainActions = map[keys.Context][]keys.Action{
	keys.Watching: {keys.Pause, keys.Physics, keys.Display},
	keys.Unguided: {keys.Lessons, keys.Presets, keys.Scene},
	keys.InLesson: {keys.Restore},
	keys.InGame:   {keys.Instruments, keys.Panel, keys.Jump, keys.Stall},
}

// Buttons offers the keys that work in a place, to someone with no keyboard.
// It remembers them, as the footer does its hints.
type Buttons struct {
	Keys keys.Map

	contexts []keys.Context
	buttons  []host.Button
}

// In returns the buttons for some contexts.
func (b *Buttons) In(contexts []keys.Context) []host.Button {
	if !slices.Equal(contexts, b.contexts) {
		b.contexts = contexts
		b.buttons = arrangeButtons(b.Keys.Live(contexts), contexts)
	}
	return b.buttons
}

// arrangeButtons suits rows of two. Pairs come first, with less at the left and more at the right.
func arrangeButtons(bindings []*keys.Binding, contexts []keys.Context) []host.Button {
	var main []keys.Action
	for _, context := range contexts {
		main = append(main, mainActions[context]...)
	}
	var pairs, others []host.Button
	for _, binding := range bindings {
		buttons := buttonsFor(binding, main)
		if binding.Action == keys.Page && slices.Contains(contexts, keys.Asked) {
			buttons[0].Label = "skip the question" // "go on" would hide that the mark is lost
		}
		switch {
		case binding.Context == keys.Debugging: // its two keys go right under its listing
			pairs = append(buttons, pairs...)
		case len(buttons) == 2:
			pairs = append(pairs, buttons[1], buttons[0])
		default:
			others = append(others, buttons...)
		}
	}
	return append(pairs, others...)
}

func buttonsFor(binding *keys.Binding, main []keys.Action) []host.Button {
	ownControls := []keys.Context{keys.Always, keys.InMenu, keys.Adjusting, keys.InPrompt}
	if slices.Contains(ownControls, binding.Context) {
		return nil
	}
	isParticular := binding.Context != keys.Anywhere && !slices.Contains(plainScreen, binding.Context)
	isMain := isParticular && binding.Footer != "" || slices.Contains(main, binding.Action)

	labels, isLabelled := buttonLabels[binding.Action]
	if !isLabelled {
		labels = []string{labelOf(binding, isMain)}
	}
	var buttons []host.Button
	for i, label := range labels {
		buttons = append(buttons, host.Button{Key: binding.Keys[i], Label: label, IsMain: isMain})
	}
	return buttons
}

func labelOf(binding *keys.Binding, isMain bool) string {
	if isMain && binding.Action != keys.Leave { // "leave" alone would read as leaving the class
		return cmp.Or(binding.Footer, binding.Help)
	}
	return binding.Help
}
