package term

import (
	"strconv"
	"strings"

	"fixstep/internal/term/keys"
)

// letterKeys are named by a sequence's last byte, as in Esc [ A.
var letterKeys = map[byte]keys.Key{
	'A': keys.Up,
	'B': keys.Down,
	'C': keys.Right,
	'D': keys.Left,
	'H': keys.Home,
	'F': keys.End,
	'Z': keys.BackTab,
	// rxvt's arrows with Shift or Ctrl.
	'a': keys.Up,
	'b': keys.Down,
	'c': keys.Right,
	'd': keys.Left,
}

// keypadCharacters are what the keypad types in application mode, by the last byte, as in Esc O p.
// Esc O l is left out, since it is the comma in xterm and the plus in PuTTY.
var keypadCharacters = map[byte]rune{
	'p': '0', 'q': '1', 'r': '2', 's': '3', 't': '4',
	'u': '5', 'v': '6', 'w': '7', 'x': '8', 'y': '9',
	'j': '*', 'k': '+', 'm': '-', 'n': '.', 'o': '/',
	'X': '=', 'I': '\t', 'M': '\r',
}

// tildeKeys are named by a number, as in Esc [ 5 ~.
var tildeKeys = map[int]keys.Key{
	1: keys.Home,
	3: keys.Delete,
	4: keys.End,
	5: keys.PageUp,
	6: keys.PageDown,
	7: keys.Home,
	8: keys.End,
}

// The marks around pasted text have the same form as tildeKeys.
const pasteStart, pasteEnd = 200, 201

// tildeEndings end a key that is named by a number. rxvt has the last three for Shift, Ctrl and both.
const tildeEndings = "~$^@"

// finishCSI acts on a whole sequence that began with Esc [. One that it does not know is dropped.
func (p *parser) finishCSI(parameters string, final byte) {
	numbers := numbersIn(parameters)
	isMouse := strings.HasPrefix(parameters, "<")
	isReport := strings.ContainsAny(parameters, "?>=")
	switch {
	case final == 'n' && (parameters == "0" || parameters == "?0"):
		p.answers.takeStatus()
	case final == 'R' && numbers[0] == widthQueryRow:
		p.answers.takeCursorColumn(numbers[1])
	case isMouse && (final == 'M' || final == 'm'):
		p.addMouse(numbers[0], numbers[1], numbers[2], final == 'm')
	case final == 'M' && parameters == "":
		p.enter(inOldMouse)
	case final == '[' && parameters == "":
		p.dropAltPrefix()
		p.enter(inLinuxKey)
	case final == '~' && numbers[0] == pasteStart:
		p.pasting = true
	case final == '~' && numbers[0] == pasteEnd:
		p.pasting = false
	case !isReport:
		p.dropAltPrefix()
		if key := csiKey(parameters, final); key != "" {
			p.addKey(key)
		}
	}
}

// csiKey names a key, whatever was held with it. It returns "" for one that has no name here, such as F1.
func csiKey(parameters string, final byte) keys.Key {
	switch {
	case strings.IndexByte(tildeEndings, final) >= 0:
		return tildeKeys[numbersIn(parameters)[0]]
	case final == 'P' && parameters == "": // the terminal st sends this while its keypad is numeric
		return keys.Delete
	}
	return letterKeys[final]
}

// finishSS3 acts on a whole sequence that began with Esc O. That is always a key, and never an answer.
func (p *parser) finishSS3(final byte) {
	p.dropAltPrefix()
	if character, onKeypad := keypadCharacters[final]; onKeypad {
		p.addCharacter(character)
	} else if key, named := letterKeys[final]; named {
		p.addKey(key)
	}
}

// dropAltPrefix takes back the Esc before a key's sequence, which is how rxvt, PuTTY and iTerm2 say Alt.
func (p *parser) dropAltPrefix() {
	if p.followsEscape {
		p.events = p.events[:len(p.events)-1]
	}
}

// numbersIn reads parameters such as "<0;5;3". What is missing, or no number, counts as 0.
func numbersIn(parameters string) (numbers [3]int) {
	list := strings.TrimLeft(parameters, "<?")
	for i, field := range strings.SplitN(list, ";", len(numbers)) {
		numbers[i], _ = strconv.Atoi(field)
	}
	return numbers
}

// The parts of the first number in a mouse report.
const (
	buttonBits = 3
	leftButton = 0
	noButton   = 3 // a release, in the old form
	motionBit  = 32
	wheelBit   = 64
)

// takeOldMouse collects the report of a terminal that lacks the newer form: button, column and row, a byte each.
func (p *parser) takeOldMouse(b byte) {
	p.held = append(p.held, b)
	if len(p.held) < 3 {
		return
	}
	const offset = 32 // which makes each byte printable
	button := int(p.held[0]) - offset
	column := int(p.held[1]) - offset
	row := int(p.held[2]) - offset
	p.addMouse(button, column, row, button&buttonBits == noButton)
	p.enter(inText)
}

// addMouse takes a column and row that count from 1.
func (p *parser) addMouse(button, column, row int, released bool) {
	column = min(max(column, 0), maxWidth)
	row = min(max(row, 0), maxHeight)
	event := keys.Event{X: column - 1, Y: row - 1}
	switch {
	case button&wheelBit != 0:
		return
	case released:
		event.Mouse = keys.Release
	case button&motionBit != 0:
		event.Mouse = keys.Drag
	case button&buttonBits == leftButton:
		event.Mouse = keys.Press
	default:
		event.Mouse = keys.RightPress
	}
	p.events = append(p.events, event)
}
