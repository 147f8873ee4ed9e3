package lab

import (
	"time"

	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/loop"
	"fixstep/world"
)

// Frame is one frame of one lane. The lane reuses it once it leaves the history.
type Frame struct {
	// Trails and strips read these of many frames for each picture. Kept together, they load much faster.
	timing.Times
	Appears   time.Duration // when our own picture changes to it; see appearance
	Shown     float64       // the simulated instant that is drawn
	Drawn     world.Pose
	Settings  *setup.Settings
	moved     float64    // metres on screen since the last frame
	unsnapped *unsnapped // only under pixels=snap
	Source    timing.SourceKind
	Afresh    bool // it cannot fairly be compared with the frame before

	Lane   int
	Label  string
	Shared *setup.Settings
	timing.Progress
	Watched world.Motion // the last step of the watched body
	Pan     world.Vec    // how far the camera is from the scene's view
	Jumped  bool         // the watched body went back to its start since the last frame

	// The rest, with Source and Afresh, is filled in only for a run that keeps a history.
	Figures   meter.Figures
	Display   loop.Display
	Loop      *timing.Description
	Smoothing *Smoothing
	Flight    Flight
	Grip      Grip
	Picture   *Picture // nil once it has been given up to save memory

	// FairSince is when the latest frame appeared that was Afresh.
	FairSince time.Duration

	pictureBytes int
	restarts     int // of the lane's recent figures, so far
}

// followsOn is false at a jump or a change of rate. Frames from before would look like unevenness.
func followsOn(before, frame *Frame) bool {
	// Until the first step, a blending lane has nothing to blend.
	if before.Tick == 0 || frame.Jumped && !frame.Settings.Smear {
		return false
	}
	if frame.Loop.Steady && (before.LastStep != frame.LastStep || before.NextStep != frame.NextStep) {
		return false
	}
	a, b := before.Settings, frame.Settings
	sameRates := a.Display == b.Display && a.VSync == b.VSync && a.Capture == b.Capture && a.TimeScale == b.TimeScale
	return sameRates && before.Loop == frame.Loop && before.Smoothing == frame.Smoothing
}

// onScreen returns the watched body's pose as the camera shows it.
func (f *Frame) onScreen() world.Pose {
	return world.Pose{Position: f.Drawn.Position.Sub(f.Pan), Angle: f.Drawn.Angle}
}

// Picture is every body and particle as one frame drew them.
type Picture struct {
	Bodies []world.Body
	Poses  []world.Pose
	Ghosts [][2]world.Pose // previous and current
	Sparks []Spark
	Shots  Shots
}

// Shots is where each step left the watched body, in a scene that measures tunnelling.
// Both slices only grow, so a frame can keep them without a copy.
type Shots struct {
	Present []world.Vec // since it last started
	Last    []world.Vec // in its life before that
}

// mostShotSteps bounds a shot that never ends.
const mostShotSteps = 300

func (s *Shots) add(motion *world.Motion) {
	if motion.Respawned {
		*s = Shots{Last: s.Present}
	}
	if len(s.Present) < mostShotSteps {
		s.Present = append(s.Present, motion.To.Position)
	}
}

// Flight is how the craft is doing.
type Flight struct {
	Stick   world.Vec
	Steered bool // by a person, and not along its course
	Landing Landing
}

// Grip is the user's hold on a body.
type Grip struct {
	Holding bool
	Body    int
	At      world.Vec
}
