package migrate

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"fixstep/internal/class/record"
	"fixstep/internal/files/text"
)

const (
	noColumn = -1

	// mostRounds keeps a mistyped row from adding a million rounds to a vote.
	mostRounds = 1000
)

// parseAnswer also returns the column that it could not read, or noColumn.
// A row that was cut short lacks its last column: the version in version 1, and the kind in version 2.
func parseAnswer(fields *row) (parsed answer, badColumn int) {
	badColumn = noColumn
	require := func(column int, isGood bool) {
		if !isGood && badColumn == noColumn {
			badColumn = column
		}
	}
	number := func(column int) int {
		value, isGood := parseWholeNumber(fields[column])
		require(column, isGood)
		return value
	}

	rowVersion := number(columnVersion)
	require(columnVersion, rowVersion == 1 || rowVersion == 2)
	parsed = answer{
		Name:     text.Unprotect(fields[columnName]),
		Lesson:   text.Unprotect(fields[columnLesson]),
		Page:     number(columnPage),
		Question: text.Unprotect(fields[columnQuestion]),
		Choice:   number(columnChoice),
		Text:     text.Unprotect(fields[columnAnswer]),
		Round:    1,
		Kind:     record.Vote,
	}
	require(columnName, parsed.Name != "")
	require(columnQuestion, parsed.Question != "")

	var isGood bool
	parsed.Time, isGood = parseTime(fields[columnTime])
	require(columnTime, isGood)
	if fields[columnCorrect] != "" {
		right, isKnown := truthValues[strings.ToLower(fields[columnCorrect])]
		require(columnCorrect, isKnown)
		parsed.Right = &right
	}
	if rowVersion == 2 {
		parsed.Class = text.Unprotect(fields[columnClass])
		parsed.Round = number(columnRound)
		require(columnRound, parsed.Round >= 1 && parsed.Round <= mostRounds)
		parsed.Kind = kindNamed[strings.ToLower(fields[columnKind])]
		require(columnKind, parsed.Kind != 0)
	}
	for column, field := range fields {
		require(column, utf8.ValidString(field))
	}
	return parsed, badColumn
}

var kindNamed = map[string]record.Kind{"vote": record.Vote, "own": record.OwnWork, "game": record.Game}

// parseWholeNumber also takes 2.0 and 2,00, which a spreadsheet's number format makes of 2.
func parseWholeNumber(field string) (int, bool) {
	if point := strings.IndexAny(field, ".,"); point >= 0 && strings.Trim(field[point+1:], "0") == "" {
		field = field[:point]
	}
	number, err := strconv.Atoi(field)
	return number, err == nil && number >= 0
}

// truthValues has the words in which spreadsheets of several languages save true and false.
var truthValues = map[string]bool{
	"true": true, "false": false,
	"1": true, "0": false,
	"yes": true, "no": false,
	"wahr": true, "falsch": false,
	"vrai": true, "faux": false,
	"verdadero": true, "verdadeiro": true, "vero": true, "falso": false,
	"waar": true, "onwaar": false,
}

// timeLayouts leaves out 01/02/2026, which is January in some countries and February in others.
var timeLayouts = []string{
	time.RFC3339,
	"2006-01-02 15:04:05Z07:00", "2006-01-02T15:04:05Z0700", "2006-01-02 15:04:05Z0700", "2006-01-02 15:04:05 Z07:00",
	"2006-01-02T15:04:05", "2006-01-02 15:04:05", "2006-01-02T15:04", "2006-01-02 15:04",
	"2006/1/2 15:04:05", "2006/1/2 15:04",
	"2.1.2006 15:04:05", "2.1.2006 15:04",
}

// parseTime takes a time without a zone as local.
func parseTime(field string) (time.Time, bool) {
	for _, layout := range timeLayouts {
		if parsed, err := time.ParseInLocation(layout, field, time.Local); err == nil {
			return parsed, true
		}
	}
	return time.Time{}, false
}
