package cells

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// nextCluster splits off what the reader sees as one character, and gives its
// width. A control character has none, and so is never drawn.
func nextCluster(text string) (cluster, rest string, width int) {
	// An ASCII character stands alone, unless an accent or the like follows it.
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		if text[0] < ' ' || text[0] == 0x7f {
			return text[:1], text[1:], 0
		}
		return text[:1], text[1:], 1
	}
	if first, size := utf8.DecodeRuneInString(text); isOwnSign(first) && startsAnew(text[size:]) {
		return text[:size], text[size:], 1
	}
	cluster, rest, width, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	if first, size := utf8.DecodeRuneInString(cluster); unicode.IsControl(first) {
		return text[:size], text[size:], 0
	}
	return cluster, rest, min(width, 2)
}

// isOwnSign reports whether a character is one of those in every frame, which need no look at Unicode's tables.
func isOwnSign(r rune) bool { return r == 'α' || r == '≤' || r >= '←' && r <= '↓' }

// startsAnew reports that a text surely adds nothing to the character before it, as an accent would.
func startsAnew(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return text == "" || first < utf8.RuneSelf || isOwnSign(first)
}

// plainLength returns how many bytes at the start of a text are each a whole character, one column wide.
func plainLength(text string) int {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return max(i-1, 0) // an accent may follow, which belongs to the letter before
		}
	}
	return len(text)
}

// Width returns how many columns text takes.
func Width(text string) (columns int) {
	columns = plainLength(text)
	text = text[columns:]
	for text != "" {
		_, rest, width := nextCluster(text)
		columns += width
		text = rest
	}
	return columns
}

// cut splits text after at most so many columns.
func cut(text string, columns int) (head, tail string) {
	plain := max(min(plainLength(text), columns), 0)
	tail = text[plain:]
	columns -= plain
	for tail != "" {
		_, rest, width := nextCluster(tail)
		if width > columns {
			break
		}
		columns -= width
		tail = rest
	}
	return text[:len(text)-len(tail)], tail
}

// Fit shortens text to so many columns, and marks the cut.
func Fit(text string, columns int) string {
	if _, tail := cut(text, columns); tail == "" {
		return text
	}
	head, tail := cut(text, columns-1)
	return withoutHalfNumber(head, tail) + "…"
}

// withoutHalfNumber drops the last word before a cut if it is the start of a number: 125 must not read as 12.
func withoutHalfNumber(head, tail string) string {
	const numerals = "0123456789.-"
	shorter := strings.TrimRight(head, numerals)
	goesOn := strings.IndexAny(strings.TrimPrefix(tail, "."), "0123456789") == 0
	if goesOn && strings.HasSuffix(shorter, " ") {
		return shorter
	}
	return head
}

// Wrap breaks text into lines of at most so many columns.
func Wrap(text string, columns int) (lines []string) {
	columns = max(columns, 2) // a line must have room for a wide character
	for text != "" {
		head, tail := cut(text, columns)
		inWord := tail != "" && tail[0] != ' '
		if space := strings.LastIndexByte(head, ' '); inWord && space > 0 {
			head, tail = text[:space], text[space:]
		}
		lines = append(lines, head)
		text = strings.TrimLeft(tail, " ")
	}
	return lines
}
