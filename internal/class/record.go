package class

import (
	"time"

	"fixstep/internal/class/marks"
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// rowFor describes an answer for votes.csv. choice is an index.
func rowFor(name string, question *host.Question, choice int, kind marks.Kind) marks.Answer {
	row := marks.Answer{
		Time:     time.Now(),
		Name:     name,
		Lesson:   question.Lesson,
		Page:     question.Page,
		Question: question.Text,
		Choice:   choice + 1,
		Text:     marks.SkippedText,
		Round:    1,
		Kind:     kind,
	}
	if choice != content.NoChoice {
		row.Text = question.Choices[choice]
	}
	if question.Right != content.NoChoice {
		right := choice == question.Right
		row.Right = &right
	}
	return row
}

// record adds a row to votes.csv without waiting, and calls saved once it is on the disk.
func (c *class) record(row marks.Answer, saved func()) {
	row.Class = c.id
	c.book.Add(row, c.saver.afterCatchingUp(saved))
}

// Trouble says why answers are waiting for the disk.
func (c *class) Trouble() error { return c.book.Trouble() }

func (c *class) wakeTeacher() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.wakeTeacherLocked()
}
