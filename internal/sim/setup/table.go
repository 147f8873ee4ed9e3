package setup

import (
	"math"
	"slices"
	"time"

	"fixstep/loop"
	"fixstep/world"
)

// Table holds every setting. Flags, files, the prompt, the settings panel,
// completion and the manual all come from it.
var Table = slices.Concat(
	group("Basics", basicSettings),
	group("Picture", pictureSettings),
	group("Loop", loopSettings),
	group("Game code", gameCodeSettings),
	group("Costs and guards", costSettings),
	group("Display", displaySettings),
	group("Input", inputSettings),
	group("Fountain", fountainSettings),
)

func group(name string, settings []*Setting) []*Setting {
	for _, setting := range settings {
		setting.Group = name
	}
	return settings
}

const costAllowed = "a duration up to 10s, or a range such as 1.5ms..2ms"

var basicSettings = []*Setting{
	{
		Name: PhysicsName, Scope: Machine, Default: "55",
		Meaning: "Steps a second. After a change, the step under way finishes at the old rate.",
		// Few rungs of one ladder divide rungs of the other, or there would be no judder to see.
		domain: field("2 to 1000 Hz", "2 3 5 8 11 15 20 25 30 40 50 55 59 60 61 75 100 120 144 200 240 500 1000",
			rateFrom(2*loop.Hz),
			func(s *Settings) *loop.Rate { return &s.Physics }),
		whyIdle: idlePhysics,
	},
	{
		Name: DisplayName, Scope: Machine, Default: "60",
		Meaning: "Refreshes a second. After a change they count from the last frame.",
		domain: field("1 to 1000 Hz", "3 5 6 7 12 18 24 30 45 50 60 75 90 120 144 240 360 1000", rateFrom(loop.Hz),
			func(s *Settings) *loop.Rate { return &s.Display }),
		whyIdle: idleUnderCapture,
	},
	{
		Name: SmoothingName, Scope: Drawing, Default: "interpolate",
		Meaning: "Between steps, none draws the last. Interpolate blends the last two, hermite by a cubic. " +
			"Extrapolate goes on by velocity, extend along their line.",
		domain: choice("interpolate none extrapolate extend hermite",
			func(s *Settings) *Smoothing { return &s.Smoothing }),
		whyIdle: idleSmoothing,
	},
	{
		Name: SceneName, Scope: WholeRun, Default: "glide",
		Meaning: "What is simulated. Choosing a scene starts a new run.",
		domain:  field("a scene's name, or a file", "", nameOrPath, func(s *Settings) *string { return &s.Scene }),
	},
	{
		Name: ViewSpeedName, Scope: Viewer, Default: "1",
		Meaning: "How fast the virtual clock is shown. It changes no number.",
		domain: field("0.01 to 4", "0.01 0.02 0.05 0.1 0.25 0.5 1 2 4", factorTo(4*Unscaled),
			func(s *Settings) *Factor { return &s.ViewSpeed }),
	},
}

var pictureSettings = []*Setting{
	{
		Name: TrailName, Scope: Drawing, Default: "on",
		Meaning: "The watched body's recent path, with a knot where frames stood still and a gap where one" +
			" lurched.",
		domain: either("off on", func(s *Settings) *bool { return &s.Trail }),
	},
	{
		Name: GhostsName, Scope: Drawing, Default: "off",
		Meaning: "The previous and current poses, labelled. The one that alpha favours is the stronger.",
		domain:  either("off on", func(s *Settings) *bool { return &s.Ghosts }),
	},
	{
		Name: BlurName, Scope: Drawing, Default: "off",
		Meaning: "Motion blur over the frame.",
		domain:  either("off on", func(s *Settings) *bool { return &s.Blur }),
	},
	{
		Name: "pixels", Scope: Drawing, Default: "smooth",
		Meaning: "Anti-aliasing by coverage, or positions rounded to whole pixels.",
		domain:  either("smooth snap", func(s *Settings) *bool { return &s.Snap }),
	},
	{
		Name: "teleport", Scope: Drawing, Default: "reset",
		Meaning: "Whether a jump of position is left out of the blend, or smeared across it.",
		domain:  either("reset smear", func(s *Settings) *bool { return &s.Smear }),
	},
	{
		Name: "angles", Scope: Drawing, Default: "continuous",
		Meaning: "Whether angles are cut to one turn before they are blended.",
		domain:  either("continuous wrapped", func(s *Settings) *bool { return &s.WrapAngles }),
	},
	{
		Name: "camera", Scope: Drawing, Default: "fixed",
		Meaning: "Stand still, follow the watched body as drawn, follow its last step (late), or ease toward it " +
			"by decay, a tenth of the way each frame at 60 Hz (chase).",
		domain: choice("fixed follow late chase", func(s *Settings) *Camera { return &s.Camera }),
	},
	{
		Name: LabelName, Scope: Drawing, Default: "auto",
		Meaning: "The lane's name on screen and in the trace. Left alone, it is what sets the lane apart.",
		domain:  field("text of 1 to 80 characters", "", freeText(80), func(s *Settings) *string { return &s.Label }),
	},
	{
		Name: ThemeName, Scope: Viewer, Default: "dark",
		Meaning: "Light suits a washed-out projector.",
		domain:  either("dark light", func(s *Settings) *bool { return &s.LightTheme }),
	},
	{
		Name: ColorsName, Scope: Viewer, Default: "auto",
		Meaning: "The colour mode. Left alone, it is what the terminal says it can do.",
		domain:  choice("auto truecolor 256 16 mono ascii", func(s *Settings) *Colors { return &s.Colors }),
	},
}

