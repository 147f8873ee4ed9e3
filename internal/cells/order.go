package cells

// A change of colour costs 11 to 36 bytes, and a jump of the cursor 3 to 8. So
// cells whose pen is common in a frame are sent together, wherever they are,
// and only the others in reading order.

const groupSlots = 512

// change is a cell to be sent.
type change struct {
	x, y  int16
	next  int32 // the next change in its group, or 0 for none
	slot  int16
	first bool
}

// group is the changes that have one pen. Pens that meet in a slot form one
// group; that wastes a few bytes, and cannot make the picture wrong.
type group struct{ count, last int32 }

// commonPen returns the count that a group needs for the jumps to pay.
func commonPen(mode Mode) int32 {
	switch mode {
	case TrueColor:
		return 6
	case Palette256:
		return 15
	default:
		return 1 << 30 // these colours are as short as a jump
	}
}

func (e *Encoder) sendChanges(g *Grid) {
	clear(e.groups[:])
	for i := range e.changes {
		c := &e.changes[i]
		cell := &g.Cells[int(c.y)*g.Width+int(c.x)]
		c.slot = int16((uint32(cell.FG)*0x9e3779b1 + uint32(cell.BG)) * 0x85ebca6b >> 16 % groupSlots)
		group := &e.groups[c.slot]
		if c.first = group.count == 0; !c.first {
			e.changes[group.last].next = int32(i)
		}
		// A blank needs one colour and a glyph two, so a glyph has more to save.
		if group.count, group.last = group.count+1, int32(i); cell.FG != 0 {
			group.count += 2
		}
	}
	common := commonPen(g.Mode)
	for _, c := range e.changes {
		if e.groups[c.slot].count < common {
			e.send(g, c)
			continue
		}
		for going := c.first; going; c = e.changes[c.next] {
			e.send(g, c)
			going = c.next != 0
		}
	}
}

func (e *Encoder) send(g *Grid, c change) {
	x, y := int(c.x), int(c.y)
	if x != e.x || y != e.y {
		e.moveTo(x, y, g.Row(y))
	}
	e.put(g, g.Cells[y*g.Width+x])
}
