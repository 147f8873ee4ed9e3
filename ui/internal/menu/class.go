package menu

import (
	"fmt"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/words"
	"fixstep/ui/internal/draw"
)

// Roster lists the students. Choosing one opens a question about removing them.
func Roster(class host.Class, open func(*Menu)) *Menu {
	items := func() (items []Item) {
		for _, student := range class.Roster() {
			items = append(items, Item{
				label:  student.Name,
				value:  studentState(student),
				detail: "Real frame rate, delay, and what each looks at. Choose one to remove them.",
				choose: func() { open(removal(class, student.Name, open)) },
			})
		}
		if len(items) == 0 {
			return []Item{{label: "Nobody has joined yet."}}
		}
		return items
	}
	return &Menu{Title: "Roster", items: items}
}

func studentState(student host.Student) string {
	switch {
	case !student.Present && student.LookingAt == "":
		return " not connected"
	case !student.Present:
		return " away"
	case student.Link == host.Link{}: // a command has no pictures to time
		return " " + student.LookingAt
	}
	return fmt.Sprintf("%5.1f Hz %5d ms  %s", student.Link.Shown, student.Link.Delay.Milliseconds(), student.LookingAt)
}

func removal(class host.Class, name string, open func(*Menu)) *Menu {
	back := func() { open(Roster(class, open)) }
	remove := func() {
		class.Remove(name)
		back()
	}
	return &Menu{Title: "Remove " + name + "?", items: fixed([]Item{
		{label: "No, keep them", choose: back},
		{label: "Yes, remove them", value: "A student loses their run and code; a command stops.", choose: remove},
	})}
}

// EndClass asks before quitting ends the class. The safe choice comes first.
func EndClass(connected func() int, end func()) *Menu {
	items := func() []Item {
		students := words.Count(connected(), "student") + " connected"
		return []Item{
			{group: students, label: "No, go on", choose: func() {}},
			{group: students, label: "Yes, end it", value: "The next start is a new class.", choose: end},
		}
	}
	return &Menu{Title: "Quitting ends the class. End it?", items: items}
}

// Invitation says how to join, large enough for the back of a room.
func Invitation(class host.Class) *Menu {
	page := func(s draw.Surface, area cells.Rect, _ int) (farthest int) {
		invitation := class.Invitation()
		s.Paragraph(area.TakeBottom(2), invitation.Advice, s.Theme.Alarmed())
		s.Paragraph(area.TakeBottom(1), "Host key: "+invitation.Fingerprint, s.Theme.Plain())

		commandArea := area.TakeTop(area.H * 3 / 5)
		drawCaptioned(s, commandArea.TakeTop(1), "Type, with your own name:  ", invitation.Command)
		drawBanner(s, commandArea, strings.SplitAfterN(invitation.Command, "@", 2), s.Theme.Ink)

		drawPassword(s, area, invitation.Code)
		return 0
	}
	return &Menu{Title: "Join this class", page: page}
}

func drawPassword(s draw.Surface, area cells.Rect, classCode string) {
	if classCode == "" {
		drawCaptioned(s, area.TakeTop(1), "The password is ", "the personal code that your teacher gave you")
		drawBanner(s, area, []string{"your own code"}, s.Theme.Accent)
		return
	}
	drawCaptioned(s, area.TakeTop(1), "The password is the class code:  ", classCode)
	drawBanner(s, area, []string{classCode}, s.Theme.Accent)
}

func drawCaptioned(s draw.Surface, row cells.Rect, caption, text string) {
	rest := s.Text(row, caption, s.Theme.Quiet())
	s.Text(rest, text, s.Theme.Strong())
}
