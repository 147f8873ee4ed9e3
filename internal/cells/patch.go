package cells

import "sync"

// Patch is what changed from one frame of a picture to the next. Many screens that show
// that picture can share it, and so need neither draw nor compare. They must not change it.
type Patch struct {
	Changes   []Change // in reading order
	Number    int      // counts the picture's patches, from 0
	LightPage bool     // as the picture's

	ansi []byte // they work whatever the terminal's pen and cursor are
	pen  Cell   // as ansi leaves it
	x, y int

	encodingOnce  sync.Once
	otherEncoding any
}

// Change is a cell, and its index in the grid.
type Change struct {
	Index int
	Cell  Cell
}

// Patcher makes patches from a picture's frames.
type Patcher struct {
	encoder Encoder
	light   bool
	patches int
}

// Next returns the patch from the last frame to this one. It returns nil for a first
// frame, and where a character changed that is wide or has several code points.
func (p *Patcher) Next(g *Grid) *Patch {
	e := &p.encoder
	if g.Width != e.width || g.Height != e.height || g.LightPage != p.light {
		p.light = g.LightPage
		e.Encode(g)
		return nil
	}
	patch := &Patch{Number: p.patches, LightPage: g.LightPage}
	p.patches++
	isSimple := true
	for i := FirstChange(g.Cells, e.shown, 0); i < len(g.Cells); i = FirstChange(g.Cells, e.shown, i+1) {
		cell := g.Cells[i]
		isSimple = isSimple && cell.Glyph > 0 && cell.Flags&Wide == 0
		patch.Changes = append(patch.Changes, Change{Index: i, Cell: cell})
	}

	e.pen = Cell{}
	e.x = unknownColumn
	if frame := e.Encode(g); frame != nil {
		patch.ansi = append([]byte(resetPen), frame...)
	}
	patch.pen = e.pen
	patch.x, patch.y = e.x, e.y
	if !isSimple {
		return nil
	}
	return patch
}

// IsWithin reports whether every change is in some whole rows.
func (p *Patch) IsWithin(rows Rect) bool {
	if len(p.Changes) == 0 {
		return true
	}
	first, last := p.Changes[0], p.Changes[len(p.Changes)-1]
	return first.Index/rows.W >= rows.Y && last.Index/rows.W < rows.Y+rows.H
}

// ApplyTo changes the cells of the frame before into those of this one.
func (p *Patch) ApplyTo(cells []Cell) {
	for _, change := range p.Changes {
		cells[change.Index] = change.Cell
	}
}

// EncodeOnce lets screens that are not terminals share their own form of a patch. Only the first call encodes.
func EncodeOnce[Form any](patch *Patch, encode func() Form) Form {
	patch.encodingOnce.Do(func() { patch.otherEncoding = encode() })
	return patch.otherEncoding.(Form)
}

// EncodePatch is Encode for the last grid with a patch applied. It fails if the next frame must be a whole one.
func (e *Encoder) EncodePatch(patch *Patch) (frame []byte, ok bool) {
	if e.width == 0 {
		return nil, false
	}
	patch.ApplyTo(e.shown)
	if patch.ansi != nil {
		e.pen = patch.pen
		e.x, e.y = patch.x, patch.y
	}
	return patch.ansi, true
}
