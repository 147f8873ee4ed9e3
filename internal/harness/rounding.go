package harness

import "runtime"

// The square of this needs more digits than a float64 has. As a variable, it is multiplied at run time.
var nearlyOne = 1 + 0x1p-30

// RoundsAsStored reports whether this build computes to the last bit as the one that made the stored recordings:
// on amd64, with a product rounded before it is added to.
func RoundsAsStored() bool {
	const roundedSquare = 1 + 0x1p-29
	return runtime.GOARCH == "amd64" && nearlyOne*nearlyOne-roundedSquare == 0
}
