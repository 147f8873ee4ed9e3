// Package keys names keys, and what they do. The table itself is keymap.go.
package keys

import (
	"slices"
	"strings"
)

// Key is a key's name: the character that it types, or one of the constants.
type Key string

// The keys that type nothing.
const (
	Up        Key = "up"
	Down      Key = "down"
	Left      Key = "left"
	Right     Key = "right"
	PageUp    Key = "pgup"
	PageDown  Key = "pgdn"
	Home      Key = "home"
	End       Key = "end"
	Tab       Key = "tab"
	BackTab   Key = "shift-tab"
	Enter     Key = "enter"
	Escape    Key = "esc"
	Backspace Key = "backspace"
	Delete    Key = "delete"
	Space     Key = "space"
	CtrlC     Key = "ctrl-c"
	CtrlL     Key = "ctrl-l"
	CtrlU     Key = "ctrl-u"
	CtrlZ     Key = "ctrl-z"
)

// Event is a key, or else something that the mouse did.
type Event struct {
	Key    Key
	Text   string // what the key types, if anything
	Pasted bool
	Mouse  MouseAction
	X, Y   int // the mouse's cell
}

// MouseAction is something that the mouse did.
type MouseAction int

// The mouse's actions.
const (
	NoMouse MouseAction = iota
	Press
	Drag
	Release
	RightPress
)

// Context says when a binding applies. In each, a key has one meaning.
type Context string

// The contexts.
const (
	Always    Context = "always"
	Anywhere  Context = "outside the prompt"
	Watching  Context = "watching"
	Tuning    Context = "changing the run"
	InMenu    Context = "in a menu"
	Adjusting Context = "in the settings"
	InPrompt  Context = "at the prompt"
	Asked     Context = "at a question"
	InLesson  Context = "in a lesson"
	InGame    Context = "in a mystery or blind test"
	Debugging Context = "in the debugger"
	Flying    Context = "flying the craft"
	Holding   Context = "holding a body"
	Teaching  Context = "teaching a class"
)

// Action is what a key does.
type Action string

// The actions.
const (
	Quit        Action = "quit"
	Suspend     Action = "suspend"
	Repaint     Action = "repaint"
	Help        Action = "help"
	More        Action = "more"
	Physics     Action = "physics"
	Display     Action = "display"
	ViewSpeed   Action = "view-speed"
	Pause       Action = "pause"
	Frame       Action = "frame"
	Preset      Action = "preset"
	Presets     Action = "presets"
	Scene       Action = "scene"
	Prompt      Action = "prompt"
	Reset       Action = "reset"
	Settings    Action = "settings"
	Instruments Action = "instruments"
	Panel       Action = "panel"
	Zoom        Action = "zoom"
	Ghosts      Action = "ghosts"
	CommandLine Action = "command-line"
	Debugger    Action = "debugger"
	NextLine    Action = "next-line"
	Jump        Action = "jump"
	Stall       Action = "stall"
	Lessons     Action = "lessons"
	Page        Action = "page"
	Restore     Action = "restore"
	Continue    Action = "continue"
	Leave       Action = "leave"
	Answer      Action = "answer"
	Move        Action = "move"
	Scroll      Action = "scroll"
	Adjust      Action = "adjust"
	Auto        Action = "auto"
	Choose      Action = "choose"
	Close       Action = "close"
	Complete    Action = "complete"
	Erase       Action = "erase"
	EraseAll    Action = "erase-all"
	Recall      Action = "recall"
	Steer       Action = "steer"
	Grab        Action = "grab"
	Carry       Action = "carry"
	NextBody    Action = "next-body"
	Throw       Action = "throw"
	Drop        Action = "drop"
	Follow      Action = "follow"
	HandOut     Action = "hand-out"
	Roster      Action = "roster"
	Invitation  Action = "invitation"
)

// Binding ties keys to an action. The action is told which of the keys was
// pressed: of a pair, the first means more or onward, and the second less or back.
type Binding struct {
	Context Context
	Keys    []Key
	Action  Action
	Footer  string // its word in the footer, if it belongs there
	Help    string
}

// Bind makes a row of the table.
func Bind(context Context, keys []Key, action Action, footer, help string) Binding {
	return Binding{context, keys, action, footer, help}
}

// Of lists keys, for the table.
func Of(keys ...Key) []Key { return keys }

var arrowPairs = strings.NewReplacer("up down", "↑↓", "down up", "↑↓", "right left", "←→")

// Label returns the binding's keys as the screen shows them.
func (b *Binding) Label() string {
	if len(b.Keys) > 4 {
		return string(b.Keys[0] + "-" + b.Keys[len(b.Keys)-1])
	}
	var names []string
	for _, key := range b.Keys {
		names = append(names, string(key))
	}
	return arrowPairs.Replace(strings.Join(names, " "))
}

// Map is a table of bindings.
type Map []Binding

// Find returns what a key does in the first of the contexts that binds it, and
// which of that binding's keys it is.
func (m Map) Find(contexts []Context, key Key) (binding *Binding, index int) {
	for _, context := range contexts {
		for i := range m {
			if m[i].Context != context {
				continue
			}
			if index := slices.Index(m[i].Keys, key); index >= 0 {
				return &m[i], index
			}
		}
	}
	return nil, 0
}

// Live returns the bindings that work in these contexts, the innermost first.
func (m Map) Live(contexts []Context) []*Binding {
	var live []*Binding
	for _, context := range contexts {
		for i := range m {
			if m[i].Context != context {
				continue
			}
			if winner, _ := m.Find(contexts, m[i].Keys[0]); winner == &m[i] {
				live = append(live, winner)
			}
		}
	}
	return live
}

// Label returns the keys for an action, to be named in a sentence.
func (m Map) Label(action Action) string {
	for i := range m {
		if m[i].Action == action {
			return m[i].Label()
		}
	}
	return string(action)
}
