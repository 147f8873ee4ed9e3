package setup

import "time"

// Replay is a recorded run. Its commands go by the clock, and reproduce the
// frames and figures. Its logs go by the tick, and reproduce the worlds at any
// frame rate.
type Replay struct {
	Commands []Timed
	Logs     []TickLog       // one for each machine
	Frames   []time.Duration // when frames started under clock=real
	End      time.Duration

	FromSettings FromSettings
	IdealFrames  bool // flags have made Frames meaningless
	// HasOldLimiter keeps the frames of a recording before version 3, since some loops' steps follow them.
	HasOldLimiter bool
}

// FromSettings says what a replay takes from its settings and not from its
// logs, as when a flag overrides the recording.
type FromSettings struct{ StepLength, Integrator, Decay, Forces, Seed bool }

// TickLog is what happened to one world, tick by tick.
type TickLog struct {
	Inputs []Input
	Cuts   []Cut
	Hashes []uint32 // the first is that of tick 1
	Sums   []Sum    // in order; a recording before version 3 has none
}

// Sum is a world's sum at a tick. It tells a replay whose hashes differ by how much.
type Sum struct {
	Tick  int64
	Value float64
}

// Input is a change to a world, made after so many steps.
type Input struct {
	Tick int64
	Command
	Seed int64 // for Reset: what the bodies were scattered by
}

// Cut is a very long frame that the user ended early, after so many steps of
// the world and of the fountain.
type Cut struct{ Tick, FountainTick int64 }
