package ui

import (
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/keys"
)

// openHelp lists the keys that work where the user is, in as many columns as fit.
func (s *Session) openHelp() {
	bindings := slices.DeleteFunc(s.config.Keys.Live(s.contexts()), func(b *keys.Binding) bool {
		return b.Context == keys.Always && (b.Action != keys.Suspend || s.config.Leader != nil)
	})
	s.menu = &menu{title: "Keys", page: func(c *screen, area cells.Rect, scroll int) int {
		const keyWidth, columnWidth = 10, 39
		area.TakeTop(1)
		intro := "Physics takes steps at one rate; the display draws frames at another. Judder is how unevenly the picture moves, and lag is how far it trails the clock."
		if area.H > 2+(len(bindings)+1)/2 {
			c.paragraph(area.TakeTop(3), intro, c.theme.quiet())
		}
		columns := min(max(area.W/columnWidth, 1), 2)
		rows := (len(bindings) + columns - 1) / columns
		farthest := max(rows-area.H, 0)
		for i, binding := range bindings {
			if y := i%rows - min(scroll, farthest); y >= 0 && y < area.H {
				line := area.Row(y).Inset(i/rows*columnWidth, 0)
				c.grid.Text(line, shortLabel(binding, keyWidth-1), c.theme.accented())
				c.grid.Text(line.Inset(keyWidth, 0), binding.Help, c.theme.text())
			}
		}
		return farthest
	}}
}

// shortLabel names a binding by its first key alone if all of them would not fit.
func shortLabel(binding *keys.Binding, width int) string {
	if label := binding.Label(); cells.Width(label) <= width {
		return label
	}
	return string(binding.Keys[0])
}
