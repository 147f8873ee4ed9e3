package view

import "fixstep/internal/cells"

// Theme is the screen's colours. Its greys are entries of the 256-colour
// palette, and all text has a contrast of 4.5:1 or more on every background.
type Theme struct {
	Page, Panel, Bar cells.RGB
	Ink, Faint       cells.RGB
	Accent, Alarm    cells.RGB
	Pass             cells.RGB
	Wall, Rule       cells.RGB
	// Lanes are the Okabe-Ito colours, which stay apart for colour-blind eyes.
	// On the light page they are darkened until they can be read.
	Lanes [6]cells.RGB
}

var (
	darkTheme = Theme{
		Page: 0x121212, Panel: 0x1c1c1c, Bar: 0x303030, Ink: 0xeeeeee, Faint: 0xb2b2b2,
		Accent: 0xf0e442, Alarm: 0xff9b6a, Pass: 0x5fd787, Wall: 0x6c6c6c, Rule: 0x444444,
		Lanes: [6]cells.RGB{0xe69f00, 0x56b4e9, 0xcc79a7, 0x009e73, 0xf0e442, 0xe8701a},
	}
	lightTheme = Theme{
		Page: 0xffffff, Panel: 0xeeeeee, Bar: 0xdadada, Ink: 0x080808, Faint: 0x444444,
		Accent: 0x5f00af, Alarm: 0xaf0000, Pass: 0x005f00, Wall: 0x8a8a8a, Rule: 0xb2b2b2,
		Lanes: [6]cells.RGB{0xaf5f00, 0x005faf, 0xaf005f, 0x006b4e, 0x5f5f00, 0xaf2a00},
	}
)

// Inked is text of any colour on the page.
func (t *Theme) Inked(ink cells.RGB) cells.Style { return cells.Style{Ink: ink, Paper: t.Page} }

// Plain is ordinary text.
func (t *Theme) Plain() cells.Style { return t.Inked(t.Ink) }

// Quiet is for names and captions.
func (t *Theme) Quiet() cells.Style { return t.Inked(t.Faint) }

// Accented is for keys and questions.
func (t *Theme) Accented() cells.Style { return t.Inked(t.Accent) }

// Alarmed is for what has gone wrong.
func (t *Theme) Alarmed() cells.Style { return t.Inked(t.Alarm) }

// Passed is for a check that holds.
func (t *Theme) Passed() cells.Style { return t.Inked(t.Pass) }

// Strong is for headings.
func (t *Theme) Strong() cells.Style { return cells.Style{Ink: t.Ink, Paper: t.Page, Bold: true} }

// Cool is the blue of the interpolated lane, for values and the names of groups.
func (t *Theme) Cool() cells.RGB { return t.Lanes[1] }

// OnPanel puts a style on the background of pictures.
func (t *Theme) OnPanel(style cells.Style) cells.Style {
	style.Paper = t.Panel
	return style
}

// OnBar puts a style on the background of the header and of selected rows.
func (t *Theme) OnBar(style cells.Style) cells.Style {
	style.Paper = t.Bar
	style.Marked = true
	return style
}
