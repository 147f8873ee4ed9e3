package cells

// RGB is a colour as it is meant, 0xRRGGBB.
type RGB uint32

// Channels returns red, green and blue.
func (c RGB) Channels() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Mix returns the colour moved toward another by a share from 0 to 1.
func (c RGB) Mix(toward RGB, share float64) RGB {
	// Red and blue are mixed in one multiplication: with green masked out, each has room to grow.
	const redBlueMask, greenMask = 0xff00ff, 0x00ff00
	const redBlueHalf, greenHalf = 0x800080, 0x008000 // for rounding

	taken := RGB(share*256 + 0.5) // in 256ths
	kept := 256 - taken
	redBlue := (c&redBlueMask)*kept + (toward&redBlueMask)*taken + redBlueHalf
	green := (c&greenMask)*kept + (toward&greenMask)*taken + greenHalf
	return (redBlue>>8)&redBlueMask | (green>>8)&greenMask
}

// luma returns how bright the colour looks, from 0 to 255.
func (c RGB) luma() float64 {
	r, g, b := c.Channels()
	luma, _, _ := lumaChroma(int(r), int(g), int(b))
	return luma
}

// lumaChroma splits a colour into its brightness, and how much bluer and redder than grey it is.
func lumaChroma(r, g, b int) (luma, blue, red float64) {
	luma = float64(3*r+6*g+b) / 10
	blue = 0.56 * (float64(b) - luma)
	red = 0.71 * (float64(r) - luma)
	return luma, blue, red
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
	index, indexed := c.Index()
	switch {
	case c == 0:
		return own
	case indexed:
		return paletteRGB(int(index))
	}
	return RGB(c &^ directColor)
}
