package ui

import (
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// Place returns where the session is, for GoTo.
func (s *Session) Place() host.Place { return s.guide.Place() }

// GoTo returns to a place. If its page is gone, it says so and stays where it is.
func (s *Session) GoTo(place host.Place) {
	s.events++
	if place.Lesson != "" {
		s.goToPage(place)
	}
	choices := place.Poll.Choices
	if s.class != nil && choices >= host.FewestPollChoices && choices <= host.MostPollChoices {
		s.clearForActivity()
		s.guide.ResumePoll(place.Poll)
	}
}

func (s *Session) goToPage(place host.Place) {
	lesson := s.lessonNamed(place.Lesson)
	if lesson == nil || place.Page < 0 || place.Page >= len(lesson.Pages) {
		s.control.Notice.Warn("The class was on a page of " + place.Lesson + " that is no longer there.")
		return
	}
	s.clearForActivity()
	if opened := s.guide.OpenPage(lesson, place.Page); opened {
		s.guide.Page().GoOnTo(s.control, place.Phase)
	}
}

// lessonNamed tries the open lesson first, since one that came from a file is not in the library.
func (s *Session) lessonNamed(name string) *content.Lesson {
	if page := s.guide.Page(); page != nil && page.Lesson.Name == name {
		return page.Lesson
	}
	for _, lesson := range s.control.Library.Lessons {
		if lesson.Name == name {
			return lesson
		}
	}
	return nil
}
