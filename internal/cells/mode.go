package cells

// Mode is a way to draw, from the richest to the plainest.
type Mode int

// The modes. Those before ASCII draw with block glyphs.
const (
	TrueColor Mode = iota
	Palette256
	Palette16
	Mono
	Console // the Linux console
	ConsoleMono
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
	Palette16:  {name: "16", color: nearest16, shapes: &blockShapes, glyphs: halfBlockGlyphs},
	Mono:       {name: "mono", color: noColor, shapes: &blockShapes},
	ASCII:      {name: "ascii", color: nearest16, shapes: &asciiShapes, glyphs: asciiGlyphs, ascii: true},
	ASCIIMono:  {name: "ascii, no colour", color: noColor, shapes: &asciiShapes, glyphs: asciiGlyphs, ascii: true},

	Console:     {name: "console", color: nearest16, shapes: &consoleShapes, glyphs: consoleGlyphs},
	ConsoleMono: {name: "console, no colour", color: noColor, shapes: &consoleShapes, glyphs: consoleGlyphs},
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

// HasColor reports whether the mode uses any colour.
func (m Mode) HasColor() bool { return m != Mono && m != ASCIIMono && m != ConsoleMono }

// shapeTable gives a glyph for the coverage of a cell's top and bottom halves, in quarters.
type shapeTable [5][5]rune

var blockShapes = shapeTable{
	{' ', '░', '▄', '▄', '▄'},
	{'░', '░', '░', '▄', '▄'},
	{'▀', '░', '▒', '▒', '▓'},
	{'▀', '▀', '▒', '▓', '▓'},
	{'▀', '▀', '▓', '▓', '█'},
}

// consoleShapes shows only how much of a cell is covered. Most console fonts have no half blocks and no dark shade.
var consoleShapes = shapeTable{
	{' ', '░', '░', '▒', '▒'},
	{'░', '░', '░', '▒', '▒'},
	{'░', '░', '▒', '▒', '█'},
	{'▒', '▒', '▒', '█', '█'},
	{'▒', '▒', '█', '█', '█'},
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
	// The fonts of terminals with few colours tend to have half blocks and shades, but no eighths.
	halfBlockGlyphs = standIns(
		"▁▂▃▅▆▇▏▎▍▋▊▉",
		"__▄▄██░░▌▌▓▓",
	)
	// Debian's console fonts lack these. The default one draws ║ just as it does │.
	consoleGlyphs = standIns(
		"▁▂▃▄▅▆▇▏▎▍▌▋▊▉▀▓α·…║►◄●×“”‘’√",
		`__░▒▒██░░░▒▒██▒█a.~H▶◀•x""''+`,
	)
	asciiGlyphs = standIns(
		"▁▂▃▄▅▆▇█▏▎▍▌▋▊▉▀░▒▓α↑↓←→·…─│║≤►◄●×−–“”’√",
		`__.oo88#..::++#".+#a^v<>-~-|H<><*x--""'+`,
	)
)
