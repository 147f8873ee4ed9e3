package term

import (
	"slices"
	"testing"
	"time"
	"unsafe"
)

// Windows' numbers for some keys.
const (
	shiftKey   = 0x10
	controlKey = 0x11
	enterKey   = 0x0d
	numpad2Key = 0x62
	numpad3Key = 0x63
)

func keyDown(virtualKey, unit uint16) []consoleRecord {
	return []consoleRecord{{kind: keyRecord, down: 1, repeats: 1, virtualKey: virtualKey, unit: unit}}
}

func keyUp(virtualKey, unit uint16) []consoleRecord {
	return []consoleRecord{{kind: keyRecord, repeats: 1, virtualKey: virtualKey, unit: unit}}
}

func keyStroke(virtualKey, unit uint16) []consoleRecord {
	return slices.Concat(keyDown(virtualKey, unit), keyUp(virtualKey, unit))
}

// withAlt is a unit entered on the keypad while Alt is held. The console also pastes some characters so.
func withAlt(unit uint16) []consoleRecord {
	return slices.Concat(keyDown(altKey, 0), keyStroke(numpad2Key, 0), keyStroke(numpad3Key, 0), keyUp(altKey, unit))
}

// sequenceRecords gives each character a record of no key: a press alone, or with its release.
func sequenceRecords(sequence string, form func(virtualKey, unit uint16) []consoleRecord) (records []consoleRecord) {
	for _, r := range sequence {
		records = append(records, form(0, uint16(r))...)
	}
	return records
}

// decodes checks what records type, both when they come in one read and when each has its own.
func decodes(t *testing.T, want string, groups ...[]consoleRecord) {
	t.Helper()
	records := slices.Concat(groups...)
	for _, perRead := range []int{len(records), 1} {
		var decoder consoleDecoder
		got := ""
		for read := range slices.Chunk(records, perRead) {
			typed, _ := decoder.decode(read)
			got += string(typed)
		}
		if got != want {
			t.Errorf("with %d records a read, got %q, want %q", perRead, got, want)
		}
	}
}

func TestOnlyAPressOfAConsoleKeyCounts(t *testing.T) {
	decodes(t, " й", keyStroke(' ', ' '), keyStroke('Q', 'й'))
	decodes(t, "L", keyDown(shiftKey, 0), keyStroke('L', 'L'), keyUp(shiftKey, 0))
	decodes(t, "ab", keyDown('A', 'a'), keyDown('B', 'b'), keyUp('A', 'a'), keyUp('B', 'b'))
}

// These are the records that real consoles delivered, as logged in the reports that are named.
func TestRecordedConsoleInputIsReadOnce(t *testing.T) {
	t.Run("the Enter that started it, a resize and a sequence: jtdaugherty/vty issue 251", func(t *testing.T) {
		resize := []consoleRecord{{kind: resizeRecord}}
		decodes(t, "\x1b[O", keyUp(enterKey, '\r'), resize, keyDown(0, escape), keyDown(0, '['), keyDown(0, 'O'))
	})
	t.Run("Ctrl-A: microsoft/terminal issue 16509", func(t *testing.T) {
		decodes(t, "\x01", keyDown(controlKey, 0), keyDown(0, 0x01), keyUp('A', 0x01), keyUp(controlKey, 0))
	})
	t.Run("the emoji panel: crossterm-rs/crossterm issue 1072", func(t *testing.T) {
		decodes(t, "😊", keyDown(0, 0xd83d), keyUp(0, 0xd83d), keyDown(0, 0xde0a), keyUp(0, 0xde0a))
	})
}

func TestAHeldConsoleKeyRepeats(t *testing.T) {
	merged := keyDown('W', 'w')
	merged[0].repeats = 3
	decodes(t, "wwww", keyDown('W', 'w'), merged, keyUp('W', 'w'))

	uncounted := keyDown('W', 'w')
	uncounted[0].repeats = 0
	decodes(t, "w", uncounted)
}

func TestTheConsolesSurrogatePairsAreJoined(t *testing.T) {
	const first, second = 0xd83d, 0xde00
	decodes(t, "😀", keyDown(0, first), keyDown(0, second))
	decodes(t, "😀", withAlt(first), withAlt(second))
	decodes(t, "😀", keyDown(0, first), keyDown(0, first), keyDown(0, second), keyDown(0, second))
	decodes(t, "a", keyDown(0, first), keyDown('A', 'a'), keyDown(0, second))
}

func TestACharacterEnteredWithAltCountsOnce(t *testing.T) {
	decodes(t, "é", withAlt('é'))
	decodes(t, "", keyStroke(altKey, 0))
}

func TestOtherConsoleRecordsTypeNothing(t *testing.T) {
	const mouseRecord, menuRecord, focusRecord = 2, 8, 16
	for _, kind := range []uint16{mouseRecord, resizeRecord, menuRecord, focusRecord} {
		var decoder consoleDecoder
		typed, resized := decoder.decode([]consoleRecord{{kind: kind, down: 1, repeats: 1, unit: 'q'}})
		if len(typed) > 0 || resized != (kind == resizeRecord) {
			t.Errorf("kind %d typed %q, and resized is %v", kind, typed, resized)
		}
	}
}

func TestSequencesAndAnswersSurviveTheConsole(t *testing.T) {
	const input = upKey + wideAnswer + statusAnswer + "\x1b[<0;11;3M"
	for _, records := range [][]consoleRecord{sequenceRecords(input, keyDown), sequenceRecords(input, keyStroke)} {
		var decoder consoleDecoder
		typed, _ := decoder.decode(records)
		p := parser{answers: answers{statusesDue: 2, widthDue: true}}
		p.feed(typed, time.Now())
		if got := describeEvents(p.events); got != "up press@10,2" || p.answers.statuses != 1 || !p.answers.wideBlocks {
			t.Errorf("got %q, and the answers %+v", got, p.answers)
		}
	}
}

func TestAConsoleRecordHasTheLayoutThatWindowsWrites(t *testing.T) {
	var r consoleRecord
	got := []uintptr{
		unsafe.Offsetof(r.down),
		unsafe.Offsetof(r.repeats),
		unsafe.Offsetof(r.virtualKey),
		unsafe.Offsetof(r.unit),
		unsafe.Sizeof(r),
	}
	if want := []uintptr{4, 8, 10, 14, 20}; !slices.Equal(got, want) {
		t.Errorf("the offsets and the size are %v, want %v", got, want)
	}
}
