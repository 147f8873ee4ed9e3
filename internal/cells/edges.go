package cells

// The palette has five or six shades of a colour, and rounding a rim to them
// would make a slow ball judder by a fifth. So what rounding takes from one
// pixel of a rim is given to the next along it, and the rim as a whole keeps its weight.

// mostCarried keeps a rim from gathering enough to show a stray colour.
const mostCarried = 48

func (c *Canvas) balanceEdges() {
	for i, isEdge := range c.edges {
		if !isEdge {
			continue
		}
		wanted := c.pixels[i]
		c.pixels[i] = nearest256(wanted).RGB(0)
		for _, next := range [...]int{i + c.Width, i + c.Width - 1, i + c.Width + 1, i + 1} {
			if next < len(c.edges) && c.edges[next] {
				c.pixels[next] = carry(c.pixels[next], wanted, c.pixels[i])
				break
			}
		}
	}
}

// carry adds to a colour what another lost in rounding.
func carry(to, wanted, got RGB) (sum RGB) {
	for shift := 0; shift < 24; shift += 8 {
		lost := min(max(int(wanted>>shift&255)-int(got>>shift&255), -mostCarried), mostCarried)
		sum |= RGB(min(max(int(to>>shift&255)+lost, 0), 255)) << shift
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
