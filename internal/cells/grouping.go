package cells

// A change of colour costs 11 to 36 bytes, and a jump of the cursor 3 to 8. So
// cells whose pen is common in a frame are sent together, wherever they are,
// and only the others in reading order.

const groupSlots = 512

// change is a cell to be sent.
type change struct {
	x, y  int16
	next  int32 // the next change in its group, or 0 for none
	slot  int16 // its group
	first bool  // it heads its group
}

// group is the changes that have one pen. Pens that meet in a slot form one
// group; that wastes a few bytes, and cannot make the picture wrong.
type group struct {
	weight int32 // how much sending them together would save
	last   int32 // the latest change to join
}

// leastWeight returns the weight that a group needs for the jumps to be worth their bytes.
func leastWeight(mode Mode) int32 {
	switch mode {
	case TrueColor:
		return 6
	case Palette256:
		return 15
	default:
		return 1 << 30 // these colours are as short as a jump
	}
}

// slotFor hashes a cell's colours. The two odd numbers stir their bits.
func slotFor(cell *Cell) int16 {
	hash := (uint32(cell.FG)*0x9e3779b1 + uint32(cell.BG)) * 0x85ebca6b
	return int16((hash >> 16) % groupSlots)
}

// groupChanges links each change to the next one with its pen.
func (e *Encoder) groupChanges(g *Grid) {
	clear(e.groups[:])
	for i := range e.changes {
		c := &e.changes[i]
		cell := &g.Cells[int(c.y)*g.Width+int(c.x)]
		c.slot = slotFor(cell)
		group := &e.groups[c.slot]
		c.first = group.weight == 0
		if !c.first {
			e.changes[group.last].next = int32(i)
		}
		group.last = int32(i)
		group.weight++
		if cell.FG != 0 { // a blank needs one colour and a glyph two, so a glyph has more to save
			group.weight += 2
		}
	}
}

func (e *Encoder) sendChanges(g *Grid) {
	least := leastWeight(g.Mode)
	for _, c := range e.changes {
		switch {
		case e.groups[c.slot].weight < least:
			e.send(g, c)
		case c.first: // the rest of its group goes with it
			e.send(g, c)
			for c.next != 0 {
				c = e.changes[c.next]
				e.send(g, c)
			}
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
