package text

import (
	"io"
	"regexp"
	"strings"
)

// ByteOrderMark at the start of a file makes Excel read it as UTF-8.
const ByteOrderMark = "\ufeff"

// EndOfRow is what RFC 4180 asks for.
const EndOfRow = "\r\n"

// QuotedRow quotes every field. A spreadsheet that splits at semicolons could otherwise find a formula inside a name.
func QuotedRow(fields ...string) string {
	quoted := make([]string, len(fields))
	for i, field := range fields {
		quoted[i] = quote(field)
	}
	return strings.Join(quoted, ",") + EndOfRow
}

func quote(field string) string { return `"` + strings.ReplaceAll(field, `"`, `""`) + `"` }

var needsNoQuotes = regexp.MustCompile(`^[\w-]*$`)

// WriteTable writes a whole file. Plain words and numbers go without quotes, so that it is easy to read in a terminal.
func WriteTable(w io.Writer, rows [][]string) error {
	var text strings.Builder
	text.WriteString(ByteOrderMark)
	for _, row := range rows {
		for i, field := range row {
			if i > 0 {
				text.WriteString(",")
			}
			if !needsNoQuotes.MatchString(field) {
				field = quote(field)
			}
			text.WriteString(field)
		}
		text.WriteString(EndOfRow)
	}
	_, err := io.WriteString(w, text.String())
	return err
}
