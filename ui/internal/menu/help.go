package menu

import (
	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

const helpIntroduction = "Physics takes steps at one rate; the display draws frames at another. " +
	"Judder is how unevenly the picture moves, and lag is how far it trails the clock. " +
	"An even trail is smooth motion: knots and ticks mark frames that stood still or lurched. " +
	"The bars under it are each frame's move."

// Help lists keys, in two columns if they fit.
func Help(bindings []*keys.Binding) *Menu {
	const keyWidth, columnWidth, introductionRows = 10, 39, 5
	page := func(s view.Surface, area cells.Rect, scroll int) (farthest int) {
		area.TakeTop(1)
		if area.H >= introductionRows+(len(bindings)+1)/2 {
			s.Paragraph(area.TakeTop(introductionRows), helpIntroduction, s.Theme.Quiet())
		}
		columns := min(max(area.W/columnWidth, 1), 2)
		rows := (len(bindings) + columns - 1) / columns
		farthest = max(rows-area.H, 0)
		for i, binding := range bindings {
			column, y := i/rows, i%rows-min(scroll, farthest)
			if y < 0 || y >= area.H {
				continue
			}
			line := area.Row(y).Inset(column*columnWidth, 0)
			s.Text(line, panels.ShortLabel(binding, keyWidth-1), s.Theme.Accented())
			s.Text(line.Inset(keyWidth, 0), binding.Help, s.Theme.Plain())
		}
		return farthest
	}
	passages := func() []host.Passage {
		all := []host.Passage{{Tone: host.PlainTone, Text: helpIntroduction}}
		for _, binding := range bindings {
			all = append(all, host.Passage{Tone: host.QuietTone, Lead: binding.Label(), Text: " " + binding.Help})
		}
		return all
	}
	return &Menu{Title: "Keys", page: page, passages: passages}
}
