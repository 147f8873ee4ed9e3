package diagnose

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"fixstep/internal/files/capture"
	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/world"
)

// logOf has ten seconds at 60 Hz, with a marked stall of a whole number of refreshes about once a second.
func logOf(x func(time float64) float64) *capture.Log {
	log := &capture.Log{Name: "log", HasStalls: true}
	for refresh := 0; refresh < 600; refresh++ {
		time, stalls := float64(refresh)/60, refresh%70 == 60
		log.Frames = append(log.Frames, capture.LogFrame{Time: time, Position: world.Vec{X: x(time)}, Stalls: stalls})
		if stalls {
			refresh += 6
		}
	}
	return log
}

func glide(time float64) float64 { return 173.3 * time }

func unblended(time float64) float64 { return glide(math.Floor(50*time+0.01) / 50) }

func wantFinding(t *testing.T, log *capture.Log, verdict Verdict, text string) {
	t.Helper()
	f := Diagnose(log)
	if f.Verdict != verdict || !strings.Contains(strings.Join(strings.Fields(f.Text()), " "), text) {
		t.Errorf("wanted %s with %q, and got:\n%s", verdict, text, f.Text())
	}
}

func TestALogWithNothingToLearnFromIsToldSo(t *testing.T) {
	short := logOf(glide)
	short.Frames = short.Frames[:89]
	wantFinding(t, short, Unknown, "too short")
	wantFinding(t, &capture.Log{}, Unknown, "too short")
	wantFinding(t, logOf(func(float64) float64 { return 3 }), Unknown, "never moves")

	back := logOf(glide)
	back.Frames[200] = capture.LogFrame{Line: 202, Time: 1}
	wantFinding(t, back, Unknown, "goes back in time. - At line 202")

	even := logOf(glide)
	for i := range even.Frames {
		even.Frames[i] = capture.LogFrame{Time: float64(i) / 60, Position: world.Vec{X: glide(float64(i) / 60)}}
	}
	wantFinding(t, even, Unknown, "adds the stalls")
}

func TestALoggersOwnStallsAreNoHitches(t *testing.T) {
	wantFinding(t, logOf(glide), Smooth, "across 8 long frames of about 117 ms, in which it moved on by 117 ms")
	wantFinding(t, positionsAlone(logOf(glide)), Hitches, "8 frames took too long")
}

func TestHealthyGamesThatLookOddAreNotAccused(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	toCentimetres := func(x float64) float64 { return math.Round(100*x) / 100 }
	for name, x := range map[string]func(float64) float64{
		"vibrates":       func(time float64) float64 { return math.Sin(2 * math.Pi * 11 * time) },
		"shakes":         func(float64) float64 { return dice.Float64() },
		"two decimals":   func(time float64) float64 { return toCentimetres(2 * math.Sin(time)) },
		"a frame behind": nil,
	} {
		log := logOf(glide)
		for i := len(log.Frames) - 1; i > 0; i-- {
			log.Frames[i].Position = log.Frames[i-1].Position
		}
		if x != nil {
			log = logOf(x)
		}
		if f := Diagnose(log); f.Verdict != Smooth && (f.Verdict != Unknown || x == nil) {
			t.Errorf("%s:\n%s", name, f.Text())
		}
	}
}

func TestAClampThatOnlyARealStallReachesIsNoFault(t *testing.T) {
	log := logOf(glide)
	lost := 0.0
	for i := 1; i < len(log.Frames); i++ {
		if i%200 == 100 {
			lost += 0.25 // of a frame of half a second
			for k := range log.Frames[i:] {
				log.Frames[i+k].Time += 0.5 - 1.0/60
			}
		}
		log.Frames[i].Position.X = glide(log.Frames[i].Time - lost)
	}
	wantFinding(t, log, Hitches, "3 frames took too long")
}

func TestPixelsOfAnySizeAreFound(t *testing.T) {
	for _, pixel := range []float64{1, 1.0 / 16, 3, 0.37} {
		swings := func(time float64) float64 { return pixel * math.Round(200*math.Sin(1.5*time)) }
		wantFinding(t, logOf(swings), WholePixels, "on a grid of")
	}
	wantFinding(t, logOf(func(time float64) float64 { return math.Floor(50 * time) }), Unknown, "a pixel at a time")
}

