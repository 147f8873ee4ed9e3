package menu

import (
	"fmt"
	"slices"
	"strings"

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

// Settings lists the basic settings under the picture, and a row for each other group, which opens it.
func Settings(tuner Tuner) *Menu {
	m := &Menu{Title: "Settings", Adjusts: true}
	basics, open := setup.Table[0].Group, ""
	toggle := func(group string) {
		if open == group {
			open = ""
		} else {
			open = group
		}
		m.Selected = slices.IndexFunc(m.items(), func(item Item) bool { return item.label == group })
	}
	m.items = func() (items []Item) {
		for i, setting := range setup.Table {
			if group := setting.Group; group != basics && group != setup.Table[i-1].Group {
				items = append(items, groupItem(group, func() { toggle(group) }))
			}
			if setting.Group == basics || setting.Group == open {
				items = append(items, tuner.listedItem(setting, setting.Group == open))
			}
		}
		return items
	}
	return m
}

func (t Tuner) listedItem(setting *setup.Setting, isIndented bool) Item {
	item := t.item(setting)
	item.group = ""
	item.value = fmt.Sprintf("%-14s  %s", item.value, setting.Allowed)
	if isIndented {
		item.label = "  " + item.label
	}
	return item
}

// groupItem names the group's settings, so that one can be found without opening each.
func groupItem(group string, toggle func()) Item {
	var names []string
	for _, setting := range setup.Table {
		if setting.Group == group {
			names = append(names, string(setting.Name))
		}
	}
	list := strings.Join(names, ", ")
	detail := "Enter opens or closes: " + list + "."
	return Item{label: group, value: list, detail: detail, choose: toggle, adjust: func(int) { toggle() }}
}
