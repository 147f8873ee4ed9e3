package roster

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// reader collects a roster's students, and refuses those who could not be told apart.
type reader struct {
	Roster
	lines   []string
	source  string         // where the names were found, in words
	lineOf  map[string]int // by what each student is known by
	leftOut []string
}

func (r *reader) read() error {
	found := findHeader(r.lines)
	if found == nil {
		r.Headings = []string{"name"}
		r.source = "one a line"
		return r.readLines(0, func(line int, name string) Entry { return entryOfName(line, tidy(name)) })
	}
	for index, line := range r.lines[:found.index] {
		if text.IsBlank(line) || isComment(line) {
			continue
		}
		if len(found.fields) == 1 { // the line could be a title or a student
			return r.mistake(found.index+1, "%s looks like a heading, but there is text above it; "+
				"remove one or the other", words.Quote(r.lines[found.index]))
		}
		r.leaveOut(index+1, line)
	}
	if len(found.fields) > 1 {
		return r.readTable(found)
	}
	layout := r.useColumns(found, nil)
	return r.readLines(found.index+1, func(line int, cell string) Entry {
		return layout.entryOf(tableRow{line: line, cells: []string{cell}})
	})
}

func entryOfName(line int, name string) Entry {
	entry := Entry{Line: line, Name: name, Identity: []string{name}, aliases: []string{name}, filedAs: name}
	if emailAddress.MatchString(name) {
		entry.Email = name
	}
	return entry
}

// isComment also takes "sep=;", with which a file tells Excel its separator.
func isComment(line string) bool {
	return strings.HasPrefix(line+" ", "# ") || strings.HasPrefix(line, "sep=")
}

var (
	// severalColumns matches what "Lovelace, Ada" does not have, and a row of a table does.
	severalColumns = regexp.MustCompile(`[;\t|]|,\S|,.*[\d@]|[\d@].*,|", `)
	quotedField    = regexp.MustCompile(`^"([^"]|"")*"$`)
)

// readLines reads a list, in which a name may have a comma and no quotes.
func (r *reader) readLines(from int, entryOf func(line int, cell string) Entry) error {
	for index := from; index < len(r.lines); index++ {
		line := r.lines[index]
		if text.IsBlank(line) || isComment(line) {
			continue
		}
		if !utf8.ValidString(line) {
			return r.mistake(index+1, text.NotUTF8)
		}
		name := strings.Trim(line, text.Separators+" ")
		if quotedField.MatchString(name) {
			name = strings.ReplaceAll(name[1:len(name)-1], `""`, `"`)
		} else if severalColumns.MatchString(name) {
			return r.mistake(index+1, "%s has several columns; start the file with a header that calls one of them "+
				"name, student, username, id or email", words.Quote(name))
		}
		if err := r.add(entryOf(index+1, name)); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) useColumns(found *header, rows []tableRow) columns {
	layout := findColumns(found, rows)
	headingsOf := func(columns []int) (headings []string) {
		for _, column := range columns {
			headings = append(headings, words.OneLine(found.fields[column]))
		}
		return headings
	}
	r.Headings = headingsOf(layout.identity)
	var sources []string
	if layout.names != nil {
		sources = append(sources, "named by "+words.Quote(joined(headingsOf(layout.names))))
	}
	isEmpty := func(column int) bool { return rows != nil && !slices.ContainsFunc(rows, hasCellIn(column)) }
	if knownBy := slices.DeleteFunc(slices.Concat(layout.ids, layout.logins, layout.emails),
		isEmpty); len(knownBy) > 0 {
		sources = append(sources, "known by "+words.Quote(headingsOf(knownBy)[0]))
	}
	r.source = strings.Join(sources, " and ")
	return layout
}

func hasCellIn(column int) func(tableRow) bool {
	return func(row tableRow) bool { return row.cells[column] != "" }
}

func (r *reader) readTable(found *header) error {
	rows, err := r.tableRows(found)
	if err != nil {
		return err
	}
	layout := r.useColumns(found, rows)
	for _, row := range rows {
		if slices.ContainsFunc(layout.read(), func(column int) bool { return !utf8.ValidString(row.cells[column]) }) {
			return r.mistake(row.line, text.NotUTF8)
		}
		entry := layout.entryOf(row)
		if isNoStudent(layout.platform, row.cells[0], &entry) {
			r.leaveOut(row.line, cmp.Or(entry.Name, joined(row.cells)))
		} else if err := r.add(entry); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) tableRows(found *header) ([]tableRow, error) {
	linesAbove := found.index + 1
	var body strings.Builder
	for _, line := range r.lines[linesAbove:] {
		body.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	reader := text.NewCSVReader(strings.NewReader(body.String()), found.separator)
	var rows []tableRow
	for {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if bad, isBad := errors.AsType[*csv.ParseError](err); isBad {
			return nil, r.mistake(linesAbove+bad.StartLine,
				`a quote is out of place or never closed; write a name with quotes as "Ada ""Countess"" King"`)
		}
		line, _ := reader.FieldPos(0)
		line += linesAbove
		fields = withoutEmptyEnd(fields)
		repeatsHeader := slices.Equal(newHeader(r.lines, line-1, found.separator).headings, found.headings)
		if len(fields) == 0 || repeatsHeader || isComment(r.lines[line-1]) && len(fields) == 1 {
			continue
		}
		if len(fields) > len(found.fields) {
			return nil, r.mistake(line, "this row has %d fields, and the header has %d; "+
				"put quotes around a name that has %q in it", len(fields), len(found.fields), found.separator)
		}
		for extra := range strings.Count(strings.Join(fields, ""), "\n") { // a stray quote can swallow a student
			r.leaveOut(line+1+extra, r.lines[line+extra])
		}
		row := tableRow{line: line, cells: make([]string, len(found.fields))}
		for column, field := range fields {
			row.cells[column] = strings.TrimSpace(field)
		}
		rows = append(rows, row)
	}
}
