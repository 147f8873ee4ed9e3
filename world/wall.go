package world

import "math"

// Wall is a fixed line with round ends, which reach half its thickness past From and To.
// With both ends in one place it is a peg.
type Wall struct {
	From, To             Vec
	Thickness            float64
	IsBox                bool // its ends are cut square, right at From and To
	Elasticity, Friction float64
}

// Centre returns the middle of the wall.
func (w *Wall) Centre() Vec { return w.From.Add(w.To).Scale(0.5) }

// Length returns the distance between the wall's ends.
func (w *Wall) Length() float64 { return w.To.Sub(w.From).Length() }

// Corners returns the corners of a wall that is a box, anticlockwise.
func (w *Wall) Corners() [4]Vec {
	along := w.direction()
	aside := Vec{-along.Y, along.X}.Scale(w.Thickness / 2)
	return [4]Vec{w.From.Sub(aside), w.To.Sub(aside), w.To.Add(aside), w.From.Add(aside)}
}

func (w *Wall) direction() Vec {
	along := w.To.Sub(w.From)
	length := along.Length()
	return Vec{along.X / length, along.Y / length}
}

// Distance returns how far a point is from the wall's surface; inside, it is negative.
func (w *Wall) Distance(point Vec) float64 {
	if w.IsBox {
		return w.distanceFromBox(point)
	}
	along := w.To.Sub(w.From)
	offset := point.Sub(w.From)
	if along != (Vec{}) {
		share := offset.Dot(along) / along.Dot(along) // 0 beside From, and 1 beside To
		nearest := along.Scale(min(max(share, 0), 1))
		offset = offset.Sub(nearest)
	}
	return offset.Length() - w.Thickness/2
}

func (w *Wall) distanceFromBox(point Vec) float64 {
	along := w.direction()
	offset := point.Sub(w.Centre())
	pastEnd := math.Abs(along.Dot(offset)) - w.Length()/2
	pastSide := math.Abs(along.cross(offset)) - w.Thickness/2
	if pastEnd > 0 && pastSide > 0 { // a corner is nearest
		return Vec{pastEnd, pastSide}.Length()
	}
	return max(pastEnd, pastSide)
}
