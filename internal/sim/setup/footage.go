package setup

import (
	"cmp"

	"fixstep/world"
)

// Footage is where a real game drew one body. A scene that has it shows that, in place of its own world.
type Footage struct {
	Lanes [][]Shot // one for each of the scene's, all as long as its frame times
	Unit  float64  // the game's own units in a metre

	PhysicsHz, FrameHz float64 // NaN if unknown
}

// Shot is one frame of footage.
type Shot struct {
	Position world.Vec
	Shown    float64 // the game's instant, in seconds; NaN if unknown
	Jumps    bool    // the body was put here, and did not move here
}

// CaptureValue is the value of frame-times that plays a capture which is at hand.
func CaptureValue(capture *Capture) Value {
	value := frameTimes(cmp.Or(capture.Name, "log"), capture)
	value.Setting = Named(FrameTimesName)
	return value
}
