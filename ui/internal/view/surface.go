package view

import (
	"sync"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
)

// Surface is a grid to draw on, in a theme.
type Surface struct {
	*cells.Grid
	Theme   *Theme
	Buffers *Buffers
}

// Buffers is memory that is used again for each picture.
type Buffers struct {
	Canvas  cells.Canvas
	Corners []cells.Point
	Density []uint32

	// Choices is where the picture has had the choices of a question drawn.
	Choices host.ChoiceAreas

	// OnText, if set, is told of each text and where it was meant to go. Tests use it to find text that was lost.
	OnText func(at cells.Rect, text string)
}

// spareBuffers is shared by all sessions. A class then draws in memory that the processor still has at hand.
var spareBuffers = sync.Pool{New: func() any { return &Buffers{} }}

// Borrow returns a surface with spare buffers. Call its Release when the picture is drawn.
func Borrow(grid *cells.Grid) Surface { return On(grid, spareBuffers.Get().(*Buffers)) }

// Release gives back the buffers of a surface that came from Borrow.
func (s Surface) Release() {
	s.Buffers.OnText = nil
	s.Buffers.Choices = nil
	spareBuffers.Put(s.Buffers)
}

// On returns a surface in the grid's own theme.
func On(grid *cells.Grid, buffers *Buffers) Surface {
	s := Surface{Grid: grid, Theme: &darkTheme, Buffers: buffers}
	if grid.LightPage {
		s.Theme = &lightTheme
	}
	return s
}

// Canvas returns an empty canvas of an area's size.
func (s Surface) Canvas(area cells.Rect, paper cells.RGB) *cells.Canvas {
	s.Buffers.Canvas.Reset(area, paper, s.Mode)
	return &s.Buffers.Canvas
}

// Solid is a brush that nothing shows through.
func Solid(ink cells.RGB) cells.Brush { return cells.Brush{Ink: ink, Opacity: 1} }

// Text writes on an area's first row, and returns the rest of that row.
func (s Surface) Text(area cells.Rect, text string, style cells.Style) cells.Rect {
	if s.Buffers.OnText != nil {
		s.Buffers.OnText(area, text)
	}
	return s.Grid.Text(area, text, style)
}

// TextRight writes at the right of a row, and returns what is left of it.
func (s Surface) TextRight(row cells.Rect, text string, style cells.Style) cells.Rect {
	room := max(row.W-cells.Width(text), 0)
	s.Text(row.Inset(room, 0), text, style)
	return cells.Rect{X: row.X, Y: row.Y, W: room, H: 1}
}

// Paragraph wraps text into an area.
func (s Surface) Paragraph(area cells.Rect, text string, style cells.Style) {
	for _, line := range cells.Wrap(text, area.W) {
		s.Text(area.TakeTop(1), line, style)
	}
}

// Fitted writes text on a row, and marks the cut if it is too long.
func (s Surface) Fitted(row cells.Rect, text string, style cells.Style) {
	s.Text(row, cells.Fit(text, row.W), style)
}

// NameWidth is the column in which instruments start, after their names.
const NameWidth = 14

// Named writes an instrument's name, and returns the room beside it.
func (s Surface) Named(area cells.Rect, name string) cells.Rect {
	s.Text(area.Inset(1, 0), name, s.Theme.Quiet())
	return area.Inset(NameWidth, 1)
}
