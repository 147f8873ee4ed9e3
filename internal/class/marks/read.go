package marks

import (
	"fmt"
	"io"
	"math"
	"slices"
	"unicode/utf8"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// Skipped counts the rows that could not be read for one reason.
type Skipped struct {
	Count int
	First text.Error

	column int
}

// String gives the first such row's place and fault.
func (s Skipped) String() string {
	if s.Count == 1 {
		return s.First.Error() + "; this row is skipped"
	}
	return fmt.Sprintf("%s; this row is skipped, and %d more for the same reason", s.First.Error(), s.Count-1)
}

// Read hands over each answer in a file of version 1 or 2, also as a spreadsheet saves it.
func Read(path string, use func(Answer)) ([]Skipped, error) {
	return text.WithFile(path, math.MaxInt64, func(r io.Reader) (skipped []Skipped, err error) {
		_, err = eachRow(r, func(number int, l *layout, line string) {
			fields, _ := l.arrange(line)
			answer, badColumn := parseAnswer(&fields)
			if badColumn == noColumn {
				use(answer)
				return
			}
			if i := slices.IndexFunc(skipped, func(s Skipped) bool { return s.column == badColumn }); i >= 0 {
				skipped[i].Count++
				return
			}
			first := text.Error{File: path, Line: number, Problem: describeFault(&fields, badColumn)}
			skipped = append(skipped, Skipped{Count: 1, First: first, column: badColumn})
		})
		return skipped, err
	})
}

var allowedIn = map[int]string{
	columnTime:    "a time with the year first, such as 2026-03-01 14:05:00",
	columnPage:    "a whole number",
	columnChoice:  "a whole number",
	columnRound:   "a whole number",
	columnCorrect: "true, false or nothing",
	columnVersion: "1 or 2",
	columnKind:    words.List([]Kind{Vote, OwnWork, Game}),
}

func describeFault(fields *record, column int) string {
	if fields[column] == "" {
		return fmt.Sprintf("the column %s is empty or missing", columnNames[column])
	}
	if !utf8.ValidString(fields[column]) {
		return text.NotUTF8
	}
	found := words.Quote(fields[column])
	return fmt.Sprintf("found %s in the column %s; allowed: %s", found, columnNames[column], allowedIn[column])
}
