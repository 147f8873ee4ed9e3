package setup

import (
	"math"
	"time"

	"fixstep/loop"
	"fixstep/world"
)

// Settings is every setting with its value worked out. The table in table.go
// says what each one means. A Settings is never changed once it is in use.
type Settings struct {
	Scene             string
	Physics, Display  loop.Rate
	Smoothing         Smoothing
	Loop              Loop
	DT                float64 // seconds; 0 follows the physics rate
	Order             world.Order
	Decay             world.Decay
	ForcesPerFrame    bool
	TimeScale         Factor
	Cooldown          time.Duration // 0 is off
	DropsCooldownRest bool

	MaxFrame    time.Duration // 0 follows the frame rate
	MaxSteps    int64
	KeepBacklog bool

	StepCost, DrawCost Cost
	Noise              time.Duration
	Timer              Timer
	Uptime             time.Duration
	VSync              VSync
	Sleep              time.Duration
	Limit              loop.Rate // 0 is off
	LimitAlways        bool
	Capture            *Capture
	FrameUnit          Unit
	SwapChain          string
	RealClock          bool

	OwnThread, ParticleOwnThread bool
	Particles                    int64
	ParticleCost                 Cost

	Poll                      bool
	InputInterval, PressEvery time.Duration

	Smear, WrapAngles, Snap bool
	Camera                  Camera
	Trail, Ghosts, Blur     bool
	Label                   string

	Seed       int64
	ViewSpeed  Factor
	LightTheme bool
	Colors     Colors
}

// Forever is a time that never comes, and a limit that is never reached.
const Forever time.Duration = math.MaxInt64

// Smoothing is a way to draw between steps.
type Smoothing int

// The ways of smoothing, in the order of the table.
const (
	Interpolate Smoothing = iota
	NoSmoothing
	Extrapolate
	Extend
	Hermite
)

// Loop is a way to turn frames into steps.
type Loop int

// The loops, in the order of the table.
const (
	Fixed Loop = iota
	PerFrame
	Variable
	SemiFixed
)

// Camera says what the picture is centred on.
type Camera int

// The cameras, in the order of the table.
const (
	FixedCamera Camera = iota
	FollowCamera
	LateCamera
	ChaseCamera
)

// VSync is a way to hand frames to the display.
type VSync int

// The kinds of V-Sync, in the order of the table.
const (
	VSyncOff VSync = iota
	VSyncOn
	VSyncQueue
	VSyncVariable
)

// Timer is a way to get a frame's length from the clock.
type Timer int

// The timers, in the order of the table.
const (
	ExactTimer Timer = iota
	MillisecondTimer
	Float32Timer
	SnapTimer
)

// Colors is the user's choice of colour mode.
type Colors int

// The choices of colour mode, in the order of the table.
const (
	AutoColors Colors = iota
	TrueColors
	Colors256
	Colors16
	MonoColors
	ASCIIColors
)

// LimitInForce returns the frame limiter's rate, or 0 if it does not apply.
func (s *Settings) LimitInForce() loop.Rate {
	if s.VSync != VSyncOff && !s.LimitAlways {
		return 0
	}
	return s.Limit
}

// LimiterGap returns the least time that the limiter allows between two frames, or 0 if it does not apply.
func (s *Settings) LimiterGap() time.Duration {
	if limit := s.LimitInForce(); limit > 0 {
		return limit.TimeOf(1)
	}
	return 0
}

// LongestFrame returns where max-frame cuts a frame. Left alone it is 250 ms,
// but never so short that it would cut the ordinary frames of a slow display.
func (s *Settings) LongestFrame() time.Duration {
	if s.MaxFrame > 0 {
		return s.MaxFrame
	}
	longest := 250 * time.Millisecond
	if s.Capture != nil {
		return longest
	}
	if limit := s.LimitInForce(); limit > 0 {
		longest = max(longest, limit.TimeOf(2))
	}
	return max(longest, s.Display.TimeOf(2))
}

// StepSeconds returns the simulated time in one step at the given rate.
func (s *Settings) StepSeconds(rate loop.Rate) float64 {
	if s.DT > 0 {
		return s.DT
	}
	return rate.Seconds()
}
