package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"fixstep/internal/words"
)

// columns says where a table has what.
type columns struct {
	platform                   Platform
	names, ids, logins, emails []int // each best first; the names are joined
	filed                      []int
	identity                   []int // in the table's order
}

// tableRow is a row that is not blank, with a cell for each heading.
type tableRow struct {
	line  int
	cells []string
}

func findColumns(h *header, rows []tableRow) columns {
	c := columns{
		platform: PlatformOf(h.fields),
		names:    h.first(nameHeadings),
		ids:      h.all(idHeadings),
		logins:   h.all(loginHeadings),
		emails:   h.all(emailHeadings),
		filed:    h.first(filedHeadings),
	}
	isAddress := func(cell string) bool { return emailAddress.MatchString(cell) || canvasTestLogin.MatchString(cell) }
	for column := range h.fields {
		hasAddress := slices.ContainsFunc(rows,
			func(row tableRow) bool { return strings.Contains(row.cells[column], "@") })
		if c.emails == nil && hasAddress && isOnePerStudent(rows, column, isAddress) {
			c.emails = []int{column}
		}
	}
	if h.isForeign && c.emails != nil {
		c.guessForeign(h, rows)
	}
	c.identity = c.identityColumns(h)
	return c
}

var (
	wordID  = regexp.MustCompile(`\bID\b`)
	aName   = regexp.MustCompile(`^[^\d@]+$`)
	anyText = regexp.MustCompile(``)
)

// guessForeign goes by Moodle, which in any language starts with the first and the last name.
func (c *columns) guessForeign(h *header, rows []tableRow) {
	for column, field := range h.fields[:c.emails[0]] {
		isNoName := func(row tableRow) bool { return !aName.MatchString(row.cells[column]) }
		if wordID.MatchString(field) && isOnePerStudent(rows, column, anyText.MatchString) {
			c.ids = append(c.ids, column)
		} else if column < 2 && !slices.ContainsFunc(rows, isNoName) {
			c.names = append(c.names, column)
		}
	}
}

// isOnePerStudent reports whether a column has some cells, all of a kind and no two alike.
func isOnePerStudent(rows []tableRow, column int, isOfKind func(string) bool) bool {
	seen := map[string]bool{}
	for _, row := range rows {
		cell := row.cells[column]
		if cell == "" {
			continue
		}
		if seen[cell] || !isOfKind(cell) {
			return false
		}
		seen[cell] = true
	}
	return len(seen) > 0
}

// identityColumns returns those that the platform wants back with the marks.
func (c *columns) identityColumns(h *header) (identity []int) {
	switch c.platform {
	case Canvas: // its importer counts the columns up to Section
		for column := range slices.Index(h.headings, "section") + 1 {
			identity = append(identity, column)
		}
		identity = slices.Concat(identity, c.names, c.ids)
	case Brightspace: // its importer takes no others
		identity = slices.Concat(c.ids, c.logins)
	default:
		identity = slices.Concat(c.names, c.ids, c.logins, c.emails)
	}
	slices.Sort(identity)
	return slices.Compact(identity)
}

// entryOf returns the student of a row. Its name is empty only if the row does not say who it is at all.
func (c *columns) entryOf(row tableRow) Entry {
	cellsIn := func(columns []int) (cells []string) {
		for _, column := range columns {
			cells = append(cells, tidy(row.cells[column]))
		}
		return cells
	}
	names, ids := cellsIn(c.names), cellsIn(slices.Concat(c.ids, c.logins))
	entry := Entry{Line: row.line, Identity: cellsIn(c.identity), filedAs: joined(cellsIn(c.filed))}
	entry.aliases = slices.Clone(ids)
	if c.platform == Brightspace {
		for i, id := range ids {
			ids[i] = strings.TrimPrefix(id, "#") // it keeps a spreadsheet from taking the ID for a number
		}
	}
	entry.ids = ids
	entry.logins = ids[len(c.ids):]
	entry.ID = cmp.Or(ids...)
	entry.Email = cmp.Or(cellsIn(c.emails)...)
	entry.Name = cmp.Or(joined(names), entry.Email, cmp.Or(entry.logins...), entry.ID)

	slices.Reverse(names)
	last, first, _ := strings.Cut(entry.Name, ", ")
	spellings := []string{entry.Name, strings.Join(names, ", "), first + " " + last}
	entry.aliases = slices.Concat(entry.aliases, ids, spellings, []string{entry.Email})
	return entry
}

func joined(parts []string) string { return words.OneLine(strings.Join(parts, " ")) }

// read returns every column whose text is used.
func (c *columns) read() []int { return slices.Concat(c.names, c.emails, c.identity) }
