package loop

import "fmt"

// sliver is the shortest step worth taking, in seconds. A solver reuses the
// last step's impulses scaled by the ratio of the lengths, so a tiny step
// makes the one after it explode.
const sliver = 1e-6

// Slice returns the next step of a semi-fixed loop, which uses up each frame
// in steps of at most dt. A remainder under a microsecond joins the step
// before it. All values are in seconds. It panics unless dt is above zero.
func Slice(left, dt float64) float64 {
	if !(dt > 0) {
		panic(fmt.Sprintf("loop: steps of %g s would never use up a frame", dt))
	}
	if left-dt < sliver {
		return left
	}
	return dt
}
