package term

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"fixstep/internal/keys"
)

const (
	escape = 0x1b
	// longestSequence is far more than any key needs. The rest of a longer one is thrown away unread.
	longestSequence = 64
	// escapeWait is how long a lone Esc may still turn out to start a sequence.
	escapeWait = 60 * time.Millisecond
	// oldestSequence ends a sequence or paste that never ends, so that it cannot swallow later keys.
	oldestSequence = 500 * time.Millisecond
)

type parserState int

const (
	ground parserState = iota
	afterEscape
	afterLoneEscape // Esc has been reported, but a slow link may yet deliver the rest
	inCSI
	inSS3
	inString
	inOldMouse
)

// parser turns a terminal's bytes into keys, and takes out its answers to our
// queries. tcell's own parser has no limits and reads those answers as keys.
type parser struct {
	events       []keys.Event
	acks         int
	cursorColumn int // from the last cursor report

	state   parserState
	held    []byte
	since   time.Time
	pasting bool
}

// feed parses bytes that arrived at now. With none, it only lets time pass.
func (p *parser) feed(data []byte, now time.Time) {
	switch waited := now.Sub(p.since); {
	case p.state == afterEscape && waited >= escapeWait && (len(data) == 0 || data[0] != '['):
		p.key(keys.Escape)
		p.state = afterLoneEscape
	case waited >= oldestSequence && (p.state != inCSI || waited >= 4*oldestSequence):
		p.state, p.pasting = ground, false
	}
	for _, b := range data {
		if p.state == ground {
			p.since = now
		}
		p.take(b)
	}
}

// patience returns how soon feed must be called even if nothing arrives.
func (p *parser) patience() (time.Duration, bool) { return escapeWait, p.state == afterEscape }

func (p *parser) key(key keys.Key) {
	p.events = append(p.events, keys.Event{Key: key, Pasted: p.pasting})
}

func (p *parser) enter(state parserState) { p.state, p.held = state, p.held[:0] }

func (p *parser) take(b byte) {
	switch {
	case b == 3: // Ctrl-C works whatever came before
		p.enter(ground)
		p.events = append(p.events, keys.Event{Key: keys.CtrlC})
	case b == escape:
		if p.state == afterEscape {
			p.key(keys.Escape)
		}
		p.enter(afterEscape)
	case p.state == afterEscape || p.state == afterLoneEscape:
		p.takeAfterEscape(b)
	case p.state == inString:
		if b == '\a' {
			p.enter(ground)
		}
	case p.state == inOldMouse:
		if p.held = append(p.held, b); len(p.held) == 3 {
			p.mouse(int(p.held[0])-32, int(p.held[1])-32, int(p.held[2])-32, p.held[0]&3 == 3)
			p.enter(ground)
		}
	case p.state == ground:
		p.takeText(b)
	case b >= '@' && b <= '~':
		parameters := string(p.held)
		if p.enter(ground); len(parameters) < longestSequence {
			p.sequence(parameters, b)
		}
	case len(p.held) < longestSequence:
		p.held = append(p.held, b)
	}
}

func (p *parser) takeAfterEscape(b byte) {
	lone := p.state == afterLoneEscape
	switch p.enter(ground); {
	case b == '[':
		p.enter(inCSI)
	case lone:
		p.takeText(b)
	case b == 'O':
		p.enter(inSS3)
	case strings.IndexByte("]P_^X", b) >= 0:
		p.enter(inString)
	case b != '\\': // which ends a string
		p.key(keys.Escape)
		p.takeText(b)
	}
}

var controlKeys = map[rune]keys.Key{
	'\r': keys.Enter, '\n': keys.Enter, '\t': keys.Tab, 0x7f: keys.Backspace, '\b': keys.Backspace,
	12: keys.CtrlL, 21: keys.CtrlU, 26: keys.CtrlZ,
}

func (p *parser) takeText(b byte) {
	if utf8.RuneStart(b) {
		p.held = p.held[:0] // a character that was cut short is dropped
	}
	if p.held = append(p.held, b); utf8.FullRune(p.held) {
		r, _ := utf8.DecodeRune(p.held)
		p.held = p.held[:0]
		p.character(r)
	}
}

func (p *parser) character(r rune) {
	switch key, isControl := controlKeys[r]; {
	case isControl:
		p.key(key)
	case r == ' ':
		p.events = append(p.events, keys.Event{Key: keys.Space, Text: " ", Pasted: p.pasting})
	case unicode.IsGraphic(r) && r != utf8.RuneError:
		p.events = append(p.events, keys.Event{Key: keys.Key(r), Text: string(r), Pasted: p.pasting})
	}
}

var (
	letterKeys = map[byte]keys.Key{'A': keys.Up, 'B': keys.Down, 'C': keys.Right, 'D': keys.Left, 'H': keys.Home, 'F': keys.End, 'Z': keys.BackTab}
	tildeKeys  = map[int]keys.Key{1: keys.Home, 7: keys.Home, 4: keys.End, 8: keys.End, 3: keys.Delete, 5: keys.PageUp, 6: keys.PageDown}
)

func (p *parser) sequence(parameters string, final byte) {
	var numbers [3]int
	for i, field := range strings.SplitN(strings.TrimLeft(parameters, "<?"), ";", len(numbers)) {
		numbers[i], _ = strconv.Atoi(field) // anything else counts as 0
	}
	switch {
	case final == 'n' && numbers[0] == 0:
		p.acks++
	case final == 'R':
		p.cursorColumn = numbers[1]
	case strings.HasPrefix(parameters, "<") && (final == 'M' || final == 'm'):
		p.mouse(numbers[0], numbers[1], numbers[2], final == 'm')
	case final == 'M' && parameters == "":
		p.enter(inOldMouse)
	case final == '~' && (numbers[0] == 200 || numbers[0] == 201):
		p.pasting = numbers[0] == 200
	case final == '~' && tildeKeys[numbers[0]] != "":
		p.key(tildeKeys[numbers[0]])
	case letterKeys[final] != "" && !strings.HasPrefix(parameters, "?"):
		p.key(letterKeys[final])
	}
}

func (p *parser) mouse(button, column, row int, released bool) {
	const motion, wheel = 32, 64
	event := keys.Event{X: min(column, maxWidth) - 1, Y: min(row, maxHeight) - 1}
	switch {
	case button&wheel != 0:
		return
	case released:
		event.Mouse = keys.Release
	case button&motion != 0:
		event.Mouse = keys.Drag
	case button&3 == 0:
		event.Mouse = keys.Press
	default:
		event.Mouse = keys.RightPress
	}
	p.events = append(p.events, event)
}
