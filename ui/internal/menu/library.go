package menu

import (
	"fmt"
	"slices"

	"fixstep/internal/files/content"
	"fixstep/internal/words"
)

func fixed(items []Item) func() []Item { return func() []Item { return items } }

// Presets lists the presets, with the current one selected.
func Presets(presets []*content.Preset, current *content.Preset, choose func(*content.Preset)) *Menu {
	const onNumberKeys = 9
	var items []Item
	for i, preset := range presets {
		item := Item{group: preset.Group, label: preset.Name, value: preset.About, detail: preset.About}
		item.choose = func() { choose(preset) }
		if i < onNumberKeys {
			item.label = fmt.Sprintf("%d  %s", i+1, preset.Name)
		}
		items = append(items, item)
	}
	return &Menu{Title: "Presets", Selected: max(slices.Index(presets, current), 0), items: fixed(items)}
}

// Starters start what the menu of lessons offers.
type Starters struct {
	Lesson             func(*content.Lesson)
	Mystery, BlindTest func()
}

// Lessons lists the lessons and the games, with the current lesson selected.
func Lessons(lessons []*content.Lesson, current *content.Lesson, start Starters) *Menu {
	var items []Item
	for i, lesson := range lessons {
		items = append(items, Item{
			group:  "In teaching order",
			label:  fmt.Sprintf("%2d  %s", i+1, lesson.Title),
			value:  words.Count(len(lesson.Pages), "page"),
			detail: lesson.About,
			choose: func() { start.Lesson(lesson) },
		})
	}
	mystery := Item{
		group:  "Games",
		label:  "    Mystery fault",
		detail: "Something is wrong with this loop. Probe it, name the fault, and cure it.",
		choose: start.Mystery,
	}
	blindTest := Item{
		group:  "Games",
		label:  "    Blind test",
		detail: "Which lane is interpolated? The physics rate climbs until you cannot tell.",
		choose: start.BlindTest,
	}
	items = append(items, mystery, blindTest)
	return &Menu{Title: "Lessons", Selected: max(slices.Index(lessons, current), 0), items: fixed(items)}
}
