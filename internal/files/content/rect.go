package content

import "fixstep/world"

// squareAround returns the box that holds a circle.
func squareAround(centre world.Vec, radius float64) world.Rect {
	return grow(world.Rect{Min: centre, Max: centre}, radius)
}

func wallBox(wall *world.Wall) world.Rect {
	if wall.IsBox {
		box := squareAround(wall.From, 0)
		for _, corner := range wall.Corners() {
			box = union(box, squareAround(corner, 0))
		}
		return box
	}
	radius := wall.Thickness / 2
	return union(squareAround(wall.From, radius), squareAround(wall.To, radius))
}

// grow moves each side of a box outward.
func grow(box world.Rect, margin float64) world.Rect {
	corner := world.Vec{X: margin, Y: margin}
	return world.Rect{Min: box.Min.Sub(corner), Max: box.Max.Add(corner)}
}

// union returns the smallest box that holds both.
func union(a, b world.Rect) world.Rect {
	return world.Rect{
		Min: world.Vec{X: min(a.Min.X, b.Min.X), Y: min(a.Min.Y, b.Min.Y)},
		Max: world.Vec{X: max(a.Max.X, b.Max.X), Y: max(a.Max.Y, b.Max.Y)},
	}
}

// overlap takes pointers because a large scene calls it millions of times.
func overlap(a, b *world.Rect) bool {
	return a.Min.X <= b.Max.X && b.Min.X <= a.Max.X && a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y
}
