package roster

import (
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

// Read returns a roster's names, in its order. The file is CSV with a header, or has one name a line.
func Read(path string) ([]string, error) {
	names, _, err := ReadAndDescribe(path)
	return names, err
}

// ReadAndDescribe also says where the names were found, and which lines gave none.
func ReadAndDescribe(path string) (names []string, description string, err error) {
	text, err := text.ReadText(path)
	if err != nil {
		return nil, "", err
	}
	lines := strings.Split(text, "\n")
	list := &nameList{path: path, lineOf: map[string]int{}}
	found := findHeader(lines)
	switch {
	case found == nil:
		err = list.readLines(lines, 0)
	case len(found.headings) == 1:
		err = list.readColumn(lines, found)
	default:
		err = list.readTable(lines, found)
	}
	if err != nil {
		return nil, "", err
	}
	if len(list.names) == 0 {
		return nil, "", list.mistake(0, "the roster has no names")
	}
	return list.names, list.describe(lines, found), nil
}

// readColumn reads a list under one heading. Text above that could be a title or a student, so it is refused.
func (n *nameList) readColumn(lines []string, found *header) error {
	for _, line := range lines[:found.index] {
		if !text.IsBlank(line) && !isComment(line) {
			return n.mistake(found.index+1, "%s looks like a heading, but there is text above it; "+
				"remove one or the other", words.Quote(lines[found.index]))
		}
	}
	return n.readLines(lines, found.index+1)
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

func (n *nameList) readLines(lines []string, from int) error {
	for index := from; index < len(lines); index++ {
		if text.IsBlank(lines[index]) || isComment(lines[index]) {
			continue
		}
		if !utf8.ValidString(lines[index]) {
			return n.mistake(index+1, text.NotUTF8)
		}
		name := strings.Trim(lines[index], text.Separators+" ")
		if quotedField.MatchString(name) {
			name = strings.ReplaceAll(name[1:len(name)-1], `""`, `"`)
		} else if severalColumns.MatchString(name) {
			return n.mistake(index+1, "%s has several columns; start the file with a header that calls one of them "+
				"name, student, username, id or email", words.Quote(name))
		}
		if err := n.add(index+1, name); err != nil {
			return err
		}
	}
	return nil
}

// tableRow is a row that is not blank.
type tableRow struct {
	line int
	name string
}

func (n *nameList) readTable(lines []string, found *header) error {
	rows, err := n.tableRows(lines, found)
	if err != nil {
		return err
	}
	for _, row := range withoutCanvasRows(rows) {
		if err := n.add(row.line, row.name); err != nil {
			return err
		}
	}
	return nil
}

func (n *nameList) tableRows(lines []string, found *header) ([]tableRow, error) {
	linesAbove := found.index + 1
	var body strings.Builder
	for _, line := range lines[linesAbove:] {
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
			return nil, n.mistake(linesAbove+bad.StartLine,
				`a quote is out of place or never closed; write a name with quotes as "Ada ""Countess"" King"`)
		}
		line, _ := reader.FieldPos(0)
		line += linesAbove
		fields = withoutEmptyEnd(fields)
		repeatsHeader := slices.Equal(splitHeadings(lines[line-1], found.separator), found.headings)
		if len(fields) == 0 || repeatsHeader || isComment(lines[line-1]) && len(fields) == 1 {
			continue
		}
		if len(fields) > len(found.headings) {
			return nil, n.mistake(line, "this row has %d fields, and the header has %d; "+
				"put quotes around a name that has %q in it", len(fields), len(found.headings), found.separator)
		}
		name := nameIn(fields, found.nameColumns)
		if !utf8.ValidString(name) {
			return nil, n.mistake(line, text.NotUTF8)
		}
		rows = append(rows, tableRow{line: line, name: words.OneLine(name)})
	}
}

func nameIn(fields []string, columns []int) string {
	var parts []string
	for _, column := range columns {
		if column < len(fields) {
			parts = append(parts, fields[column])
		}
	}
	return strings.Join(parts, " ")
}

// withoutCanvasRows drops what a Canvas gradebook has besides students: "Points Possible", the rows without a name
// above it, and the account behind Student View.
func withoutCanvasRows(rows []tableRow) []tableRow {
	firstNamed := slices.IndexFunc(rows, func(row tableRow) bool { return row.name != "" })
	if firstNamed < 0 || !strings.EqualFold(rows[firstNamed].name, "Points Possible") {
		return rows
	}
	return slices.DeleteFunc(rows[firstNamed+1:], func(row tableRow) bool {
		return row.name == "Student, Test" || row.name == "Test Student"
	})
}
