package cells

import (
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"
)

// RGB is a colour as it is meant, 0xRRGGBB.
type RGB uint32

// Channels returns red, green and blue.
func (c RGB) Channels() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Mix returns the colour moved toward another by a share from 0 to 1.
func (c RGB) Mix(toward RGB, share float64) RGB {
	t := RGB(share*256 + 0.5)
	redBlue := (c&0xff00ff)*(256-t) + (toward&0xff00ff)*t + 0x800080
	green := (c&0xff00)*(256-t) + (toward&0xff00)*t + 0x8000
	return redBlue>>8&0xff00ff | green>>8&0xff00
}

// Color is a colour as a terminal is told it. The zero value is the terminal's own.
type Color uint32

const (
	paletteColor Color = 1 << 24
	directColor  Color = 2 << 24
)

// Indexed returns an entry of the terminal's palette.
func Indexed(index uint8) Color { return paletteColor | Color(index) }

// Direct returns a 24-bit colour.
func Direct(c RGB) Color { return directColor | Color(c) }

// Index returns the palette entry, if the colour is one.
func (c Color) Index() (uint8, bool) { return uint8(c), c&paletteColor != 0 }

// RGB returns how xterm shows the colour, given how it shows its own.
func (c Color) RGB(own RGB) RGB {
	switch index, indexed := c.Index(); {
	case c == 0:
		return own
	case indexed:
		return paletteRGB(int(index))
	}
	return RGB(c &^ directColor)
}

var (
	cubeLevels = [6]RGB{0, 95, 135, 175, 215, 255}
	ansiColors = [16]RGB{
		0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
		0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
	}
)

func paletteRGB(index int) RGB {
	switch {
	case index < 16:
		return ansiColors[index]
	case index < 232:
		index -= 16
		return cubeLevels[index/36]<<16 | cubeLevels[index/6%6]<<8 | cubeLevels[index%6]
	}
	return RGB(8+10*(index-232)) * 0x010101
}

// nearestTable holds the nearest of the palette's 240 fixed colours for each
// colour of five bits a channel. Searching at each use would cost more than the picture.
var nearestTable = sync.OnceValue(func() *[1 << 15]uint8 {
	var table [1 << 15]uint8
	for key := range table {
		table[key] = searchPalette(key>>10<<3+4, key>>5&31<<3+4, key&31<<3+4)
	}
	return &table
})

// searchPalette keeps brightness, which tells the eye where an edge is, and hue,
// which tells it whose edge. Saturation gives way.
func searchPalette(r, g, b int) uint8 {
	below := func(v int) int { return min(max((v-55)/40, 0), 4) }
	candidates := [9]int{8: 232 + min(max(((3*r+6*g+b)/10-3)/10, 0), 23)}
	for corner := range 8 {
		candidates[corner] = 16 + 36*(below(r)+corner>>2) + 6*(below(g)+corner>>1&1) + below(b) + corner&1
	}
	luma, blue, red := lumaChroma(r, g, b)
	chroma := max(math.Hypot(blue, red), 1e-9)
	best, bestCost := 0, math.Inf(1)
	for _, index := range candidates {
		pr, pg, pb := paletteRGB(index).Channels()
		y, u, v := lumaChroma(int(pr), int(pg), int(pb))
		richer, aside := (u*blue+v*red)/chroma-chroma, (u*red-v*blue)/chroma
		if chroma < 8 { // a grey has no hue to keep
			richer, aside = 0, math.Hypot(u, v)
		} else if richer > 0 {
			richer /= 2 // too rich a colour offends less than a grey fringe
		}
		if cost := 2*(y-luma)*(y-luma) + richer*richer + 6*aside*aside; cost < bestCost {
			best, bestCost = index, cost
		}
	}
	return uint8(best)
}

func lumaChroma(r, g, b int) (luma, blue, red float64) {
	luma = float64(3*r+6*g+b) / 10
	return luma, 0.56 * (float64(b) - luma), 0.71 * (float64(r) - luma)
}

func nearest256(c RGB) Color {
	if r, g, b := c.Channels(); r == g && g == b { // the grey ramp is finer than the table
		return Indexed(greyTable[r])
	}
	return Indexed(nearestTable()[c>>9&0x7c00|c>>6&0x3e0|c>>3&0x1f])
}

var greyTable = func() (table [256]uint8) {
	for grey := range table {
		table[grey] = searchPalette(grey, grey, grey)
	}
	return table
}()

// nearest16 goes by hue, so that lanes stay apart, and takes only colours that
// can be read on the page.
func nearest16(c RGB, lightPage bool) Color {
	r, g, b := c.Channels()
	hue, saturation, value := colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.Hsv()
	for _, sector := range [...]struct {
		applies     bool
		dark, light uint8
	}{
		{saturation < 0.25 && value > 0.85, 15, 0}, {saturation < 0.25, 7, 0},
		{hue < 30, 9, 1}, {hue < 48, 3, 1}, {hue < 80, 11, 0}, {hue < 180, 10, 0}, {hue < 270, 14, 4}, {hue < 345, 13, 5},
	} {
		if sector.applies && lightPage {
			return Indexed(sector.light)
		} else if sector.applies {
			return Indexed(sector.dark)
		}
	}
	return Indexed(1)
}
