package menu

import (
	"fmt"

	"fixstep/internal/sim/setup"
)

// Tuner reads and changes settings.
type Tuner struct {
	ValueText func(*setup.Setting) string
	Climb     func(setting *setup.Setting, direction int)
	Type      func(*setup.Setting)
	Remove    func(*setup.Setting)
}

func (t Tuner) item(setting *setup.Setting) Item {
	return Item{
		group:  setting.Group,
		label:  string(setting.Name),
		value:  t.ValueText(setting),
		detail: setting.Meaning,
		choose: func() { t.Type(setting) },
		adjust: func(direction int) { t.Climb(setting, direction) },
		remove: func() { t.Remove(setting) },
	}
}

// Settings lists every setting, under the picture.
func Settings(tuner Tuner) *Menu {
	items := func() (items []Item) {
		for _, setting := range setup.Table {
			item := tuner.item(setting)
			item.value = fmt.Sprintf("%-14s  %s", item.value, setting.Allowed)
			items = append(items, item)
		}
		return items
	}
	return &Menu{Title: "Settings", Adjusts: true, items: items}
}
