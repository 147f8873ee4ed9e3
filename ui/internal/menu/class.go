package menu

import (
	"fmt"
	"slices"

	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

// Students lists those who have joined. Choosing one opens a question about removing them, or letting them back in.
func Students(class host.Class, open func(*Menu)) *Menu {
	items := func() (items []Item) {
		for _, student := range class.Students() {
			items = append(items, Item{
				label:  student.Name,
				value:  studentState(student),
				detail: "Real frame rate, delay, and what each sees. Choose one to remove or readmit.",
				choose: func() { open(removal(class, student, open)) },
			})
		}
		if len(items) == 0 {
			return []Item{{label: "Nobody has joined yet."}}
		}
		return items
	}
	return &Menu{Title: "Students", items: items}
}

func studentState(student host.Student) string {
	switch {
	case student.IsRemoved:
		return " removed"
	case !student.Present && student.LookingAt == "":
		return " not connected"
	case !student.Present:
		return " away"
	case student.Link == host.Link{}: // a command has no pictures to time
		return " " + student.LookingAt
	}
	rate := "-" // a still picture has no rate, and 0 would look like a dead link
	if student.Link.Shown > 0 {
		rate = fmt.Sprintf("%.1f", student.Link.Shown)
	}
	return fmt.Sprintf("%5s Hz %5d ms  %s", rate, student.Link.Delay.Milliseconds(), student.LookingAt)
}

func removal(class host.Class, who host.Student, open func(*Menu)) *Menu {
	back := func() {
		list := Students(class, open)
		isThem := func(student host.Student) bool { return student.ID == who.ID && student.IsCommand == who.IsCommand }
		list.Selected = max(slices.IndexFunc(class.Students(), isThem), 0)
		open(list)
	}
	change := func() {
		class.SetRemoved(who, !who.IsRemoved)
		back()
	}
	if who.IsRemoved {
		return &Menu{Title: "Let " + who.Name + " back in?", Confirms: true, items: fixed([]Item{
			{label: "No, keep them out", choose: back},
			{label: "Yes, let them in", value: "Their code works, and their votes count again.", choose: change},
		})}
	}
	return &Menu{Title: "Remove " + who.Name + "?", Confirms: true, items: fixed([]Item{
		{label: "No, keep them", choose: back},
		{label: "Yes, remove them", value: "They are cut off; their votes in this class do not count.", choose: change},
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
	return &Menu{Title: "Quitting ends the class. End it?", Confirms: true, items: items}
}
