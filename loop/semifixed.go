package loop

// sliver is the shortest step worth taking, in seconds. A solver reuses the
// last step's impulses scaled by the ratio of the lengths, so a tiny step
// makes the one after it explode.
const sliver = 1e-6

// Slice returns the next step of a semi-fixed loop, which uses up each frame
// in steps of at most dt. A remainder under a microsecond joins the step
// before it. All values are in seconds.
func Slice(left, dt float64) float64 {
	if left-dt < sliver {
		return left
	}
	return dt
}
