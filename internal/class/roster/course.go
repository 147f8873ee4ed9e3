package roster

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fixstep/internal/class/record"
	"fixstep/internal/words"
)

// Course is the students that a state folder knows.
type Course struct {
	Students []record.Student
	// Secret is what codes were made from before the folder was migrated, or nil.
	// Students may have been sent such a code without ever being served, so it gives a newcomer theirs.
	Secret []byte
}

// CodeFromSecret returns the personal code that a folder's secret gives a name.
func CodeFromSecret(secret []byte, name string) string {
	hash := hmac.New(sha256.New, secret)
	hash.Write([]byte(Key(name)))
	return record.SpellCode(hash.Sum(nil), record.StudentCodeGroups)
}

// HasIssuedCodes reports whether any student may have been sent a personal code.
func (c *Course) HasIssuedCodes() bool {
	return len(c.Secret) > 0 || slices.ContainsFunc(c.Students, func(s record.Student) bool { return s.Code != "" })
}

// Enrolment is what a roster makes of a course.
type Enrolment struct {
	Listed  []record.Student // the roster's students, in its order
	Changed []record.Student // the rows to save
	// Stranger is not nil if the roster seems to be another course's.
	Stranger error
}

// Enrol works out who a roster's students are, and gives each new one a code.
func (c *Course) Enrol(roster *Roster) (Enrolment, error) {
	found, err := match(roster, c.Students)
	if err != nil {
		return Enrolment{}, err
	}
	result := Enrolment{Stranger: c.checkIsOurs(roster, found)}
	var lastID record.StudentID
	for _, student := range c.Students {
		lastID = max(lastID, student.ID)
	}
	codes := c.newCodeMaker(roster)
	isListed := map[record.StudentID]bool{}
	for i, known := range found {
		student := updated(known, &roster.Entries[i])
		if student.ID == 0 {
			lastID++
			student.ID = lastID
		}
		if student.Code == "" {
			student.Code = codes.codeFor(&roster.Entries[i])
		}
		isListed[student.ID] = true
		result.Listed = append(result.Listed, student)
		if !reflect.DeepEqual(student, known) {
			result.Changed = append(result.Changed, student)
		}
	}
	for _, student := range c.Students {
		if student.IsListed && !isListed[student.ID] {
			student.IsListed = false
			result.Changed = append(result.Changed, student)
		}
	}
	return result, nil
}

// updated returns a student as an entry has them. What the entry does not say stays as it was.
func updated(known record.Student, entry *Entry) record.Student {
	student := known
	student.IsListed = true
	student.Name = entry.Name
	student.Email = cmp.Or(entry.Email, known.Email)
	student.SchoolID = withZeros(cmp.Or(entry.ID, known.SchoolID), known.SchoolID)
	student.Identity = slices.Clone(entry.Identity)
	if len(known.Identity) == len(entry.Identity) {
		for i, cell := range entry.Identity {
			student.Identity[i] = withZeros(cell, known.Identity[i])
		}
	}
	return student
}

// withZeros puts back the zeros that a spreadsheet has dropped from the start of an ID.
func withZeros(cell, known string) string {
	if cell != "" && strings.TrimLeft(known, "0") == cell {
		return known
	}
	return cell
}

// checkIsOurs refuses a roster that shares under half of its students with those who have codes here.
// One that has all of those has only grown. An ID alone is not enough, since two lists may both count from 1.
func (c *Course) checkIsOurs(roster *Roster, found []record.Student) error {
	known, shared := 0, 0
	for _, student := range c.Students {
		if student.Code != "" {
			known++
		}
	}
	for i, student := range found {
		if student.Code != "" && resembles(&student, &roster.Entries[i]) {
			shared++
		}
	}
	if 2*shared >= len(found) || shared == known {
		return nil
	}
	return fmt.Errorf("only %d of the %s in %s are known here", shared, words.Count(len(found), "student"), roster.Path)
}

func resembles(student *record.Student, entry *Entry) bool {
	if student.Email != "" && entry.Email != "" && Key(student.Email) == Key(entry.Email) {
		return true
	}
	return slices.ContainsFunc(entry.aliases, func(alias string) bool { return shareAWord(alias, student.Name) })
}

// codeMaker gives a newcomer the code that the folder's secret may already have given them, or else a new one.
type codeMaker struct {
	secret []byte
	users  map[string]int // how many students go by each name, known or new
	isUsed map[string]bool
}

func (c *Course) newCodeMaker(roster *Roster) codeMaker {
	maker := codeMaker{secret: c.Secret, users: map[string]int{}, isUsed: map[string]bool{}}
	for _, student := range c.Students {
		if student.Code != "" {
			maker.users[Key(student.Name)]++
			maker.isUsed[student.Code] = true
		}
	}
	for _, entry := range roster.Entries {
		maker.users[Key(entry.filedAs)]++
	}
	return maker
}

// codeFor never gives a namesake the secret's code, which someone else has been sent.
func (m codeMaker) codeFor(entry *Entry) string {
	if len(m.secret) > 0 && entry.filedAs != "" && m.users[Key(entry.filedAs)] == 1 {
		if code := CodeFromSecret(m.secret, entry.filedAs); !m.isUsed[code] {
			return code
		}
	}
	return record.NewCode(record.StudentCodeGroups)
}
