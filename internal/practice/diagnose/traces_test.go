package diagnose

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"fixstep/internal/files/capture"
	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/world"
)

// fault is one that fixstep can run, or make of a run's frames.
type fault struct {
	verdict  Verdict
	settings string
	draw     func(frame, before *lab.Frame) world.Vec // nil for what the lane drew
}

var faults = []fault{
	{Smooth, "smoothing=interpolate", nil},
	{Smooth, "loop=variable", nil},
	{Smooth, "smoothing=extrapolate", nil},
	{NoBlend, "smoothing=none", nil},
	{StepPerFrame, "loop=per-frame", nil},
	{TimeDropped, "smoothing=interpolate max-frame=50ms", nil},
	{DeltaRounded, "loop=variable timer=ms", nil},
	{NoisyDelta, "smoothing=interpolate", func(f, _ *lab.Frame) world.Vec {
		noise := 0.003 * rand.New(rand.NewPCG(uint64(f.Number), 1)).Float64() // frame-times turns the setting off
		return f.Watched.Interpolate(f.Alpha + noise/f.LastStep).Position
	}},
	{WholePixels, "smoothing=interpolate", func(f, _ *lab.Frame) world.Vec {
		const pixelsPerMetre = 13
		return world.Vec{X: math.Round(f.Drawn.Position.X * pixelsPerMetre),
			Y: math.Round(f.Drawn.Position.Y * pixelsPerMetre)}
	}},
	{AlphaInverted, "smoothing=interpolate", func(f, _ *lab.Frame) world.Vec {
		return f.Watched.Interpolate(1 - f.Alpha).Position
	}},
	{PreviousPerFrame, "smoothing=interpolate", func(f, before *lab.Frame) world.Vec {
		previous := before.Watched.To.Position
		return previous.Add(f.Watched.To.Position.Sub(previous).Scale(f.Alpha))
	}},
	{Camera, "smoothing=interpolate camera=late",
		func(f, _ *lab.Frame) world.Vec { return f.Drawn.Position.Sub(f.Pan) }},
}

// traceOf logs a run as a logger would, with its stalls. Each frame is up to a little late, as real ones are.
func traceOf(description string, hertz float64, draw func(_, _ *lab.Frame) world.Vec, dice *rand.Rand) *capture.Log {
	const seconds, stall = 8, 0.11
	var lengths []string
	stalls := map[int64]bool{}
	stallAt := 1.0
	for now := 0.0; now < seconds; {
		length := 1/hertz + 2e-4*dice.NormFloat64()
		if now > stallAt {
			stalls[int64(len(lengths))] = true
			stallAt = now + 1 + 0.6*dice.Float64()
			length += stall
		}
		lengths = append(lengths, fmt.Sprintf("%.0fus", 1e6*length))
		now += length
	}
	log := &capture.Log{HasStalls: true}
	var before lab.Frame
	note := func(frame *lab.Frame, _ uint64) {
		position := frame.Drawn.Position
		if draw != nil && frame.Tick > 0 {
			position = draw(frame, &before)
		}
		before = *frame
		log.Frames = append(log.Frames,
			capture.LogFrame{Time: frame.At.Seconds(), Position: position, Stalls: stalls[frame.Number]})
	}
	plan := harness.Setup(fmt.Sprintf("%s lane:label=a frame-times=%s for:%ds", description,
		strings.Join(lengths, ","), seconds))
	harness.Must(0, harness.Must(lab.Start(plan, lab.Options{OnFrame: note})).Finish(nil))
	return log
}

var runs = flag.Int("traces", 6, "how many runs of each fault to diagnose")

func TestFixstepsOwnTracesAreNamedRightly(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 7))
	scenes := []string{"glide", "bounce", "orbit", "spring"}
	var total score
	for _, f := range faults {
		var own score
		for range *runs {
			physics := 20 + dice.IntN(110)
			display := []float64{30, 60, 75, 90, 144}[dice.IntN(5)]
			if math.Abs(float64(physics)-display) < 3 { // most faults hardly show then
				physics += 7
			}
			scene := scenes[dice.IntN(len(scenes))]
			if f.verdict == Camera {
				scene = "glide"
			}
			run := fmt.Sprintf("scene=%s physics=%d %s", scene, physics, f.settings)
			finding := Diagnose(traceOf(run, display, f.draw, dice))
			own.add(t, fmt.Sprintf("%s: %s at %g Hz", f.verdict, run, display), finding, []Verdict{f.verdict},
				float64(physics))
		}
		if own.right < *runs/2 {
			t.Errorf("%s under %s: %+v", f.verdict, f.settings, own)
		}
		total = score{total.right + own.right, total.unknown + own.unknown, total.wrong + own.wrong}
	}
	t.Logf("%+v", total)
	if total.wrong > 0 {
		t.Fail()
	}
}
