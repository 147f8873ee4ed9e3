package cells

import (
	"bytes"
	"math"
)

// The palette has five or six shades of a colour, and rounding a rim to them
// would make a slow ball judder by a fifth. So what rounding takes from one
// pixel of a rim is given to the next along it, and the rim as a whole keeps its weight.

// mostStretch keeps a faint pixel, whose hue is mostly rounding, from being made a bright one.
const mostStretch = 4

func (c *Canvas) balanceEdges() {
	for i := c.nextEdge(0); i >= 0; i = c.nextEdge(i + 1) {
		wanted := c.pixels[i]
		c.pixels[i] = nearest256(wanted).RGB(0)
		below := i + c.Width
		for _, next := range [...]int{below, below - 1, below + 1, i + 1} {
			if next < len(c.edges) && c.edges[next] == isEdge {
				c.pixels[next] = c.carry(c.pixels[next], wanted, c.pixels[i])
				break
			}
		}
	}
}

// isEdge marks a pixel. Marks are bytes, since bytes.IndexByte is the fastest way past all the others.
const isEdge = 1

// nextEdge returns -1 if there is none from an index on.
func (c *Canvas) nextEdge(from int) int {
	distance := bytes.IndexByte(c.edges[from:], isEdge)
	if distance < 0 {
		return -1
	}
	return from + distance
}

// carry makes a colour brighter or darker by what another lost in rounding. It
// moves along the line from the paper, so that no new hue appears.
func (c *Canvas) carry(to, wanted, got RGB) (sum RGB) {
	contrast := to.luma() - c.paper.luma()
	if math.Abs(contrast) < 1 {
		return to
	}
	lost := wanted.luma() - got.luma()
	stretch := min(max(1+lost/contrast, 0), mostStretch)
	for shift := 0; shift < 24; shift += 8 { // blue, green, red
		paper := float64(uint8(c.paper >> shift))
		ink := float64(uint8(to >> shift))
		stretched := paper + (ink-paper)*stretch
		sum |= RGB(min(max(stretched, 0), 255)+0.5) << shift
	}
	return sum
}

// Ink returns the colour that a solid area of c really gets, so that edges can blend toward that.
func (m Mode) Ink(c RGB) RGB {
	if m == Palette256 {
		return nearest256(c).RGB(0)
	}
	return c
}
