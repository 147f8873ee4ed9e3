package ui

import (
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// Place returns where the session is, for GoTo.
func (s *Session) Place() host.Place { return s.guide.Place() }

// GoTo returns to a page. If that is gone, it says so and stays where it is.
func (s *Session) GoTo(place host.Place) {
	s.events++
	if place.Lesson == "" {
		return
	}
	lesson := s.lessonNamed(place.Lesson)
	if lesson == nil || place.Page < 0 || place.Page >= len(lesson.Pages) {
		s.control.Warn("The class was on a page of " + place.Lesson + " that is no longer there.")
		return
	}
	s.closeOverlays()
	if opened := s.guide.OpenPage(lesson, place.Page); opened {
		s.guide.Page().GoOnTo(s.control, place.Phase)
	}
}

// lessonNamed tries the open lesson first, since one that came from a file is not in the library.
func (s *Session) lessonNamed(name string) *content.Lesson {
	if page := s.guide.Page(); page != nil && page.Lesson.Name == name {
		return page.Lesson
	}
	for _, lesson := range s.control.Library().Lessons {
		if lesson.Name == name {
			return lesson
		}
	}
	return nil
}

// latestEdition returns a lesson as the library now has it, which differs once its file has been edited.
func (s *Session) latestEdition(open *content.Lesson) *content.Lesson {
	for _, lesson := range s.control.Library().Lessons {
		if lesson.File == open.File {
			return lesson
		}
	}
	return open
}
