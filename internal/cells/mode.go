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
	TrueColor:  {"truecolor", func(c RGB, _ bool) Color { return Direct(c) }, nil, nil, false},
	Palette256: {"256", func(c RGB, _ bool) Color { return nearest256(c) }, nil, nil, false},
	Palette16:  {"16", nearest16, &blockShapes, consoleGlyphs, false},
	Mono:       {"mono", noColor, &blockShapes, nil, false},
	ASCII:      {"ascii", nearest16, &asciiShapes, asciiGlyphs, true},
	ASCIIMono:  {"ascii, no colour", noColor, &asciiShapes, asciiGlyphs, true},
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

func pairs(from, to string) map[rune]rune {
	table, targets := map[rune]rune{}, []rune(to)
	for i, r := range []rune(from) {
		table[r] = targets[i]
	}
	return table
}

var (
	// The Linux console's font has half blocks and shades, but no eighths.
	consoleGlyphs = pairs("▁▂▃▅▆▇▏▎▍▋▊▉", "__▄▄██░░▌▌▓▓")
	asciiGlyphs   = pairs("▁▂▃▄▅▆▇█▏▎▍▌▋▊▉▀░▒▓α↑↓←→·…─│►◄●×−–“”’", `__.oo88#..::++#".+#a^v<>-~-|><*x--""'`)
)
