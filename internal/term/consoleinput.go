package term

import (
	"unicode/utf16"
	"unicode/utf8"
)

// This file decodes what the Windows console delivers. It calls nothing of Windows, so that it is tested everywhere.

// The kinds of record that matter. The console turns the mouse into sequences, which come as keys.
const (
	keyRecord    = 1
	resizeRecord = 4
)

// altKey is Windows' VK_MENU.
const altKey = 0x12

// consoleRecord has the layout of Windows' INPUT_RECORD. The fields after kind are those of a key.
type consoleRecord struct {
	kind       uint16
	_          uint16
	down       int32 // 0 for a release
	repeats    uint16
	virtualKey uint16
	_          uint16 // the scan code
	unit       uint16 // of UTF-16; 0 for a key that types nothing
	_          uint32 // the state of Shift, Ctrl and Alt
}

// consoleDecoder turns records into the bytes that any other terminal would send.
// Arrows, and answers to queries, come as one record for each character of their sequence.
type consoleDecoder struct {
	firstHalf rune // of a character that takes two units, which two reads may divide
}

// decode returns what the records type, and whether one says that the window has changed.
func (d *consoleDecoder) decode(records []consoleRecord) (typed []byte, resized bool) {
	for _, record := range records {
		if record.kind == resizeRecord {
			resized = true
		}
		if !record.types() {
			continue
		}
		character, whole := d.join(rune(record.unit))
		if !whole {
			continue
		}
		for range max(record.repeats, 1) { // the console merges the repeats of a key that is held
			typed = utf8.AppendRune(typed, character)
		}
	}
	return typed, resized
}

// types reports whether a record is input. A release carries its key's character again, and must not count.
// The exception is a character entered by its number with Alt, which only the release of Alt carries.
func (r consoleRecord) types() bool {
	if r.kind != keyRecord || r.unit == 0 {
		return false
	}
	return r.down != 0 || r.virtualKey == altKey
}

// join returns the character that a unit completes. Half of a pair with no other half is dropped.
func (d *consoleDecoder) join(unit rune) (character rune, whole bool) {
	firstHalf := d.firstHalf
	d.firstHalf = 0
	if !utf16.IsSurrogate(unit) {
		return unit, true
	}
	character = utf16.DecodeRune(firstHalf, unit)
	if character == utf8.RuneError {
		d.firstHalf = unit
		return 0, false
	}
	return character, true
}
