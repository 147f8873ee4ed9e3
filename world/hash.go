package world

import "math"

// Hash sums up every body's pose and velocity, to the last bit.
func (w *World) Hash() uint64 {
	var hash uint64
	for i := range w.motions {
		s := &w.motions[i].To
		for _, v := range [...]float64{s.Position.X, s.Position.Y, s.Angle, s.Velocity.X, s.Velocity.Y, s.Spin} {
			hash = mix(hash ^ math.Float64bits(v))
		}
	}
	return hash
}

// mix is SplitMix64's scramble. Recordings store its results, so it cannot change.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9
	x = (x ^ (x >> 27)) * 0x94d049bb133111eb
	return x ^ (x >> 31)
}