var loopSettings = []*Setting{
	{
		Name: LoopName, Scope: Machine, Default: "fixed",
		Meaning: "Fixed: an accumulator. Per-frame: one step of dt a frame. Variable: one of the frame's " +
			"length. Semi-fixed: as many as fill it, each at most dt.",
		domain: choice("fixed per-frame variable semi-fixed", func(s *Settings) *Loop { return &s.Loop }),
	},
	{
		Name: "dt", Scope: Machine, Default: "auto",
		Meaning: "Simulated time in one step; 1/physics if left alone. Once set, physics changes the speed of " +
			"the fixed loop's world.",
		domain: field("0.1ms to 1s", "auto 1ms 1/240 1/120 1/60 1/55 1/30 100ms 1s", stepLength,
			func(s *Settings) *float64 { return &s.DT }),
		whyIdle: idleDT,
	},
	{
		Name: IntegratorName, Scope: Machine, Default: "position-first",
		Meaning: "Position-first is Chipmunk's, velocity-first most textbooks'. Explicit takes both from the " +
			"old state. Leapfrog moves half before, half after.",
		domain: choice("position-first velocity-first explicit leapfrog",
			func(s *Settings) *world.Order { return &s.Order }),
	},
	{
		Name: "time-scale", Scope: Machine, Default: "1",
		Meaning: "Multiplies each frame's time, after max-frame and before the loop gets it.",
		domain: field("0.01 to 10", "0.01 0.05 0.1 0.25 0.5 1 2 4 10", factorTo(10*Unscaled),
			func(s *Settings) *Factor { return &s.TimeScale }),
		whyIdle: idlePerFrame,
	},
	{
		Name: "thread", Scope: Machine, Default: "main",
		Meaning: "Physics between the frames, or on a modelled thread of its own, where no guard applies.",
		domain:  either("main own", func(s *Settings) *bool { return &s.OwnThread }),
		whyIdle: idleWithoutAlpha,
	},
}

var gameCodeSettings = []*Setting{
	{
		Name: DecayName, Scope: Machine, Default: "exact",
		Meaning: "How drag and a chasing camera shrink what should keep the share K in a second: each update " +
			"multiplies by K^dt, by 1 + ln(K) × dt, or by K^(1/60) whatever dt is.",
		domain:  choice("exact linear constant", func(s *Settings) *world.Decay { return &s.Decay }),
		whyIdle: idleDecay,
	},
	{
		Name: ForcesName, Scope: Machine, Default: "per-step",
		Meaning: "Where the craft's thrust is applied. Per frame, each frame adds the whole force, and the next " +
			"step uses up all that was added.",
		domain:  either("per-step per-frame", func(s *Settings) *bool { return &s.ForcesPerFrame }),
		whyIdle: idleWithoutCraft,
	},
	{
		Name: "cooldown", Scope: Machine, Default: "off",
		Meaning: "Each frame adds its time to a timer, and the watched body fires a shot if so much has gathered.",
		domain: field("10ms to 1h, or off", "20ms 50ms 100ms 250ms 1s off", orOff(0,
			duration(10*time.Millisecond, time.Hour)),
			func(s *Settings) *time.Duration { return &s.Cooldown }),
	},
	{
		Name: "cooldown-rest", Scope: Machine, Default: "carry",
		Meaning: "After a shot, the timer keeps what was left over, or is set to 0.",
		domain:  either("carry drop", func(s *Settings) *bool { return &s.DropsCooldownRest }),
		whyIdle: idleCooldownRest,
	},
}

