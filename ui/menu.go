package ui

import (
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/keys"
)

// menu is a list to choose from, or a page to read. One is open at a time.
type menu struct {
	title  string
	opener keys.Action // pressed again, it closes the menu
	// items is asked afresh for each picture, so that it may show live values.
	items func() []item
	// page draws a menu that has no items, scrolled by so many rows, and returns how far it can scroll.
	page     func(c *screen, area cells.Rect, scroll int) int
	adjusts  bool // it sits under the picture, and the arrows change values
	selected int
}

// item is a row of a menu.
type item struct {
	group, label, value, detail string
	choose                      func()
	adjust                      func(direction int) // 0 removes the user's value
}

func (s *Session) useMenu(action keys.Action, direction int) {
	m := s.menu
	if m.items == nil {
		m.selected = max(m.selected+direction, 0)
		if action == keys.Close || action == keys.Choose {
			s.menu = nil
		}
		return
	}
	items := m.items()
	if action == keys.Close || len(items) == 0 {
		s.menu = nil
		return
	}
	m.selected = min(m.selected, len(items)-1)
	switch chosen := items[m.selected]; {
	case action == keys.Move:
		m.selected = (m.selected + direction + len(items)) % len(items)
	case action == keys.Scroll:
		m.selected = max(direction, 0) * (len(items) - 1)
	case action == keys.Choose && chosen.choose != nil:
		if !m.adjusts && chosen.adjust == nil {
			s.menu = nil
		}
		chosen.choose()
	case action == keys.Auto && chosen.adjust != nil:
		chosen.adjust(0)
	case action == keys.Adjust && chosen.adjust != nil:
		chosen.adjust(direction)
	case action == keys.Adjust:
		m.selected = nextGroup(items, m.selected, direction)
	}
}

// nextGroup returns the first item of the group after, or before, an item's.
func nextGroup(items []item, from, direction int) int {
	at := from
	for range items {
		if at = (at + direction + len(items)) % len(items); items[at].group != items[from].group {
			return slices.IndexFunc(items, func(i item) bool { return i.group == items[at].group })
		}
	}
	return from
}

// settingsRows is the height of a menu that sits under the picture.
func settingsRows(screenHeight int) int { return max(10, screenHeight/3) }

func (c *screen) drawMenu(area cells.Rect) {
	m := c.menu
	c.grid.Fill(area, c.theme.text())
	heading := area.TakeTop(1)
	c.grid.Fill(heading, c.theme.onPanel(c.theme.text()))
	c.grid.Text(heading.Inset(1, 1), m.title, c.theme.onPanel(c.theme.strong()))
	if m.items == nil {
		m.selected = min(m.selected, m.page(c, area.Inset(1, 1), m.selected))
		return
	}
	items := m.items()
	if len(items) == 0 {
		return
	}
	m.selected = min(m.selected, len(items)-1)
	c.grid.TextRight(heading.Inset(1, 1), position(m.selected, len(items)), c.theme.onPanel(c.theme.quiet()))
	if slices.ContainsFunc(items, func(i item) bool { return i.detail != "" }) {
		c.paragraph(area.TakeBottom(2).Inset(1, 1), items[m.selected].detail, c.theme.accented())
	}
	c.drawItems(area, items, m.selected)
}

func (c *screen) drawItems(area cells.Rect, items []item, selected int) {
	type row struct {
		item    int
		heading bool
	}
	var rows []row
	labelWidth, selectedRow := 0, 0
	for i, item := range items {
		if item.group != "" && (i == 0 || item.group != items[i-1].group) {
			rows = append(rows, row{i, true})
		}
		if i == selected {
			selectedRow = len(rows)
		}
		rows, labelWidth = append(rows, row{i, false}), max(labelWidth, cells.Width(item.label))
	}
	labelWidth = min(labelWidth, area.W-6)
	first := min(max(selectedRow-area.H/2, 0), max(len(rows)-area.H, 0))
	for y, r := range rows[first:min(first+area.H, len(rows))] {
		item, line := items[r.item], area.Row(y)
		label, value := c.theme.text(), c.theme.quiet()
		if r.heading {
			c.grid.Text(line.Inset(1, 1), item.group, c.theme.inked(c.theme.lanes[1]))
			continue
		}
		if r.item == selected {
			label, value = c.theme.onBar(c.theme.strong()), c.theme.onBar(c.theme.text())
			c.grid.Fill(line, value)
			c.grid.Text(line.Inset(1, 0), "►", label)
		}
		c.grid.Text(line.Inset(3, 0), cells.Fit(item.label, labelWidth), label)
		rest := line.Inset(labelWidth+5, 1)
		c.grid.Text(rest, cells.Fit(item.value, rest.W), value)
	}
}
