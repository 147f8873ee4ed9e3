package roster

import (
	"slices"

	"fixstep/internal/files/text"
)

// The headings that say who a student is, best first, as text.Heading spells them.
var (
	// Two headings are a first and a last name.
	nameHeadings = [][]string{
		{"name"}, {"student"}, {"fullname"}, {"studentname"}, {"names"}, {"students"},
		{"firstname", "lastname"}, {"firstname", "surname"}, {"givenname", "familyname"}, {"givenname", "surname"},
		{"first", "last"},
	}
	idHeadings    = []string{"id", "studentid", "idnumber", "studentnumber", "sid", "orgdefinedid", "sisuserid"}
	loginHeadings = []string{"username", "sisloginid"}
	emailHeadings = []string{"email", "emailaddress"}

	// filedHeadings is the order in which earlier releases chose a student's one name, and so made their code.
	filedHeadings = slices.Concat(
		nameHeadings[:2], [][]string{{"username"}, {"id"}, {"email"}},
		nameHeadings[2:], [][]string{{"studentid"}, {"idnumber"}, {"emailaddress"}},
	)
)

// header is the line that names a table's columns.
type header struct {
	index     int // among the file's lines
	separator rune
	fields    []string // as written
	headings  []string // as text.Heading spells them
	isForeign bool     // none of them is known
}

func newHeader(lines []string, index int, separator rune) *header {
	h := &header{index: index, separator: separator}
	h.fields = withoutEmptyEnd(slices.Clone(text.NewSplitter(separator).Split(lines[index])))
	for _, field := range h.fields {
		h.headings = append(h.headings, text.Heading(field))
	}
	return h
}

// findHeader returns the first line that has a known heading, or else one that stands
// above e-mail addresses, which are plain in any language. A title may stand above it. It may return nil.
func findHeader(lines []string) *header {
	const linesSearched = 20
	isKnown := func(h *header) bool {
		return h.first(nameHeadings) != nil || len(h.all(idHeadings, loginHeadings, emailHeadings)) > 0
	}
	isAboveAddresses := func(h *header) bool {
		h.isForeign = true
		below := slices.IndexFunc(lines[h.index+1:], func(line string) bool { return !text.IsBlank(line) })
		if len(h.fields) < 2 || hasAddress(h.fields) || below < 0 {
			return false
		}
		return hasAddress(text.NewSplitter(h.separator).Split(lines[h.index+1+below]))
	}
	for _, isHeader := range []func(*header) bool{isKnown, isAboveAddresses} {
		for index := range min(len(lines), linesSearched) {
			if found := widestHeader(lines, index, isHeader); found != nil {
				return found
			}
		}
	}
	return nil
}

func widestHeader(lines []string, index int, isHeader func(*header) bool) (best *header) {
	for _, separator := range text.Separators {
		h := newHeader(lines, index, separator)
		if isHeader(h) && (best == nil || len(h.fields) > len(best.fields)) {
			best = h
		}
	}
	return best
}

func hasAddress(fields []string) bool { return slices.ContainsFunc(fields, emailAddress.MatchString) }

// first returns the columns of the first group of headings that is there whole, or nil.
func (h *header) first(groups [][]string) []int {
	for _, group := range groups {
		if columns := h.all(group); len(columns) == len(group) {
			return columns
		}
	}
	return nil
}

// all returns the columns of those headings that are there.
func (h *header) all(lists ...[]string) (columns []int) {
	for _, heading := range slices.Concat(lists...) {
		if column := slices.Index(h.headings, heading); column >= 0 {
			columns = append(columns, column)
		}
	}
	return columns
}

func withoutEmptyEnd(fields []string) []string {
	for len(fields) > 0 && text.IsBlank(fields[len(fields)-1]) {
		fields = fields[:len(fields)-1]
	}
	return fields
}
