package world

import "math"

// Hash sums up every body's pose and velocity, to the last bit.
func (w *World) Hash() uint64 {
	var hash uint64
	for i := range w.motions {
		for _, number := range w.numbersOf(i) {
			hash = mix(hash ^ math.Float64bits(number))
		}
	}
	return hash
}

// Sum adds up the same numbers as Hash. Unlike a hash, it changes little when they change little.
// Each number has a weight of its own from 1 to 2, so that opposite changes do not cancel.
func (w *World) Sum() float64 {
	sum, fraction := 0.0, 0.0
	for i := range w.motions {
		for _, number := range w.numbersOf(i) {
			_, fraction = math.Modf(fraction + math.Phi)
			sum += (1 + fraction) * number
		}
	}
	return sum
}

func (w *World) numbersOf(body int) [6]float64 {
	s := &w.motions[body].To
	return [...]float64{s.Position.X, s.Position.Y, s.Angle, s.Velocity.X, s.Velocity.Y, s.Spin}
}

// mix is SplitMix64's scramble. Recordings store its results, so it cannot change.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9
	x = (x ^ (x >> 27)) * 0x94d049bb133111eb
	return x ^ (x >> 31)
}
