// Package keys names keys, and what they do. The table itself is keymap.go.
package keys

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

// Event is a key, or else something that the mouse or a finger did.
type Event struct {
	Key    Key
	Text   string // what the key types, if anything
	Pasted bool
	Mouse  MouseAction
	X, Y   int // the mouse's cell

	// Only a page knows these.
	Choice int       // the answer that was pressed, from 1
	Seen   *Question // the one that the user had before them, which may be none
}

// Question tells one asking of a question from any other. The zero Question is none.
type Question struct {
	Number int64 `json:"number"`
	Round  int   `json:"round"` // of a vote; 0 in the user's own work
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
