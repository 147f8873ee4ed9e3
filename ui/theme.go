package ui

import "fixstep/internal/cells"

// theme is the screen's colours. Its greys are entries of the 256-colour
// palette, and all text has a contrast of 4.5:1 or more on every background.
type theme struct {
	page, panel, bar cells.RGB
	ink, faint       cells.RGB
	accent, alarm    cells.RGB
	wall, rule       cells.RGB
	// lanes are the Okabe-Ito colours, which stay apart for colour-blind eyes;
	// on the light page they are darkened until they can be read.
	lanes [6]cells.RGB
}

var (
	darkTheme = theme{
		page: 0x121212, panel: 0x1c1c1c, bar: 0x303030, ink: 0xeeeeee, faint: 0xb2b2b2,
		accent: 0xf0e442, alarm: 0xff9b6a, wall: 0x6c6c6c, rule: 0x444444,
		lanes: [6]cells.RGB{0xe69f00, 0x56b4e9, 0xcc79a7, 0x009e73, 0xf0e442, 0xe8701a},
	}
	lightTheme = theme{
		page: 0xffffff, panel: 0xeeeeee, bar: 0xdadada, ink: 0x080808, faint: 0x444444,
		accent: 0x5f00af, alarm: 0xaf0000, wall: 0x8a8a8a, rule: 0xb2b2b2,
		lanes: [6]cells.RGB{0xaf5f00, 0x005faf, 0xaf005f, 0x006b4e, 0x5f5f00, 0xaf2a00},
	}
)

func (t *theme) inked(ink cells.RGB) cells.Style { return cells.Style{Ink: ink, Paper: t.page} }
func (t *theme) text() cells.Style               { return t.inked(t.ink) }
func (t *theme) quiet() cells.Style              { return t.inked(t.faint) }
func (t *theme) accented() cells.Style           { return t.inked(t.accent) }
func (t *theme) alarmed() cells.Style            { return t.inked(t.alarm) }
func (t *theme) strong() cells.Style             { return cells.Style{Ink: t.ink, Paper: t.page, Bold: true} }

func (t *theme) onPanel(style cells.Style) cells.Style {
	style.Paper = t.panel
	return style
}

func (t *theme) onBar(style cells.Style) cells.Style {
	style.Paper, style.Marked = t.bar, true
	return style
}
