package roster

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"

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

// CheckIsOurs refuses another course's roster: one that shares under half of its
// students with those who have codes here. A roster that has all of those has only grown.
func (c *Course) CheckIsOurs(names []string) error {
	known, shared := 0, 0
	for _, student := range c.Students {
		if student.Code != "" {
			known++
		}
	}
	for _, student := range c.find(names) {
		if student.Code != "" {
			shared++
		}
	}
	if 2*shared >= len(names) || shared == known {
		return nil
	}
	return fmt.Errorf("only %d of this roster's %s are known here", shared, words.Count(len(names), "student"))
}

// find returns the known student for each name, or the zero Student.
func (c *Course) find(names []string) []record.Student {
	byKey := map[string]record.Student{}
	for _, student := range c.Students {
		if key := Key(student.Name); byKey[key].Code == "" {
			byKey[key] = student
		}
	}
	found := make([]record.Student, len(names))
	for i, name := range names {
		found[i] = byKey[Key(name)]
	}
	return found
}

// Enrol returns a roster's students in its order, and every student whose row that changes.
func (c *Course) Enrol(names []string) (listed, changed []record.Student) {
	var lastID record.StudentID
	for _, student := range c.Students {
		lastID = max(lastID, student.ID)
	}
	isListed := map[record.StudentID]bool{}
	for i, known := range c.find(names) {
		student := known
		student.Name = names[i]
		student.IsListed = true
		if student.ID == 0 {
			lastID++
			student.ID = lastID
		}
		if student.Code == "" {
			student.Code = c.newCode(student.Name)
		}
		isListed[student.ID] = true
		listed = append(listed, student)
		if !reflect.DeepEqual(student, known) {
			changed = append(changed, student)
		}
	}
	for _, student := range c.Students {
		if student.IsListed && !isListed[student.ID] {
			student.IsListed = false
			changed = append(changed, student)
		}
	}
	return listed, changed
}

func (c *Course) newCode(name string) string {
	if len(c.Secret) > 0 {
		return CodeFromSecret(c.Secret, name)
	}
	return record.NewCode(record.StudentCodeGroups)
}
