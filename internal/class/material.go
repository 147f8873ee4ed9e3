package class

import (
	"slices"
	"sync"

	"fixstep/internal/files/content"
)

// material is the scenes, presets and lessons of a class. They change as the teacher
// edits a folder, and students get a held lesson only once it has been handed out.
type material struct {
	mutex     sync.Mutex
	all       *content.Library
	students  *content.Library
	handedOut []string // the names of held lessons
}

func (m *material) forTeacher() *content.Library {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.all
}

// forStudents returns the same library until something changes.
func (m *material) forStudents() *content.Library {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.students
}

func (m *material) replace(library *content.Library) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.all = library
	m.students = library.ForStudents(m.handedOut)
}

// handOut lets students have a lesson from now on.
func (m *material) handOut(name string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if !slices.Contains(m.handedOut, name) {
		m.handedOut = append(m.handedOut, name)
		m.students = m.all.ForStudents(m.handedOut)
	}
}

func (m *material) handedOutNames() []string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.Clone(m.handedOut)
}
