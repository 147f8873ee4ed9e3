package ui

import (
	"cmp"
	"slices"

	"fixstep/internal/files/content"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/menu"
)

func proceed(s *Session, _ int) {
	if pageDone := s.guide.Proceed(); pageDone {
		turnPage(s, 1)
	}
}

func restorePage(s *Session, _ int) {
	s.closeOverlays()
	page := s.guide.Page()
	if edited := s.latestEdition(page.Lesson); edited.Source != page.Lesson.Source {
		s.guide.OpenPage(edited, placeIn(edited, page.Lesson, page.Index))
		return
	}
	s.guide.ReopenPage()
}

func leaveActivity(s *Session, _ int) {
	s.closeOverlays()
	s.guide.Leave()
}

// click is PgDn or PgUp, which is all that a presenter's clicker sends.
// At a question, PgDn first shows the votes, runs the page and gives the answer.
func click(s *Session, index int) {
	onward := direction(index) > 0
	if onward && !offersNextLesson(s) && s.guide.Page().Step(s.control) {
		s.closeOverlays()
		return
	}
	turnPage(s, direction(index))
}

func offersNextLesson(s *Session) bool {
	page := s.guide.Page()
	onLastPage := page.Index == len(page.Lesson.Pages)-1
	return onLastPage && s.menu != nil && s.menu.Opener == keys.Lessons
}

// turnPage moves on or back. Past the last page it shows the menu of lessons, with the next one selected.
// Turning on again opens that lesson, since a clicker has no Enter.
func turnPage(s *Session, direction int) {
	page, lessons := s.guide.Page(), s.control.Library().Lessons
	lesson := s.latestEdition(page.Lesson)
	next := placeIn(lesson, page.Lesson, page.Index) + direction
	if next < 0 {
		return
	}
	offered := offersNextLesson(s)
	nextLesson := slices.Index(lessons, lesson) + 1 // 0 after a lesson from a file
	s.closeOverlays()
	switch {
	case next < len(lesson.Pages):
		s.guide.OpenPage(lesson, next)
	case offered && nextLesson > 0 && nextLesson < len(lessons):
		s.guide.OpenPage(lessons[nextLesson], 0)
	default:
		s.menu = cmp.Or(s.role.afterLastPage(lesson), nextLessonMenu(s, nextLesson))
	}
}

// placeIn finds a page in a later edition of its lesson, where others may have been put before it.
// A page that was itself edited keeps its number.
func placeIn(edited, open *content.Lesson, index int) int {
	isSame := func(page *content.Page) bool {
		return page.Text == open.Pages[index].Text && page.Question == open.Pages[index].Question
	}
	moved := slices.IndexFunc(edited.Pages, isSame)
	if moved < 0 || index < len(edited.Pages) && isSame(edited.Pages[index]) {
		return min(index, len(edited.Pages)-1)
	}
	return moved
}

func nextLessonMenu(s *Session, nextLesson int) *menu.Menu {
	lessons := lessonsMenu(s)
	lessons.Opener = keys.Lessons
	lessons.Title = "That was the last page. Next:"
	lessons.Selected = nextLesson
	return lessons
}
