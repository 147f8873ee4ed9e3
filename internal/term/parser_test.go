package term

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/term/keys"
)

var mouseNames = map[keys.MouseAction]string{
	keys.Press:      "press",
	keys.Drag:       "drag",
	keys.Release:    "release",
	keys.RightPress: "right",
}

// describeEvents names events, and puts pasted ones in brackets.
func describeEvents(events []keys.Event) string {
	var names []string
	for _, event := range events {
		switch {
		case event.Mouse != keys.NoMouse:
			names = append(names, fmt.Sprintf("%s@%d,%d", mouseNames[event.Mouse], event.X, event.Y))
		case event.Pasted:
			names = append(names, "("+string(event.Key)+")")
		default:
			names = append(names, string(event.Key))
		}
	}
	return strings.Join(names, " ")
}

// parses feeds chunks that come a tenth of a second apart, and checks what comes of them.
func parses(t *testing.T, want string, chunks ...string) {
	t.Helper()
	p := parser{answers: answers{statusesDue: 10}}
	now := time.Now()
	for _, chunk := range append(chunks, "") {
		p.feed([]byte(chunk), now)
		now = now.Add(100 * time.Millisecond)
	}
	got := describeEvents(p.events) + strings.Repeat(" ack", p.answers.statuses)
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// withPause returns the chunks for two pieces of input that have so many tenths of a second of nothing between them.
func withPause(first string, tenths int, second string) []string {
	return slices.Concat([]string{first}, make([]string, tenths), []string{second})
}

func TestKeysAreNamed(t *testing.T) {
	parses(t, "up down pgdn shift-tab right", "\x1b[A\x1bOB\x1b[6~\x1b[Z\x1b[1;5C")
	parses(t, "enter tab backspace ctrl-l ctrl-u ctrl-z space", "\r\t\x7f\x0c\x15\x1a ")
	parses(t, "esc", "\x1b")
	parses(t, "esc x", "\x1bx")
	parses(t, "esc O", "\x1b", "O")
}

func TestTheKeypadTypesInApplicationMode(t *testing.T) {
	var p parser
	for _, final := range "pqrstuvwxyjkmnoX" {
		p.feed([]byte("\x1bO"+string(final)), time.Now())
	}
	typed := ""
	for _, event := range p.events {
		typed += event.Text
	}
	if typed != "0123456789*+-./=" {
		t.Errorf("it typed %q", typed)
	}
	parses(t, "enter a b c", "\x1bOMabc")
	parses(t, ".", "\x1bOn")
}

func TestDeleteWorksInStWithANumericKeypad(t *testing.T) {
	parses(t, "delete", "\x1b[P\x1b[1;2P\x1bOP")
}

func TestAnEscBeforeAKeysSequenceIsAlt(t *testing.T) {
	parses(t, "up up z", "\x1b\x1b[A\x1b\x1bOA\x1b\x1b[11~\x1b\x1b[[Az")
	parses(t, "esc up", "\x1b\x1b\x1b[A")
	parses(t, "esc up", "\x1b\x1b", "[A")
	parses(t, "esc esc", "\x1b\x1b")
	parses(t, "esc press@0,0", "\x1b\x1b[<0;1;1M")
}

func TestKeysSurviveBeingCutInTwo(t *testing.T) {
	parses(t, "up", "\x1b", "[", "A")
	parses(t, "up", withPause("\x1b[", 15, "A")...)
	parses(t, "é 漢", "\xc3", "\xa9\xe6\xbc", "\xa2")
}

func TestTheTailOfASequenceIsNeverRunAsKeys(t *testing.T) {
	for _, tenths := range []int{1, 7, 25, 600} {
		parses(t, "esc pgdn", withPause("\x1b", tenths, "[6~")...)
		parses(t, "esc pgdn", append(withPause("\x1b", tenths, "["), "6", "~")...)
		parses(t, "esc up", withPause("\x1b", tenths, "OA")...)
		parses(t, "pgdn", withPause("\x1b[", tenths, "6~")...)
		parses(t, "pgdn", withPause("\x1b[6", tenths, "~")...)
		parses(t, "up", withPause("\x1bO", tenths, "A")...)
		parses(t, "press@0,0", withPause("\x1b[<0;", tenths, "1;1M")...)
		parses(t, "esc 6", withPause("\x1b", tenths, "6")...)
	}
}

func TestAnAnswerInTheMiddleOfAKeyDoesNotSpoilIt(t *testing.T) {
	parses(t, "pgdn ack", "\x1b"+statusAnswer+"[6~")
	parses(t, "pgdn ack ack", "\x1b[6", statusAnswer+statusAnswer, "~")
	parses(t, "esc b ack", "\x1b"+statusAnswer+"b")
	parses(t, "esc pgdn ack", "\x1b", "", statusAnswer, "", "[6~")

	p, start := parser{linkDelay: 300 * ms, answers: answers{statusesDue: 1}}, time.Now()
	p.feed([]byte("\x1b"), start)
	p.feed([]byte(statusAnswer), start.Add(700*ms))
	p.feed([]byte("[6~"), start.Add(900*ms))
	if got := describeEvents(p.events); got != "pgdn" {
		t.Errorf("over a slow link it came as %q", got)
	}
}

func TestEscIsWaitedOnForAsLongAsTheLinkNeeds(t *testing.T) {
	start := time.Now()
	answerDue := answers{anyCame: true, statusesDue: 1, askedAt: start}
	for _, c := range []struct {
		parser parser
		wait   time.Duration
	}{
		{parser{}, 60 * ms},
		{parser{linkDelay: 150 * ms}, 360 * ms},
		{parser{linkDelay: 5 * time.Second}, 2 * time.Second},
		{parser{linkDelay: 150 * ms, answers: answerDue}, 2 * time.Second},
		{parser{answers: answers{statusesDue: 1, askedAt: start}}, 60 * ms}, // this terminal never answers
	} {
		c.parser.feed([]byte("\x1b"), start)
		c.parser.feed(nil, start.Add(c.wait-ms))
		early := describeEvents(c.parser.events)
		c.parser.feed(nil, start.Add(c.wait))
		if got := describeEvents(c.parser.events); early != "" || got != "esc" {
			t.Errorf("found %q just before %v, and %q then", early, c.wait, got)
		}
	}
}

func TestOnlyWholeVisibleCharactersAreTyped(t *testing.T) {
	parses(t, "a", "\xffa\x80")
	parses(t, "a", "\xe6\xbca")
	parses(t, "a", "\x00\x01\u009b\u202ea")
}

func TestAnswersAreNotKeys(t *testing.T) {
	parses(t, "esc x ack ack", "\x1b\x1b[0", "nx\x1b[?0n")
	parses(t, "z", "\x1b[?62;4c\x1b[1;1R\x1b[?1A\x1b[3nz")
	parses(t, "z", "\x1b[>0;1;0c\x1b[?2026;2$y\x1b[4;2$y\x1b[nz")
	parses(t, "z", "\x1bP>|xterm\x1b\\\x1b]11;rgb:0/0/0\az")
}

func TestASequenceThatNeverEndsLetsLaterKeysThrough(t *testing.T) {
	parses(t, "q", withPause("\x1b]", 5, "q")...)
	parses(t, "q", withPause("\x1b[1;", 20, "q")...)
}

func TestCtrlCWorksWhateverCameBefore(t *testing.T) {
	for _, before := range []string{"\x1b]title", "\x1b[1;", "\x1b[M", pasteMark} {
		parses(t, "ctrl-c", before+quitKey)
	}
}

func TestALongSequenceIsDroppedAndNotKept(t *testing.T) {
	parses(t, "up y", "\x1b["+strings.Repeat("1", 63)+"Ay")
	parses(t, "y", "\x1b["+strings.Repeat("1", 64)+"Ay")
	for _, start := range []string{"\x1b[", "\x1bO", "\x1b]"} {
		var p parser
		p.feed([]byte(start+strings.Repeat("1;", 1000)), time.Now())
		if len(p.held) > 64 {
			t.Errorf("after %q, %d bytes are held", start, len(p.held))
		}
	}
}

func TestPastedTextIsMarked(t *testing.T) {
	parses(t, "a (q) (space) (enter) (漢) (ctrl-z) (up) j", "a"+pasteMark+"q \r漢\x1a\x1b[A"+endMark+"j")
	parses(t, "(a) (b) j", "\x1b[20", "0~a", "b\x1b", "[201~j")
}

func TestTheMouseIsReadInBothForms(t *testing.T) {
	parses(t, "press@4,2 drag@5,2 release@5,2", "\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<0;6;3m")
	parses(t, "right@0,0", "\x1b[<64;1;1M\x1b[<2;1;1M")
	parses(t, "press@4,2 release@80,2", "\x1b[M %#\x1b[M#q#")
}

func TestTheMouseStaysAtTheLargestWindow(t *testing.T) {
	const huge = "99999999999999999999"
	parses(t, "press@999,499", "\x1b[<0;"+huge+";"+huge+"M")
	parses(t, "press@-1,-1", "\x1b[<0;-"+huge+";-"+huge+"M")
}
