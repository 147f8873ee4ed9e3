package cells

// Rect is a block of cells.
type Rect struct{ X, Y, W, H int }

// Contains reports whether a cell is inside.
func (r Rect) Contains(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Row returns one row, counted from the top.
func (r Rect) Row(i int) Rect { return Rect{X: r.X, Y: r.Y + i, W: r.W, H: 1} }

// Inset returns the block without so many columns on the left and right.
func (r Rect) Inset(left, right int) Rect {
	r.X += left
	r.W = max(r.W-left-right, 0)
	return r
}

// TakeTop cuts rows off the top, and returns them.
func (r *Rect) TakeTop(rows int) Rect {
	taken := Rect{X: r.X, Y: r.Y, W: r.W, H: min(rows, r.H)}
	r.Y += taken.H
	r.H -= taken.H
	return taken
}

// TakeBottom cuts rows off the bottom, and returns them.
func (r *Rect) TakeBottom(rows int) Rect {
	rows = min(rows, r.H)
	r.H -= rows
	return Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: rows}
}
