package diagnose

import (
	"math"

	"fixstep/world"
)

const mostTerms = 4 // of a cubic

// curve is the polynomial in time that passes closest to some points.
type curve struct {
	centre, scale float64 // time is counted from the middle and in half spans, or its powers would lose their digits
	terms         [mostTerms]world.Vec
	miss          float64 // how far the points typically lie from it
}

// fitCurve is the method of least squares.
func fitCurve(instants []float64, points []world.Vec, degree int) curve {
	first, last := instants[0], instants[len(instants)-1]
	c := curve{centre: (first + last) / 2, scale: math.Abs(last-first)/2 + 1e-9}

	var powers [2*mostTerms - 1]float64 // summed over the points
	var moments [mostTerms]world.Vec
	squares := 0.0
	for i, instant := range instants {
		u, point := (instant-c.centre)/c.scale, points[i].Sub(points[0])
		if last == first { // a guess may come back to where it began
			u = instant - first
		}
		squares += point.Dot(point)
		power := 1.0
		for k := 0; k <= 2*degree; k++ {
			powers[k] += power
			if k <= degree {
				moments[k] = moments[k].Add(point.Scale(power))
			}
			power *= u
		}
	}
	explained := c.solve(&powers, moments, degree+1)
	c.miss = math.Sqrt(max(squares-explained, 0) / float64(len(instants)-degree-1))
	return c
}

// solve finds the terms by Gauss's elimination, and returns how much of the points' squares they explain.
func (c *curve) solve(powers *[2*mostTerms - 1]float64, moments [mostTerms]world.Vec, count int) (explained float64) {
	var rows [mostTerms][mostTerms]float64
	for i := range count {
		copy(rows[i][:], powers[i:])
	}
	// Points at only two instants say nothing of a third term, and so on.
	isKnown := func(i int) bool { return rows[i][i] > 1e-9*powers[2*i] }
	for i := range count {
		if !isKnown(i) {
			continue
		}
		explained += moments[i].Dot(moments[i]) / rows[i][i]
		for below := i + 1; below < count; below++ {
			factor := rows[below][i] / rows[i][i]
			for k := i; k < count; k++ {
				rows[below][k] -= factor * rows[i][k]
			}
			moments[below] = moments[below].Sub(moments[i].Scale(factor))
		}
	}
	for i := count - 1; i >= 0; i-- {
		for k := i + 1; k < count; k++ {
			moments[i] = moments[i].Sub(c.terms[k].Scale(rows[i][k]))
		}
		if isKnown(i) {
			c.terms[i] = moments[i].Scale(1 / rows[i][i])
		}
	}
	return explained
}

func (c *curve) velocityAt(instant float64) world.Vec {
	u := (instant - c.centre) / c.scale
	slope := c.terms[1].Add(c.terms[2].Scale(2 * u)).Add(c.terms[3].Scale(3 * u * u))
	return slope.Scale(1 / c.scale)
}
