package text

import (
	"encoding/csv"
	"io"
	"strings"
	"unicode"

	"fixstep/internal/words"
)

// Separators are what spreadsheets put between fields, by region and by choice.
const Separators = ",;\t|"

// NewCSVReader reads rows of any length, and allows a space before a quoted field.
func NewCSVReader(r io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t' // or it would swallow empty fields
	return reader
}

// Splitter takes one line at a time, so a quote that is never closed cannot spoil the lines after it.
type Splitter struct {
	line   strings.Reader
	reader *csv.Reader
}

// NewSplitter returns a Splitter for one of the Separators.
func NewSplitter(separator rune) *Splitter {
	s := &Splitter{}
	s.reader = NewCSVReader(&s.line, separator)
	s.reader.LazyQuotes = true
	s.reader.ReuseRecord = true
	return s
}

// Split returns a line's fields, without the spaces around them. The next call reuses the slice.
func (s *Splitter) Split(line string) []string {
	s.line.Reset(strings.TrimRight(line, " \r\n"))
	fields, _ := s.reader.Read() // with lazy quotes, it fails only on an empty line
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	return fields
}

// IsBlank reports whether a line holds only empty fields.
func IsBlank(line string) bool {
	return strings.Trim(line, Separators+"\" \r\n\u00a0"+endOfFileMark) == ""
}

// Heading reduces a column's heading to the form in which headings are compared: "First name" becomes "firstname".
func Heading(field string) string {
	keepLettersAndDigits := func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}
	return strings.Map(keepLettersAndDigits, words.Narrow(field))
}
