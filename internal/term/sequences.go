package term

import (
	"strconv"
	"strings"

	"fixstep/internal/keys"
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

// finishSequence acts on a whole escape sequence. One that it does not know is dropped.
func (p *parser) finishSequence(parameters string, final byte) {
	numbers := numbersIn(parameters)
	isMouse := strings.HasPrefix(parameters, "<")
	isReply := strings.HasPrefix(parameters, "?")
	switch {
	case final == 'n' && numbers[0] == 0:
		p.acks++
	case final == 'R':
		p.cursorColumn = numbers[1]
	case isMouse && (final == 'M' || final == 'm'):
		p.addMouse(numbers[0], numbers[1], numbers[2], final == 'm')
	case final == 'M' && parameters == "":
		p.enter(inOldMouse)
	case final == '~' && numbers[0] == pasteStart:
		p.pasting = true
	case final == '~' && numbers[0] == pasteEnd:
		p.pasting = false
	case final == '~' && tildeKeys[numbers[0]] != "":
		p.addKey(tildeKeys[numbers[0]])
	case letterKeys[final] != "" && !isReply:
		p.addKey(letterKeys[final])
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
