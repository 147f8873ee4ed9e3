package roster

import (
	"cmp"
	"slices"

	"fixstep/internal/class/record"
	"fixstep/internal/words"
)

// matching pairs a roster's entries with the students that a course knows.
type matching struct {
	roster  *Roster
	known   []record.Student
	found   []record.Student // for each entry; the zero Student until it is paired
	isTaken map[record.StudentID]bool
}

// match returns the known student for each entry, or the zero Student. The surest evidence goes first.
func match(roster *Roster, known []record.Student) ([]record.Student, error) {
	m := &matching{roster: roster, known: known, isTaken: map[record.StudentID]bool{}}
	m.found = make([]record.Student, len(roster.Entries))
	byID := func(s *record.Student) []string { return []string{s.SchoolID} }
	byEmail := func(s *record.Student) []string { return []string{s.Email} }
	byName := func(s *record.Student) []string { return []string{s.Name} }
	always := func(*record.Student, *Entry) bool { return true }
	withCode := func(s *record.Student, e *Entry) bool { return s.Code != "" && couldBe(s, e) }

	err := cmp.Or(
		m.pair(byID, func(e *Entry) []string { return []string{e.ID} }, resembles),
		m.pair(everyID, func(e *Entry) []string { return e.ids }, resembles), // platforms put different IDs first
		m.pair(byID, func(e *Entry) []string { return []string{e.ID} }, always),
		m.pair(byEmail, func(e *Entry) []string { return []string{e.Email} }, always),
		m.pair(byID, func(e *Entry) []string { return e.logins }, always),
		m.pair(byName, func(e *Entry) []string { return []string{e.filedAs} }, withCode),
		m.pair(byName, func(e *Entry) []string { return e.aliases }, withCode),
		m.pair(byName, func(e *Entry) []string { return e.aliases }, couldBe), // a guest, now on the roster
	)
	return m.found, cmp.Or(err, m.checkIDsStayed())
}

// everyID returns all that a student's last roster said of them, but for their name.
func everyID(student *record.Student) []string {
	isName := func(cell string) bool { return shareAWord(cell, student.Name) }
	return append(slices.DeleteFunc(slices.Clone(student.Identity), isName), student.SchoolID)
}

// couldBe is false for a namesake, whose ID or e-mail address is another.
func couldBe(student *record.Student, entry *Entry) bool {
	bothHaveIDs := student.SchoolID != "" && entry.ID != ""
	bothHaveEmails := student.Email != "" && entry.Email != ""
	return !bothHaveIDs && !bothHaveEmails
}

// pair pairs each known student with the one entry that has their key, if that is allowed.
func (m *matching) pair(
	keysOfKnown func(*record.Student) []string,
	keysOf func(*Entry) []string,
	isAllowed func(*record.Student, *Entry) bool,
) error {
	entriesWith := map[string][]int{}
	for i := range m.roster.Entries {
		for _, text := range keysOf(&m.roster.Entries[i]) {
			if key := idKey(text); key != "" && !slices.Contains(entriesWith[key], i) {
				entriesWith[key] = append(entriesWith[key], i)
			}
		}
	}
	for _, student := range m.known {
		isRuledOut := func(i int) bool { return m.found[i].ID != 0 || !isAllowed(&student, &m.roster.Entries[i]) }
		var candidates []int
		for _, text := range keysOfKnown(&student) {
			candidates = append(candidates, entriesWith[idKey(text)]...)
		}
		slices.Sort(candidates)
		candidates = slices.DeleteFunc(slices.Compact(candidates), isRuledOut)
		switch {
		case m.isTaken[student.ID]:
		case len(candidates) == 1:
			m.found[candidates[0]] = student
			m.isTaken[student.ID] = true
		case len(candidates) > 1 && student.Code != "":
			first, second := m.roster.Entries[candidates[0]], m.roster.Entries[candidates[1]]
			return m.roster.mistake(second.Line, "the code and marks of %s could be this student's, "+
				"or those of the one on line %d; to say which, first give `fixstep roster` your last roster, "+
				"with a column of IDs or e-mail addresses",
				words.Quote(student.Name), first.Line)
		}
	}
	return nil
}

// checkIDsStayed refuses IDs that only number the rows, since sorting those would swap students' codes and marks.
func (m *matching) checkIDsStayed() error {
	entryNamed := map[string]int{}
	for i, entry := range m.roster.Entries {
		entryNamed[Key(entry.Name)] = i
	}
	for i, student := range m.found {
		entry := m.roster.Entries[i]
		moved, isStillThere := entryNamed[Key(student.Name)]
		if !isStillThere || Key(student.Name) == Key(entry.Name) || Key(m.found[moved].Name) == Key(student.Name) {
			continue
		}
		if entry.ID != "" && idKey(entry.ID) == idKey(student.SchoolID) {
			return m.roster.mistake(entry.Line, "the ID %s was that of %s, who is now on line %d; "+
				"an ID must stay with its student",
				words.Quote(entry.ID), words.Quote(student.Name), m.roster.Entries[moved].Line)
		}
	}
	return nil
}
