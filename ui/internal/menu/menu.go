// Package menu is the lists to choose from, the pages to read and the prompt to type at. Each is made
// from the data that it shows and the functions that its choices call.
package menu

import (
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/view"
)

// Menu is a list to choose from, or a page to read. One is open at a time.
type Menu struct {
	Title    string
	Opener   keys.Action // pressed again, it closes the menu
	Adjusts  bool        // it sits under the picture, and the arrows change values
	Confirms bool        // its two items are a no and a yes, in that order
	Selected int         // an item; or on a page, the rows scrolled

	// items is asked afresh each time, so that it may show live values.
	items func() []Item
	// page draws a menu that has no items, and returns how far it can scroll.
	page func(s view.Surface, area cells.Rect, scroll int) (farthest int)
	// passages is a page's words, for Text.
	passages func() []host.Passage
}

// Item is a row of a menu.
type Item struct {
	group, label, value, detail string

	choose func()
	adjust func(direction int)
	remove func() // takes back the user's value
}

// IsPage reports whether the menu has nothing to choose.
func (m *Menu) IsPage() bool { return m.items == nil }

// Use takes a key of the menu. It reports whether the menu is to close, and
// returns what the user chose, if anything, to be called after that.
func (m *Menu) Use(action keys.Action, direction int) (closes bool, chosen func()) {
	if m.IsPage() {
		m.Selected = max(m.Selected+direction, 0)
		return action == keys.Close || action == keys.Choose, nil
	}
	items := m.items()
	if action == keys.Close || len(items) == 0 {
		return true, nil
	}
	m.Selected = min(m.Selected, len(items)-1)
	item := items[m.Selected]
	switch action {
	case keys.Choose:
		return item.choose != nil && item.adjust == nil, item.choose
	case keys.Confirm:
		no, yes := items[0], items[1]
		if direction > 0 {
			return true, yes.choose
		}
		return true, no.choose
	case keys.Auto:
		return false, item.remove
	case keys.Adjust:
		if item.adjust != nil {
			return false, func() { item.adjust(direction) }
		}
		m.Selected = nextGroup(items, m.Selected, direction)
	case keys.Move:
		m.Selected = (m.Selected + direction + len(items)) % len(items)
	case keys.Scroll:
		m.Selected = 0
		if direction > 0 {
			m.Selected = len(items) - 1
		}
	}
	return false, nil
}

// Click selects an item, and reports whether to choose it too. One that has a value to step through is not chosen.
// A question that confirms takes no clicks, since the second half of a double click could land on its yes.
func (m *Menu) Click(item int) (chooses bool) {
	items := m.items()
	if m.Confirms || item >= len(items) { // the list may have shrunk since it was drawn
		return false
	}
	m.Selected = item
	return items[item].adjust == nil
}

// nextGroup returns the first item of the group after, or before, an item's.
func nextGroup(items []Item, from, direction int) int {
	at := from
	for range items {
		at = (at + direction + len(items)) % len(items)
		if group := items[at].group; group != items[from].group {
			return slices.IndexFunc(items, func(item Item) bool { return item.group == group })
		}
	}
	return from
}
