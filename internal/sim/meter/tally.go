package meter

import (
	"math"
	"time"
)

// tally is what a stretch of frames adds up to. Tallies merge, so that a whole
// run takes constant memory.
type tally struct {
	frames, seen, steps, fired     int64
	stepless, multistep, mostSteps int64
	length, longest                time.Duration
	loadLength, cpu, gpu           time.Duration
	advance, dropped               float64
	evenness, fountainEvenness     evenness
	frameEvenness                  evenness // of a loop that follows the clock exactly
	lag, pressDelay, screenDelay   average
	errors                         int64
	worstError                     float64
}

// tallyOf returns the tally of a single frame.
func tallyOf(last, now *Sample) tally {
	t := tally{
		frames:     1,
		fired:      oneIf(now.Fired),
		steps:      now.Steps,
		stepless:   oneIf(now.Steps == 0),
		multistep:  oneIf(now.Steps > 1),
		mostSteps:  now.Steps,
		length:     now.Length,
		longest:    now.Length,
		loadLength: now.LoadLength,
		cpu:        now.CPU,
		gpu:        now.GPU,
		advance:    now.Reached - last.Reached,
		dropped:    now.Dropped - last.Dropped,
	}
	if last.Tick > 0 { // before the first step, nothing can move
		t.lag.add(now.Lag)
	}
	return t
}

func oneIf(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

func (t *tally) forgetEvenness() {
	t.evenness = evenness{}
	t.frameEvenness = evenness{}
	t.fountainEvenness = evenness{}
}

func (t *tally) addError(metres float64) {
	t.errors++
	t.worstError = max(t.worstError, metres)
}

func (t *tally) merge(other *tally) {
	t.frames += other.frames
	t.seen += other.seen
	t.steps += other.steps
	t.stepless += other.stepless
	t.multistep += other.multistep
	t.mostSteps = max(t.mostSteps, other.mostSteps)
	t.length += other.length
	t.longest = max(t.longest, other.longest)
	t.loadLength += other.loadLength
	t.cpu += other.cpu
	t.gpu += other.gpu
	t.advance += other.advance
	t.dropped += other.dropped
	t.fired += other.fired
	t.evenness.merge(other.evenness)
	t.frameEvenness.merge(other.frameEvenness)
	t.fountainEvenness.merge(other.fountainEvenness)
	t.screenDelay.merge(other.screenDelay)
	t.lag.merge(other.lag)
	t.pressDelay.merge(other.pressDelay)
	t.errors += other.errors
	t.worstError = max(t.worstError, other.worstError)
}

// ifAny returns the value, or NaN if it rests on no samples.
func ifAny(samples int64, value float64) float64 {
	if samples == 0 {
		return math.NaN()
	}
	return value
}

func figuresOf(t *tally, now *Standing, speed float64) Figures {
	seconds := t.length.Seconds()
	presses, pressesSeen := float64(now.Presses), float64(now.PressesSeen)
	return Figures{
		FrameCount:     float64(t.frames),
		StepCount:      float64(t.steps),
		Judder:         t.evenness.percent(),
		Lag:            1000 * t.lag.mean(),
		Speed:          100 * speed,
		Dropped:        t.dropped,
		FPS:            ratio(float64(t.frames), seconds),
		WorstFrame:     ifAny(t.frames, 1000*t.longest.Seconds()),
		ErrorPixels:    ifAny(t.errors, t.worstError*now.PixelsPerMetre),
		CPU:            100 * ratio(t.cpu.Seconds(), t.loadLength.Seconds()),
		GPU:            100 * ratio(t.gpu.Seconds(), t.loadLength.Seconds()),
		FramesSeen:     float64(t.seen),
		SeenFPS:        ratio(float64(t.seen), seconds),
		Parted:         now.Parted,
		Stepless:       float64(t.stepless),
		Multistep:      float64(t.multistep),
		MostSteps:      float64(t.mostSteps),
		Presses:        presses,
		PressesSeen:    pressesSeen,
		PressDelay:     1000 * t.pressDelay.mean(),
		StepsPerSample: ratio(float64(now.Steps), float64(now.StickSamples)),
		Depth:          1000 * ratio(now.Depths, float64(now.Drops)),
		Drops:          float64(now.Drops),
		Passed:         100 * ratio(float64(now.Passed), float64(now.Shots)),
		Shots:          float64(now.Shots),
		Apex:           now.Apex,
		FountainJudder: t.fountainEvenness.percent(),
		SpeedError:     100 * math.Abs(speed-1),
		ApexError:      1000 * math.Abs(now.Apex-now.ExactApex),
		PressError:     100 * ratio(math.Abs(pressesSeen-presses), presses),
		ErrorMetres:    ifAny(t.errors, t.worstError),
		FinalX:         now.X,
		FinalY:         now.Y,
		EnergyGain:     now.EnergyGain,
		CameraGap:      now.CameraGap,
		Exploded:       now.ExplodedAt,
		JudderTime:     1000 * t.evenness.seconds(),
		ScreenDelay:    1000 * t.screenDelay.mean(),
		FireRate:       ifAny(oneIf(now.HasGun), ratio(float64(t.fired), seconds)),
		FrameJudder:    t.frameEvenness.percent(),
	}
}
