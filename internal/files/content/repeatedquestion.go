package content

import "fmt"

// Notes returns a warning for each question that has the wording of an earlier one, since a report takes them for one.
func (l *Lesson) Notes() (notes []string) {
	firstPage := map[string]int{}
	for index, page := range l.Pages {
		earlier, repeated := firstPage[page.Question]
		if repeated {
			notes = append(notes, fmt.Sprintf("%s:%d: page %d asks the same as page %d, "+
				"so a report counts them as one question; reword one of them", l.File, page.Line, index+1, earlier))
		} else if page.Question != "" {
			firstPage[page.Question] = index + 1
		}
	}
	return notes
}

// Notes returns those of every lesson.
func (l *Library) Notes() (notes []string) {
	for _, lesson := range l.Lessons {
		notes = append(notes, lesson.Notes()...)
	}
	return notes
}
