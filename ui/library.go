package ui

import (
	"fixstep/internal/files/content"
)

// UseLibrary changes the scenes, presets and lessons on offer. What is running stays as it is.
func (s *Session) UseLibrary(library *content.Library) {
	s.control.Library = library.Sealed()
	s.prompt.Scenes = library.Scenes
}

// latestEdition returns a lesson as the library now has it, which differs once its file has been edited.
func (s *Session) latestEdition(open *content.Lesson) *content.Lesson {
	for _, lesson := range s.control.Library.Lessons {
		if lesson.File == open.File {
			return lesson
		}
	}
	return open
}