var costSettings = []*Setting{
	{
		Name: "step-cost", Scope: Machine, Default: "0",
		Meaning: "Modelled work of one step. It moves the virtual clock and burns no CPU.",
		domain: field(costAllowed, "0 1ms 5ms 10ms 15ms 20ms 40ms 80ms", cost,
			func(s *Settings) *Cost { return &s.StepCost }),
		whyIdle: idleUnderCapture,
	},
	{
		Name: "draw-cost", Scope: Machine, Default: "0",
		Meaning: "Modelled work of drawing one frame.",
		domain: field(costAllowed, "0 0.5ms 1.5ms..2ms 5ms 10ms 15ms..18ms 10ms..25ms 20ms 40ms", cost,
			func(s *Settings) *Cost { return &s.DrawCost }),
		whyIdle: idleUnderCapture,
	},
	{
		Name: "max-frame", Scope: Machine, Default: "auto",
		Meaning: "The part of a frame beyond this is dropped. Left alone: 250 ms, or two refreshes or limit " +
			"periods if longer.",
		domain: field("0.1ms to 24h, or off", "auto 20ms 50ms 100ms 250ms 1/3 1s off",
			orOff(Forever, duration(100*time.Microsecond, 24*time.Hour)),
			func(s *Settings) *time.Duration { return &s.MaxFrame }),
		whyIdle: idleGuard,
	},
	{
		Name: "max-steps", Scope: Machine, Default: "off",
		Meaning: "The most steps in one frame.",
		domain: field("1 and up, or off", "1 2 3 5 8 15 30 off", orOff(math.MaxInt64, wholeNumber(1, math.MaxInt64)),
			func(s *Settings) *int64 { return &s.MaxSteps }),
		whyIdle: idleMaxSteps,
	},
	{
		Name: "backlog", Scope: Machine, Default: "drop",
		Meaning: "What becomes of the whole steps that max-steps left over. While some are kept, alpha is 1.",
		domain:  either("drop keep", func(s *Settings) *bool { return &s.KeepBacklog }),
		whyIdle: idleBacklog,
	},
}

