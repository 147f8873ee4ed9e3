package cells

// Mode is a way to draw, from the richest to the plainest.
type Mode int

// The modes.
const (
	TrueColor Mode = iota
	Palette256
	Palette16
	Mono
	ASCII
	ASCIIMono
)

// modes says what each mode can do. One that cannot blend colours shows
// coverage by the shape of a glyph.
var modes = [...]struct {
	name   string
	color  func(c RGB, lightPage bool) Color
	shapes *shapeTable
	glyphs map[rune]rune // stand-ins for glyphs that such a terminal may lack
	ascii  bool
}{
	TrueColor:  {name: "truecolor", color: func(c RGB, _ bool) Color { return Direct(c) }},
	Palette256: {name: "256", color: func(c RGB, _ bool) Color { return nearest256(c) }},
	Palette16:  {name: "16", color: nearest16, shapes: &blockShapes, glyphs: consoleGlyphs},
	Mono:       {name: "mono", color: noColor, shapes: &blockShapes},
	ASCII:      {name: "ascii", color: nearest16, shapes: &asciiShapes, glyphs: asciiGlyphs, ascii: true},
	ASCIIMono:  {name: "ascii, no colour", color: noColor, shapes: &asciiShapes, glyphs: asciiGlyphs, ascii: true},
}

func noColor(RGB, bool) Color { return 0 }

func (m Mode) String() string { return modes[m].name }

// ModeNamed returns the mode that the colors setting names, if it names one.
func ModeNamed(name string) (Mode, bool) {
	for mode := range modes {
		if modes[mode].name == name {
			return Mode(mode), true
		}
	}
	return 0, false
}

// Blends reports whether the mode has colours enough to mix them.
func (m Mode) Blends() bool { return modes[m].shapes == nil }

// shapeTable gives a glyph for the coverage of a cell's top and bottom halves, in quarters.
type shapeTable [5][5]rune

var blockShapes = shapeTable{
	{' ', '░', '▄', '▄', '▄'},
	{'░', '░', '░', '▄', '▄'},
	{'▀', '░', '▒', '▒', '▓'},
	{'▀', '▀', '▒', '▓', '▓'},
	{'▀', '▀', '▓', '▓', '█'},
}

var asciiShapes = shapeTable{
	{' ', '.', ',', 'o', 'a'},
	{'`', ':', ';', 'i', 'd'},
	{'\'', '!', '+', 'x', '&'},
	{'^', '?', 'Y', '%', '8'},
	{'"', 'F', 'P', 'B', '@'},
}

// standIns maps each character of from to the one at its place in to.
func standIns(from, to string) map[rune]rune {
	table := map[rune]rune{}
	targets := []rune(to)
	for i, r := range []rune(from) {
		table[r] = targets[i]
	}
	return table
}

var (
	// The Linux console's font has half blocks and shades, but no eighths.
	consoleGlyphs = standIns(
		"▁▂▃▅▆▇▏▎▍▋▊▉",
		"__▄▄██░░▌▌▓▓",
	)
	asciiGlyphs = standIns(
		"▁▂▃▄▅▆▇█▏▎▍▌▋▊▉▀░▒▓α↑↓←→·…─│║≤►◄●×−–“”’",
		`__.oo88#..::++#".+#a^v<>-~-|H<><*x--""'`,
	)
)
