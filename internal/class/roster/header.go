package roster

import (
	"slices"

	"fixstep/internal/files/text"
)

// nameHeadings lists where the names may be, best first. Two headings are a first and a last name, as in Moodle.
var nameHeadings = [][]string{
	{"name"}, {"student"}, {"username"}, {"id"}, {"email"},
	{"fullname"}, {"studentname"}, {"names"}, {"students"},
	{"firstname", "lastname"}, {"firstname", "surname"}, {"givenname", "familyname"}, {"givenname", "surname"},
	{"first", "last"},
	{"studentid"}, {"idnumber"}, {"emailaddress"},
}

// header is the line that names a table's columns.
type header struct {
	index       int // among the file's lines
	separator   rune
	headings    []string
	nameColumns []int
}

// findHeader returns the first line that has a heading for names, or nil. A title may stand above it.
func findHeader(lines []string) *header {
	const linesSearched = 20
	for index, line := range lines[:min(len(lines), linesSearched)] {
		var best *header
		for _, separator := range text.Separators {
			headings := splitHeadings(line, separator)
			columns := findNameColumns(headings)
			if columns != nil && (best == nil || len(headings) > len(best.headings)) {
				best = &header{index: index, separator: separator, headings: headings, nameColumns: columns}
			}
		}
		if best != nil {
			return best
		}
	}
	return nil
}

// splitHeadings leaves out the empty columns at the end.
func splitHeadings(line string, separator rune) []string {
	var headings []string
	for _, field := range text.NewSplitter(separator).Split(line) {
		headings = append(headings, text.Heading(field))
	}
	return withoutEmptyEnd(headings)
}

func withoutEmptyEnd(fields []string) []string {
	for len(fields) > 0 && text.IsBlank(fields[len(fields)-1]) {
		fields = fields[:len(fields)-1]
	}
	return fields
}

func findNameColumns(headings []string) []int {
	for _, wanted := range nameHeadings {
		var columns []int
		for _, heading := range wanted {
			columns = append(columns, slices.Index(headings, heading))
		}
		if !slices.Contains(columns, -1) {
			return columns
		}
	}
	return nil
}
