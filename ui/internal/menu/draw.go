package menu

import (
	"slices"

	"fixstep/internal/cells"
	"fixstep/ui/internal/view"
)

// AdjustingRows is the height of a menu that sits under the picture.
func AdjustingRows(screenHeight int) int { return max(10, screenHeight/3) }

// Layout is how a menu came to lie in the area that it was drawn in.
type Layout struct {
	Farthest int // the greatest Selected that makes sense there

	list cells.Rect
	rows []row // those on screen, from the top of list
}

// ItemAt returns the item that a cell shows.
func (l Layout) ItemAt(x, y int) (item int, found bool) {
	index := y - l.list.Y
	if !l.list.Contains(x, y) || index >= len(l.rows) || l.rows[index].isHeading {
		return 0, false
	}
	return l.rows[index].item, true
}

// Draw fills an area with the menu.
func (m *Menu) Draw(s view.Surface, area cells.Rect) Layout {
	t := s.Theme
	s.Fill(area, t.Plain())
	heading := area.TakeTop(1)
	s.Fill(heading, t.OnPanel(t.Plain()))
	s.Text(heading.Inset(1, 1), m.Title, t.OnPanel(t.Strong()))
	if m.IsPage() {
		return Layout{Farthest: m.page(s, area.Inset(1, 1), m.Selected)}
	}
	items := m.items()
	if len(items) == 0 {
		return Layout{}
	}
	selected := min(m.Selected, len(items)-1)
	if len(items) > shortList {
		s.TextRight(heading.Inset(1, 1), view.Position(selected, len(items)), t.OnPanel(t.Quiet()))
	}
	if slices.ContainsFunc(items, func(item Item) bool { return item.detail != "" }) {
		s.Paragraph(area.TakeBottom(2).Inset(1, 1), items[selected].detail, t.Accented())
	}
	rows := drawItems(s, area, items, selected)
	return Layout{Farthest: len(items) - 1, list: area, rows: rows}
}

// shortList is seen at a glance, so it needs no "1 of 2", which could pass for a score.
const shortList = 5

// row is an item, or the heading of the group that it starts.
type row struct {
	item      int
	isHeading bool
}

func rowsOf(items []Item) []row {
	var rows []row
	for i, item := range items {
		if item.group != "" && (i == 0 || item.group != items[i-1].group) {
			rows = append(rows, row{item: i, isHeading: true})
		}
		rows = append(rows, row{item: i})
	}
	return rows
}

// drawItems keeps the selected item in the middle, as far as the ends allow. It returns the rows that fit.
func drawItems(s view.Surface, area cells.Rect, items []Item, selected int) []row {
	labelWidth := 0
	for _, item := range items {
		labelWidth = max(labelWidth, cells.Width(item.label))
	}
	labelWidth = min(labelWidth, area.W-6)

	rows := rowsOf(items)
	first := slices.Index(rows, row{item: selected}) - area.H/2
	first = max(min(first, len(rows)-area.H), 0)
	rows = rows[first:min(first+area.H, len(rows))]
	for y, r := range rows {
		if r.isHeading {
			s.Text(area.Row(y).Inset(1, 1), items[r.item].group, s.Theme.Inked(s.Theme.Cool()))
		} else {
			items[r.item].draw(s, area.Row(y), labelWidth, r.item == selected)
		}
	}
	return rows
}

func (item *Item) draw(s view.Surface, line cells.Rect, labelWidth int, isSelected bool) {
	t := s.Theme
	labelStyle, valueStyle := t.Plain(), t.Quiet()
	if isSelected {
		labelStyle, valueStyle = t.OnBar(t.Strong()), t.OnBar(t.Plain())
		s.Fill(line, valueStyle)
		s.Text(line.Inset(1, 0), "►", labelStyle)
	}
	s.Text(line.Inset(3, 0), cells.Fit(item.label, labelWidth), labelStyle)
	s.Fitted(line.Inset(labelWidth+5, 1), item.value, valueStyle)
}