var displaySettings = []*Setting{
	{
		Name: "vsync", Scope: Machine, Default: "on",
		Meaning: "On: a frame waits for a refresh, and the next for it. Off: the picture tears. Queue: one " +
			"waits while the next is drawn. Variable: the display waits.",
		domain:  choice("off on queue variable", func(s *Settings) *VSync { return &s.VSync }),
		whyIdle: idleUnderCapture,
	},
	{
		Name: "sleep", Scope: Machine, Default: "1ms",
		Meaning: "Rest after each turn of the loop while V-Sync is off. It rests the CPU.",
		domain: field("0 to 10s", "0 0.5ms 1ms 2ms 5ms 10ms 20ms", duration(0, 10*time.Second),
			func(s *Settings) *time.Duration { return &s.Sleep }),
		whyIdle: idleSleep,
	},
	{
		Name: "limit", Scope: Machine, Default: "off",
		Meaning: "No frame starts sooner than 1/limit after the one before. It rests the GPU only.",
		domain: field("1 to 1000 Hz, or off", "15 24 30 45 60 120 240 500 off", orOff(0, rateFrom(loop.Hz)),
			func(s *Settings) *loop.Rate { return &s.Limit }),
		whyIdle: idleLimit,
	},
	{
		Name: "limit-when", Scope: Machine, Default: "vsync-off",
		Meaning: "When the limit applies.",
		domain:  either("vsync-off always", func(s *Settings) *bool { return &s.LimitAlways }),
		whyIdle: idleLimitWhen,
	},
	{
		Name: "noise", Scope: Machine, Default: "0",
		Meaning: "Each frame reads the clock wrong by up to this much either way. Errors do not add up.",
		domain: field("0 to 1s", "0 0.01ms 0.083ms 0.5ms 1ms 4ms", duration(0, time.Second),
			func(s *Settings) *time.Duration { return &s.Noise }),
		whyIdle: idleNoise,
	},
	{
		Name: "timer", Scope: Machine, Default: "exact",
		Meaning: "How a frame's length is read. Ms cuts it to whole milliseconds. Float32 subtracts two such " +
			"readings. Snap makes it whole refreshes, if within a tenth.",
		domain:  choice("exact ms float32 snap", func(s *Settings) *Timer { return &s.Timer }),
		whyIdle: idleTimer,
	},
	{
		Name: "uptime", Scope: Machine, Default: "0",
		Meaning: "What the clock read when the run began.",
		domain: field("0 to 8760h, a year", "0 1h 6h 24h 72h 168h", duration(0, Year),
			func(s *Settings) *time.Duration { return &s.Uptime }),
		whyIdle: idleUptime,
	},
	{
		Name: FrameTimesName, Scope: Machine, Default: "none",
		Meaning: "The frames' lengths, in place of display, costs, noise, vsync and limit. They repeat when " +
			"they run out.",
		domain: domain{Allowed: "a capture file, a list such as 250ms,500ms, or none", parse: parseFrameTimes},
	},
	{
		Name: "frame-unit", Scope: Machine, Default: "auto",
		Meaning: "The unit of a frame-time file that does not give one. Left alone, ms unless that is absurd.",
		domain:  choice("auto s ms us ns", func(s *Settings) *Unit { return &s.FrameUnit }),
		whyIdle: idleFrameUnit,
	},
	{
		Name: "swap-chain", Scope: Machine, Default: "auto",
		Meaning: "Which part of a capture to play. Left alone, the one with the most frames that is not the " +
			"desktop's.",
		domain: field("a program's name, a process number or a swap chain's address", "", freeText(200),
			func(s *Settings) *string { return &s.SwapChain }),
		whyIdle: idleSwapChain,
	},
	{
		Name: ClockName, Scope: WholeRun, Default: "ideal",
		Meaning: "Real: frame lengths are measured from this machine (not in trace or export).",
		domain:  either("ideal real", func(s *Settings) *bool { return &s.RealClock }),
	},
}

var inputSettings = []*Setting{
	{
		Name: "input", Scope: Machine, Default: "latch",
		Meaning: "A press waits for exactly one step; or holds for all the steps of its frame, be they none or " +
			"several.",
		domain: either("latch poll", func(s *Settings) *bool { return &s.Poll }),
	},
	{
		Name: "input-interval", Scope: Machine, Default: "0",
		Meaning: "How often the stick is sampled.",
		domain: field("0 to 10s", "0 4ms 11ms 22ms 50ms 100ms 250ms", duration(0, 10*time.Second),
			func(s *Settings) *time.Duration { return &s.InputInterval }),
		whyIdle: idleWithoutCraft,
	},
	{
		Name: "press-every", Scope: Machine, Default: "off",
		Meaning: "A modelled finger presses jump this often.",
		domain: field("10ms to 1h, or off", "500ms 1.01s 2s off", orOff(0, duration(10*time.Millisecond, time.Hour)),
			func(s *Settings) *time.Duration { return &s.PressEvery }),
	},
	{
		Name: SeedName, Scope: WholeRun, Default: "1",
		Meaning: "Decides all randomness. Every lane gets the same streams.",
		domain: field("a whole number, 0 and up", "1 2 3 4 5 6 7 8 9", wholeNumber(0, math.MaxInt64),
			func(s *Settings) *int64 { return &s.Seed }),
	},
}

var fountainSettings = []*Setting{
	{
		Name: "particles", Scope: Machine, Default: "0",
		Meaning: "The size of the fountain.",
		domain: field("0 to 200000", "0 100 1000 5000 20000 50000 100000 200000", wholeNumber(0, 200_000),
			func(s *Settings) *int64 { return &s.Particles }),
	},
	{
		Name: "particle-cost", Scope: Machine, Default: "0",
		Meaning: "Modelled work of one step of the fountain.",
		domain: field(costAllowed, "0 1ms 5ms 10ms 20ms 40ms 80ms", cost,
			func(s *Settings) *Cost { return &s.ParticleCost }),
		whyIdle: idleWithoutParticles,
	},
	{
		Name: "particle-thread", Scope: Machine, Default: "main",
		Meaning: "The fountain between the frames, or on a modelled thread of its own.",
		domain:  either("main own", func(s *Settings) *bool { return &s.ParticleOwnThread }),
		whyIdle: idleWithoutParticles,
	},
}
