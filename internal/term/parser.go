package term

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"fixstep/internal/term/keys"
)

// The control characters that have no plain way to be written.
const (
	ctrlC  = 0x03
	ctrlL  = 0x0c
	ctrlU  = 0x15
	ctrlZ  = 0x1a
	escape = 0x1b
	del    = 0x7f
)

// longestSequence is far more than any key needs. The rest of a longer one is thrown away unread.
const longestSequence = 64

type parserState int

const (
	inText          parserState = iota
	afterEscape                 // either the Esc key or the start of a sequence
	afterLoneEscape             // Esc has been reported, but a slow link may yet deliver the rest
	inCSI                       // after Esc [, as most keys and answers begin
	inSS3                       // after Esc O, as the keypad and some terminals' arrows begin
	inLinuxKey                  // after Esc [ [, which the Linux console follows with one letter for F1 to F5
	inString                    // in a reply of free text, which is dropped
	inOldMouse                  // after Esc [ M, which three raw bytes follow
)

// parser turns a terminal's bytes into keys, and takes out its answers to our
// queries. tcell's own parser has no limits and reads those answers as keys.
type parser struct {
	events    []keys.Event
	answers   answers
	linkDelay time.Duration // a round trip, or 0 if that is not known

	state         parserState
	held          []byte    // the unfinished character, or the sequence's parameters
	since         time.Time // when that began
	interrupted   bool      // an answer has come since
	followsEscape bool      // this sequence came straight after an Esc, which is the newest event

	pasting  bool
	pastedAt time.Time // when the paste began, or last brought text
}

// feed parses bytes that arrived at now. With none, it only lets time pass.
func (p *parser) feed(data []byte, now time.Time) {
	data = p.takeInterruptions(data, now)
	p.expire(data, now)
	p.followsEscape = false // an Esc that came in an earlier read was a key of its own
	for len(data) > 0 {
		b := data[0]
		if p.state == inText || b == escape {
			p.since = now
			p.interrupted = false
		}
		isText := p.state == inText && b != escape
		if isText || !p.pasting { // the terminal's answers must not keep a paste open
			p.pastedAt = now
		}
		p.take(b)
		data = p.takeInterruptions(data[1:], now)
		if p.interrupted {
			p.expire(data, now)
		}
	}
}

func (p *parser) hasEvents() bool { return len(p.events) > 0 }

// nextEvent removes the oldest event and returns it.
func (p *parser) nextEvent() keys.Event {
	event := p.events[0]
	p.events = p.events[1:]
	return event
}

func (p *parser) addKey(key keys.Key) { p.addTypingKey(key, "") }

func (p *parser) addTypingKey(key keys.Key, text string) {
	p.events = append(p.events, keys.Event{Key: key, Text: text, Pasted: p.pasting})
}

func (p *parser) enter(state parserState) {
	p.state = state
	p.held = p.held[:0]
}

func (p *parser) take(b byte) {
	switch {
	case b == ctrlC: // works whatever came before, even in a paste
		p.enter(inText)
		p.events = append(p.events, keys.Event{Key: keys.CtrlC})
	case b == escape:
		p.followsEscape = p.state == afterEscape
		if p.followsEscape {
			p.addKey(keys.Escape)
		}
		p.enter(afterEscape)
	case p.state == afterEscape:
		p.takeAfterEscape(b)
	case p.state == inString:
		if b == '\a' {
			p.enter(inText)
		}
	case p.state == inLinuxKey:
		p.enter(inText)
	case p.state == inOldMouse:
		p.takeOldMouse(b)
	case p.state == inText:
		p.takeText(b)
	default:
		p.takeInSequence(b)
	}
}

func (p *parser) takeAfterEscape(b byte) {
	const stringStarts, stringEnd = "]P_^X", '\\'
	p.enter(inText)
	switch {
	case b == '[':
		p.enter(inCSI)
	case b == 'O':
		p.enter(inSS3)
	case strings.IndexByte(stringStarts, b) >= 0:
		p.enter(inString)
	case b == '\t': // Shift-Tab on the Linux console
		p.addKey(keys.BackTab)
	case b == 'b' || b == 'f': // Option with an arrow in Apple's Terminal, which must not run as Esc and a letter
	case b != stringEnd:
		p.addKey(keys.Escape)
		p.takeText(b)
	}
}

func (p *parser) takeInSequence(b byte) {
	if !p.endsSequence(b) {
		if len(p.held) < longestSequence {
			p.held = append(p.held, b)
		}
		return
	}
	parameters := string(p.held)
	isSS3 := p.state == inSS3
	p.enter(inText)
	switch {
	case len(parameters) >= longestSequence:
	case isSS3:
		p.finishSS3(b)
	default:
		p.finishCSI(parameters, b)
	}
}

func (p *parser) endsSequence(b byte) bool {
	if b == '$' { // rxvt ends a shifted key so, as in Esc [ 3 $. In a terminal's report, more follows.
		_, err := strconv.Atoi(string(p.held))
		return err == nil
	}
	return b >= '@' && b <= '~'
}

func (p *parser) takeText(b byte) {
	if utf8.RuneStart(b) {
		p.held = p.held[:0] // a character that was cut short is dropped
	}
	p.held = append(p.held, b)
	if utf8.FullRune(p.held) {
		r, _ := utf8.DecodeRune(p.held)
		p.held = p.held[:0]
		p.addCharacter(r)
	}
}

var controlKeys = map[rune]keys.Key{
	'\r':  keys.Enter,
	'\n':  keys.Enter,
	'\t':  keys.Tab,
	'\b':  keys.Backspace,
	del:   keys.Backspace,
	ctrlL: keys.CtrlL,
	ctrlU: keys.CtrlU,
	ctrlZ: keys.CtrlZ,
}

func (p *parser) addCharacter(r rune) {
	key, isControl := controlKeys[r]
	switch {
	case isControl:
		p.addKey(key)
	case r == ' ':
		p.addTypingKey(keys.Space, " ")
	case unicode.IsGraphic(r) && r != utf8.RuneError:
		p.addTypingKey(keys.Key(r), string(r))
	}
}