func TestTheFiguresAreThoseWorkedOutByHand(t *testing.T) {
	var got map[string]any
	harness.OK(t, json.Unmarshal(harness.Must(json.Marshal(Diagnose(logOf(unblended)))), &got))
	// Five frames in six move 3.33 ms too far, and the sixth 16.67 ms too little.
	for name, want := range map[string]float64{"physics_hz": 50, "frame_hz": 60, "judder_ms": 7.45} {
		if figure, _ := got[name].(float64); math.Abs(figure/want-1) > 0.02 {
			t.Errorf("%s is %v", name, got[name])
		}
	}
	if text := string(harness.Must(json.Marshal(Diagnose(logOf(glide))))); !strings.Contains(text,
		`"physics_hz":null`) {
		t.Errorf("a smooth game gives %s", text)
	}
}

func TestACapturesJudderIsTheTraces(t *testing.T) {
	const frames = "16ms,17ms,16ms,50ms,16ms,18ms,15ms,17ms"
	plan := harness.Setup("smoothing=interpolate physics=1000 for:100s frame-times=" + frames)
	want := harness.Must(harness.Summarize(plan))[0].Figures[meter.JudderTime]
	var lengths []time.Duration
	for range 600 {
		lengths = append(lengths, plan.Shared().Settings().Chain().Lengths...)
	}
	f := FromFrames(lengths)
	if math.Abs(milli(f.Judder)-want) > 0.05 || f.Verdict != Unknown || !strings.Contains(f.Text(), "600 frames took") {
		t.Errorf("the trace has %.2f ms, and the diagnosis:\n%s", want, f.Text())
	}
}

func TestEveryLessonThatIsNamedExists(t *testing.T) {
	named := map[string]bool{}
	for _, row := range engineTruth() {
		named[Diagnose(engineLog(row[0])).Lesson] = true
	}
	delete(named, "")
	for name := range named {
		harness.Must(harness.Library().Lesson(name))
	}
	if len(named) != 7 {
		t.Errorf("the lessons are %v", named)
	}
}

// watch returns how far each lane's ball went in each frame, in the log's own units.
func watch(log *capture.Log) (ways [2][]float64) {
	plan := harness.Must(Watch(log))
	plan.Duration = plan.NaturalDuration()
	var last [2]world.Vec
	note := func(frame *lab.Frame, _ uint64) {
		way := plan.Scene.Across(last[frame.Lane], frame.Drawn.Position)
		ways[frame.Lane] = append(ways[frame.Lane], way.X*plan.Scene.Footage.Unit)
		last[frame.Lane] = frame.Drawn.Position
	}
	harness.Must(0, harness.Must(lab.Start(plan, lab.Options{OnFrame: note})).Finish(nil))
	return ways
}

func TestWatchingShowsTheLogsOwnPositionsBesideEvenOnes(t *testing.T) {
	log := logOf(unblended)
	ways := watch(log)
	for i := 2; i < len(log.Frames)-2; i++ {
		from, to := log.Frames[i], log.Frames[i+1]
		if own := to.Position.X - from.Position.X; math.Abs(ways[0][i]-own) > 1e-6 {
			t.Fatalf("frame %d went %g, and is shown to go %g", i+1, own, ways[0][i])
		}
		if right := glide(to.Time - from.Time); math.Abs(ways[1][i]/right-1) > 0.02 {
			t.Fatalf("in frame %d a right loop goes %g, and not %g", i+1, right, ways[1][i])
		}
	}
}

func TestNoLogBreaksTheDiagnosisOrTheWatching(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	pick := func(values ...float64) float64 { return values[dice.IntN(len(values))] }
	for range 150 {
		log := &capture.Log{HasDelta: dice.IntN(2) == 0, HasTick: dice.IntN(2) == 0}
		length, scale := pick(0.004, 0.016, 0.2), pick(1e-12, 1, 1e15)
		stillness, camera := pick(0, 0.5, 0.99), pick(0, 0, 1)
		var f capture.LogFrame
		for range 90 + dice.IntN(200) {
			f.Time += length * pick(0, 1, 1, 1, 1, 1, 1, 1, 1, pick(1, 1, 30))
			if dice.Float64() > stillness {
				f.Position = f.Position.Add(world.Vec{X: scale * pick(1, 1, -1, dice.Float64()), Y: scale * camera})
				f.CameraX += camera * pick(0, 1)
			}
			log.Frames = append(log.Frames, f)
		}
		if text := Diagnose(log).Text(); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
			t.Fatalf("it says:\n%s", text)
		}
		if _, err := Watch(log); err == nil {
			watch(log)
		}
	}
}
