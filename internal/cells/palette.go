package cells

import (
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"
)

// A terminal's palette has 16 named colours, then a cube of 6×6×6, then 24 greys.
const (
	firstInCube = 16
	firstGrey   = 232
)

var (
	cubeLevels = [6]RGB{0, 95, 135, 175, 215, 255}
	ansiColors = [16]RGB{
		0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
		0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
	}
)

func paletteRGB(index int) RGB {
	switch {
	case index < firstInCube:
		return ansiColors[index]
	case index < firstGrey:
		index -= firstInCube
		return cubeLevels[index/36]<<16 | cubeLevels[index/6%6]<<8 | cubeLevels[index%6]
	}
	level := RGB(8 + 10*(index-firstGrey))
	return level * 0x010101
}

func nearest256(c RGB) Color {
	r, g, b := c.Channels()
	if r == g && g == b { // the grey ramp is finer than the table
		return Indexed(greyTable[r])
	}
	return Indexed(nearestTable()[r/8][g/8][b/8])
}

// nearestTable holds the nearest of the palette's 240 fixed colours for each
// colour of five bits a channel. Searching at each use would cost more than the picture.
var nearestTable = sync.OnceValue(func() *[32][32][32]uint8 {
	var table [32][32][32]uint8
	for r := range 32 {
		for g := range 32 {
			for b := range 32 {
				table[r][g][b] = searchPalette(8*r+4, 8*g+4, 8*b+4)
			}
		}
	}
	return &table
})

var greyTable = func() (table [256]uint8) {
	for grey := range table {
		table[grey] = searchPalette(grey, grey, grey)
	}
	return table
}()

// searchPalette keeps brightness, which tells the eye where an edge is, and hue,
// which tells it whose edge. Saturation gives way.
func searchPalette(r, g, b int) uint8 {
	luma, blue, red := lumaChroma(r, g, b)
	chroma := max(math.Hypot(blue, red), 1e-9)
	best := 0
	bestCost := math.Inf(1)
	for _, index := range candidates(r, g, b) {
		entryR, entryG, entryB := paletteRGB(index).Channels()
		entryLuma, entryBlue, entryRed := lumaChroma(int(entryR), int(entryG), int(entryB))
		brighter := entryLuma - luma
		richer := (entryBlue*blue+entryRed*red)/chroma - chroma
		offHue := (entryBlue*red - entryRed*blue) / chroma
		if chroma < 8 { // a grey has no hue to keep
			richer = 0
			offHue = math.Hypot(entryBlue, entryRed)
		} else if richer > 0 {
			richer /= 2 // too rich a colour offends less than a grey fringe
		}
		cost := 2*brighter*brighter + richer*richer + 6*offHue*offHue
		if cost < bestCost {
			best = index
			bestCost = cost
		}
	}
	return uint8(best)
}

// candidates returns the eight entries of the cube around a colour, and the grey nearest to it.
func candidates(r, g, b int) (indexes [9]int) {
	levelBelow := func(channel int) int { return min(max((channel-55)/40, 0), 4) }
	lowest := firstInCube + 36*levelBelow(r) + 6*levelBelow(g) + levelBelow(b)
	for i, offset := range [...]int{0, 1, 6, 7, 36, 37, 42, 43} { // a level more of blue is 1, of green 6, of red 36
		indexes[i] = lowest + offset
	}
	luma := (3*r + 6*g + b) / 10
	indexes[8] = firstGrey + min(max((luma-3)/10, 0), 23)
	return indexes
}

// The named colours that text and bodies may take.
const (
	ansiBlack         = 0
	ansiRed           = 1
	ansiYellow        = 3
	ansiBlue          = 4
	ansiMagenta       = 5
	ansiWhite         = 7
	ansiBrightRed     = 9
	ansiBrightGreen   = 10
	ansiBrightYellow  = 11
	ansiBrightMagenta = 13
	ansiBrightCyan    = 14
	ansiBrightWhite   = 15
)

// nearest16 goes by hue, so that lanes stay apart, and takes only colours that
// can be read on the page.
func nearest16(c RGB, lightPage bool) Color {
	onDark, onLight := namedColorsFor(c)
	if lightPage {
		return Indexed(onLight)
	}
	return Indexed(onDark)
}

func namedColorsFor(c RGB) (onDark, onLight uint8) {
	r, g, b := c.Channels()
	shares := colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}
	hue, saturation, value := shares.Hsv()
	switch {
	case saturation < 0.25 && value > 0.85:
		return ansiBrightWhite, ansiBlack
	case saturation < 0.25:
		return ansiWhite, ansiBlack
	case hue < 30:
		return ansiBrightRed, ansiRed
	case hue < 48:
		return ansiYellow, ansiRed
	case hue < 80:
		return ansiBrightYellow, ansiBlack
	case hue < 180:
		return ansiBrightGreen, ansiBlack
	case hue < 270:
		return ansiBrightCyan, ansiBlue
	case hue < 345:
		return ansiBrightMagenta, ansiMagenta
	}
	return ansiRed, ansiRed
}
