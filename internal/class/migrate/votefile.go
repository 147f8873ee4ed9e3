package migrate

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// fault counts the rows that could not be read for one reason.
type fault struct {
	column int
	first  text.Error
	count  int
	isCut  bool // each of them only stops short, as after a crash, and was never shown as saved
}

func (f fault) String() string {
	if f.count == 1 {
		return f.first.Error()
	}
	return fmt.Sprintf("%s, and %d more rows have that fault", f.first.Error(), f.count-1)
}

// readVotes reads a votes.csv of version 1 or 2, also as a spreadsheet saves it.
func readVotes(path string) (answers []answer, faults []fault, err error) {
	visit := func(number int, l *layout, line string) {
		fields := l.arrange(line)
		parsed, badColumn := parseAnswer(&fields)
		if badColumn == noColumn {
			answers = append(answers, parsed)
			return
		}
		isCut := fields[columnVersion] == "" || badColumn >= columnClass && !isKindWhole(fields[columnKind])
		index := slices.IndexFunc(faults, func(f fault) bool { return f.column == badColumn && f.isCut == isCut })
		if index >= 0 {
			faults[index].count++
			return
		}
		first := text.Error{File: path, Line: number, Problem: describeFault(&fields, badColumn)}
		faults = append(faults, fault{column: badColumn, first: first, count: 1, isCut: isCut})
	}
	_, err = text.WithFile(path, math.MaxInt64, func(r io.Reader) (*layout, error) { return eachRow(r, visit) })
	return answers, faults, err
}

// isKindWhole is false for the start of a kind's name, such as "vo", and for nothing at all.
func isKindWhole(field string) bool {
	for name := range kindNamed {
		if field != name && strings.HasPrefix(name, field) {
			return false
		}
	}
	return true
}

var allowedIn = map[int]string{
	columnTime:    "a time with the year first, such as 2026-03-01 14:05:00",
	columnPage:    "a whole number",
	columnChoice:  "a whole number",
	columnRound:   "1 to 1000",
	columnCorrect: "true, false or nothing",
	columnVersion: "1 or 2",
	columnKind:    "vote, own or game",
}

func describeFault(fields *row, column int) string {
	if fields[column] == "" {
		return fmt.Sprintf("the column %s is empty or missing", columnNames[column])
	}
	if !utf8.ValidString(fields[column]) {
		return text.NotUTF8
	}
	found := words.Quote(fields[column])
	return fmt.Sprintf("found %s in the column %s; allowed: %s", found, columnNames[column], allowedIn[column])
}
