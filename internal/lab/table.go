package lab

import (
	"math"
	"time"

	"fixstep/loop"
	"fixstep/world"
)

const costAllowed = "a duration up to 10s, or a range such as 1.5ms..2ms"

// Table holds every setting. Flags, files, the prompt, the settings panel,
// completion and the manual all come from it.
var Table = []*Setting{
	{PhysicsName, "Basics", Machine, "55", "Steps a second. After a change, the step under way finishes at the old rate.",
		// Few rungs of one ladder divide rungs of the other, or there would be no judder to see.
		field("2 to 1000 Hz", "2 3 5 8 11 15 20 25 30 40 50 55 59 60 61 75 100 120 144 200 240 500 1000",
			rateFrom(2*loop.Hz), func(s *Settings) *loop.Rate { return &s.Physics }), idlePhysics},
	{DisplayName, "Basics", Machine, "60", "Refreshes a second. After a change they count from the last frame.",
		field("1 to 1000 Hz", "1 2 4 7 12 18 24 30 45 50 60 75 90 120 144 240 360 1000",
			rateFrom(loop.Hz), func(s *Settings) *loop.Rate { return &s.Display }), idleUnderCapture},
	{SmoothingName, "Basics", Drawing, "interpolate", "How to draw between steps: blend the last two, draw the last, go on by its velocity, go on along their line, or blend by a cubic.",
		choice("interpolate none extrapolate extend hermite", func(s *Settings) *Smoothing { return &s.Smoothing }), idleSmoothing},
	{SceneName, "Basics", WholeRun, "glide", "What is simulated. Choosing a scene starts a new run.",
		field("a scene's name, or a file", "", freeText(4096), func(s *Settings) *string { return &s.Scene }), nil},
	{ViewSpeedName, "Basics", Viewer, "1", "How fast the virtual clock is shown. It changes no number.",
		field("0.01 to 4", "0.01 0.02 0.05 0.1 0.25 0.5 1 2 4", factorTo(4*Unscaled), func(s *Settings) *Factor { return &s.ViewSpeed }), nil},

	{TrailName, "Picture", Drawing, "on", "A dot where each recent frame drew the watched body.",
		either("off on", func(s *Settings) *bool { return &s.Trail }), nil},
	{GhostsName, "Picture", Drawing, "off", "The previous and current poses, at opacity 1 - alpha and alpha.",
		either("off on", func(s *Settings) *bool { return &s.Ghosts }), nil},
	{"blur", "Picture", Drawing, "off", "Motion blur over the frame.",
		either("off on", func(s *Settings) *bool { return &s.Blur }), nil},
	{"pixels", "Picture", Drawing, "smooth", "Anti-aliasing by coverage, or positions rounded to whole pixels.",
		either("smooth snap", func(s *Settings) *bool { return &s.Snap }), nil},
	{"teleport", "Picture", Drawing, "reset", "Whether a jump of position is left out of the blend, or smeared across it.",
		either("reset smear", func(s *Settings) *bool { return &s.Smear }), nil},
	{"angles", "Picture", Drawing, "continuous", "Whether angles are cut to one turn before they are blended.",
		either("continuous wrapped", func(s *Settings) *bool { return &s.WrapAngles }), nil},
	{"camera", "Picture", Drawing, "fixed", "Stand still, follow the watched body as drawn, or follow its last step (late).",
		choice("fixed follow late", func(s *Settings) *Camera { return &s.Camera }), nil},
	{LabelName, "Picture", Drawing, "auto", "The lane's name on screen and in the trace. Left alone, it is what sets the lane apart.",
		field("text of 1 to 80 characters", "", freeText(80), func(s *Settings) *string { return &s.Label }), nil},
	{ThemeName, "Picture", Viewer, "dark", "Light suits a washed-out projector.",
		either("dark light", func(s *Settings) *bool { return &s.LightTheme }), nil},
	{ColorsName, "Picture", Viewer, "auto", "The colour mode. Left alone, it is what the terminal says it can do.",
		choice("auto truecolor 256 16 mono ascii", func(s *Settings) *Colors { return &s.Colors }), nil},

	{"loop", "Loop", Machine, "fixed", "An accumulator; one step of dt a frame; one step of the frame's length; or steps of at most dt that use up the frame.",
		choice("fixed per-frame variable semi-fixed", func(s *Settings) *Loop { return &s.Loop }), nil},
	{"dt", "Loop", Machine, "auto", "Simulated time in one step; 1/physics if left alone. Once set, physics changes the speed of the fixed loop's world.",
		field("0.1ms to 1s", "auto 1ms 1/240 1/120 1/60 1/55 1/30 100ms 1s", stepLength, func(s *Settings) *float64 { return &s.DT }), idleDT},
	{orderName, "Loop", Machine, "position-first", "Chipmunk's own order, or that of most textbooks.",
		choice("position-first velocity-first", func(s *Settings) *world.Order { return &s.Order }), nil},
	{"time-scale", "Loop", Machine, "1", "Multiplies each frame's time, after max-frame and before the loop gets it.",
		field("0.01 to 10", "0.01 0.05 0.1 0.25 0.5 1 2 4 10", factorTo(10*Unscaled), func(s *Settings) *Factor { return &s.TimeScale }), idlePerFrame},
	{"thread", "Loop", Machine, "main", "Physics between the frames, or on a modelled thread of its own, where no guard applies.",
		either("main own", func(s *Settings) *bool { return &s.OwnThread }), idleWithoutAlpha},

	{"step-cost", "Costs and guards", Machine, "0", "Modelled work of one step. It moves the virtual clock and burns no CPU.",
		field(costAllowed, "0 1ms 5ms 10ms 15ms 20ms 40ms 80ms", cost, func(s *Settings) *Cost { return &s.StepCost }), idleUnderCapture},
	{"draw-cost", "Costs and guards", Machine, "0", "Modelled work of drawing one frame.",
		field(costAllowed, "0 0.5ms 1.5ms..2ms 5ms 10ms 10ms..25ms 20ms 40ms", cost, func(s *Settings) *Cost { return &s.DrawCost }), idleUnderCapture},
	{"max-frame", "Costs and guards", Machine, "auto", "The part of a frame beyond this is dropped. Left alone: 250 ms, or two refreshes or limit periods if longer.",
		field("0.1ms to 24h, or off", "auto 20ms 50ms 100ms 250ms 1/3 1s off", orOff(Forever, duration(100*time.Microsecond, 24*time.Hour)),
			func(s *Settings) *time.Duration { return &s.MaxFrame }), idleGuard},
	{"max-steps", "Costs and guards", Machine, "off", "The most steps in one frame.",
		field("1 and up, or off", "1 2 3 5 8 15 30 off", orOff(math.MaxInt64, wholeNumber(1, math.MaxInt64)), func(s *Settings) *int64 { return &s.MaxSteps }), idleMaxSteps},
	{"backlog", "Costs and guards", Machine, "drop", "What becomes of the whole steps that max-steps left over. While some are kept, alpha is 1.",
		either("drop keep", func(s *Settings) *bool { return &s.KeepBacklog }), idleBacklog},

	{"vsync", "Display", Machine, "on", "On: a frame starts at the first refresh by which the last one's work is done. Off: after the work and the sleep, and the picture tears.",
		either("off on", func(s *Settings) *bool { return &s.VSync }), idleUnderCapture},
	{"sleep", "Display", Machine, "1ms", "Rest after each turn of the loop while V-Sync is off. It rests the CPU.",
		field("0 to 10s", "0 0.5ms 1ms 2ms 5ms 10ms 20ms", duration(0, 10*time.Second), func(s *Settings) *time.Duration { return &s.Sleep }), idleSleep},
	{"limit", "Display", Machine, "off", "No frame starts sooner than 1/limit after the one before. It rests the GPU only.",
		field("1 to 1000 Hz, or off", "15 24 30 45 60 120 240 500 off", orOff(0, rateFrom(loop.Hz)), func(s *Settings) *loop.Rate { return &s.Limit }), idleLimit},
	{"limit-when", "Display", Machine, "vsync-off", "When the limit applies.",
		either("vsync-off always", func(s *Settings) *bool { return &s.LimitAlways }), idleLimitWhen},
	{"noise", "Display", Machine, "0", "Each frame reads the clock wrong by up to this much either way. Errors do not add up.",
		field("0 to 1s", "0 0.01ms 0.083ms 0.5ms 1ms 4ms", duration(0, time.Second), func(s *Settings) *time.Duration { return &s.Noise }), idleUnderCapture},
	{CaptureName, "Display", Machine, "none", "The frames' lengths, in place of display, costs, noise, vsync and limit. They repeat when they run out.",
		domain{Allowed: "a capture file, a list such as 250ms,500ms, or none", parse: parseCapture}, nil},
	{SwapChainName, "Display", Machine, "auto", "Which part of a capture to play. Left alone, the one with the most frames.",
		field("a program's name, a process number or a swap chain's address", "", freeText(200), func(s *Settings) *string { return &s.SwapChain }), idleSwapChain},
	{ClockName, "Display", WholeRun, "ideal", "Real: frame lengths are measured from this machine (not in trace or export).",
		either("ideal real", func(s *Settings) *bool { return &s.RealClock }), nil},

	{"input", "Input", Machine, "latch", "A press waits for exactly one step; or holds for all the steps of its frame, be they none or several.",
		either("latch poll", func(s *Settings) *bool { return &s.Poll }), nil},
	{"input-interval", "Input", Machine, "0", "How often the stick is sampled.",
		field("0 to 10s", "0 4ms 11ms 22ms 50ms 100ms 250ms", duration(0, 10*time.Second), func(s *Settings) *time.Duration { return &s.InputInterval }), idleWithoutCraft},
	{"press-every", "Input", Machine, "off", "A modelled finger presses jump this often.",
		field("10ms to 1h, or off", "500ms 1.01s 2s off", orOff(0, duration(10*time.Millisecond, time.Hour)), func(s *Settings) *time.Duration { return &s.PressEvery }), nil},
	{SeedName, "Input", WholeRun, "1", "Decides all randomness. Every lane gets the same streams.",
		field("a whole number, 0 and up", "1 2 3 4 5 6 7 8 9", wholeNumber(0, math.MaxInt64), func(s *Settings) *int64 { return &s.Seed }), nil},

	{"particles", "Fountain", Machine, "0", "The size of the fountain.",
		field("0 to 200000", "0 100 1000 5000 20000 50000 100000 200000", wholeNumber(0, 200_000), func(s *Settings) *int64 { return &s.Particles }), nil},
	{"particle-cost", "Fountain", Machine, "0", "Modelled work of one step of the fountain.",
		field(costAllowed, "0 1ms 5ms 10ms 20ms 40ms 80ms", cost, func(s *Settings) *Cost { return &s.ParticleCost }), idleWithoutParticles},
	{"particle-thread", "Fountain", Machine, "main", "The fountain between the frames, or on a modelled thread of its own.",
		either("main own", func(s *Settings) *bool { return &s.ParticleOwnThread }), idleWithoutParticles},
}
