package text

import (
	"bufio"
	"io"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ByteOrderMark at the start of a file makes Excel read it as UTF-8.
const ByteOrderMark = "\ufeff"

// EndOfRow is what RFC 4180 asks for.
const EndOfRow = "\r\n"

func quote(field string) string { return `"` + strings.ReplaceAll(field, `"`, `""`) + `"` }

func needsQuotes(r rune) bool {
	isPlain := r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-')
	return !isPlain
}

// WriteTable writes a whole file. Plain words and numbers go without quotes, so that it is easy to read in a terminal.
// All else gets them, or a spreadsheet that splits at semicolons could find a formula inside a name.
func WriteTable(w io.Writer, rows iter.Seq[[]string]) error { return TableStyle{}.Write(w, rows) }

// TableStyle is how a program that imports a table differs from a spreadsheet.
type TableStyle struct{ HasNoByteOrderMark, QuotesAll bool }

// Write is WriteTable in a style.
func (s TableStyle) Write(w io.Writer, rows iter.Seq[[]string]) error {
	out := bufio.NewWriter(w)
	line := []byte(ByteOrderMark)
	if s.HasNoByteOrderMark {
		line = nil
	}
	for row := range rows {
		for i, field := range row {
			if i > 0 {
				line = append(line, ',')
			}
			if s.QuotesAll || strings.ContainsFunc(field, needsQuotes) {
				field = quote(field)
			}
			line = append(line, field...)
		}
		if _, err := out.Write(append(line, EndOfRow...)); err != nil {
			return err
		}
		line = line[:0]
	}
	return out.Flush()
}
