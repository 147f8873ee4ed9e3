package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// roundedID matches a long number that a spreadsheet has cut down to 1.23457E+11.
var roundedID = regexp.MustCompile(`^\d([.,]\d+)?E\+\d+$`)

func (r *reader) add(entry Entry) error {
	name, line := entry.Name, entry.Line
	switch length := utf8.RuneCountInString(name); {
	case Key(name) == "":
		return r.mistake(line, "this row has no name")
	case !strings.ContainsFunc(name, isLetterOrDigit):
		return r.mistake(line, "%s is no name, since it has no letter or digit; remove the line", words.Quote(name))
	case length > MaxNameLength:
		return r.mistake(line, "the name %s has %d characters; allowed: %d", words.Quote(name), length, MaxNameLength)
	case roundedID.MatchString(entry.ID):
		return r.mistake(line, "a spreadsheet has rounded the ID to %s; use the file as it was exported", entry.ID)
	}
	knownBy, key := name, "name "+Key(name)
	if entry.ID != "" {
		knownBy, key = entry.ID, "id "+idKey(entry.ID)
	} else if entry.Email != "" {
		knownBy, key = entry.Email, "email "+Key(entry.Email)
	}
	earlier, isTaken := r.lineOf[key]
	if !isTaken {
		r.lineOf[key] = line
		r.Entries = append(r.Entries, entry)
		return nil
	}
	isSameStudent := func(other Entry) bool { return other.Line == earlier && Key(other.Name) == Key(name) }
	if entry.ID+entry.Email != "" && slices.ContainsFunc(r.Entries, isSameStudent) { // as when they are in two sections
		r.leaveOut(line, name+", again")
		return nil
	}
	return r.mistake(line, "%s is also on line %d, if letter case and Unicode form are ignored; "+
		"give each student an ID or an e-mail address of their own", words.Quote(knownBy), earlier)
}

func (r *reader) leaveOut(line int, what string) {
	const longest = 24
	what = strings.Trim(words.OneLine(what), text.Separators)
	r.leftOut = append(r.leftOut, fmt.Sprintf("line %d (%s)", line, words.Shorten(what, longest)))
}

func (r *reader) describe() {
	r.Description = fmt.Sprintf("%s: %s, %s; the first is %s",
		r.Path, words.Count(len(r.Entries), "student"), r.source, words.Quote(r.Entries[0].Name))
	if len(r.leftOut) > 0 {
		const longestList = 200
		r.Description += "; left out: " + words.Shorten(strings.Join(r.leftOut, ", "), longestList)
	}
}
