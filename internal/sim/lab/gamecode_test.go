package lab_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
)

// wantFigures holds each lane's figure to as many decimals as the wanted text has.
func wantFigures(t *testing.T, summaries []lab.Summary, figure meter.Figure, wanted string) {
	t.Helper()
	for lane, want := range strings.Fields(wanted) {
		_, decimals, _ := strings.Cut(want, ".")
		if got := fmt.Sprintf("%.*f", len(decimals), summaries[lane].Figures[figure]); got != want {
			t.Errorf("%s in %s: got %s, want %s", meter.Table[figure].Column, summaries[lane].Label, got, want)
		}
	}
}

const threeMonitors = " lane:display=30 lane:display=60 lane:display=144 for:10s"

func TestFrictionFollowsTheFrameRate(t *testing.T) {
	for decay, want := range map[string]string{
		"exact": "4.512 4.427 4.378", "constant": "8.854 4.427 1.845", "linear": "4.343 4.343 4.343",
	} {
		wantFigures(t, summarize("scene=puck loop=variable decay="+decay+threeMonitors), meter.FinalX, want)
	}
	wantFigures(t, summarize("scene=puck decay=constant"+threeMonitors), meter.FinalX, "4.427 4.427 4.427")
}

func TestLinearDecayTurnsThePuckRoundAtALongStep(t *testing.T) {
	for dt, turns := range map[string]bool{"434ms": false, "435ms": true} {
		frames := trace(t, "scene=puck decay=linear loop=per-frame for:0.02s dt="+dt)[0]
		if speed := frames[0].Watched.To.Velocity.X; speed < 0 != turns {
			t.Errorf("after a step of %s, the speed is %g", dt, speed)
		}
	}
}

func TestAChasingCameraFollowsTheFrameRate(t *testing.T) {
	for decay, want := range map[string]string{"exact": "1.705 1.800 1.857", "constant": "3.600 1.800 0.750"} {
		summaries := summarize("camera=chase decay=" + decay + threeMonitors) // through seven wraps
		wantFigures(t, summaries, meter.CameraGap, want)
		wantFigures(t, summaries, meter.ErrorPixels, "0.000 0.000 0.000")
	}
	wantFigures(t, summarize("lane:camera=fixed lane:camera=follow for:1s"), meter.CameraGap, "NaN 0.000")
}

func TestAChasingCameraStartsOnTheBodyAndStaysNearIt(t *testing.T) {
	run := runTo(started("scene=puck camera=chase"), time.Second/4)
	gap := run.Summaries()[0].Figures[meter.CameraGap]
	wantFigures(t, give(run, "trail=off").Summaries(), meter.CameraGap, fmt.Sprintf("%.9f", gap))
	wantFigures(t, give(run, "reset").Summaries(), meter.CameraGap, "0.000")
	wantFigures(t, summarize("camera=chase decay=linear display=1 for:300s"), meter.CameraGap, "16.000")
}

func TestAForceAddedInEachFrameFollowsTheFrameRate(t *testing.T) {
	lanes := trace(t, "scene=rocket forces=per-frame lane:forces=per-step lane:display=144 lane:display=20 for:2s")
	gainedInASecond := func(frames []row) float64 {
		return frames[len(frames)-1].Watched.To.Velocity.Y - frames[len(frames)/2-1].Watched.To.Velocity.Y
	}
	for lane, want := range []float64{1, 2.88, 0.4} {
		if got := gainedInASecond(lanes[lane]) / 0.5; math.Abs(got-want) > 1e-9 {
			t.Errorf("lane %d has %g times the thrust, want %g", lane+1, got, want)
		}
	}
}

const fourOrders = " lane:integrator=explicit lane:integrator=position-first lane:integrator=velocity-first " +
	"lane:integrator=leapfrog physics=10 display=10"

func summarizeScene(text, description string) ([]lab.Summary, error) {
	plan := harness.Setup(description)
	plan.Scene = harness.Scene(text)
	return harness.Summarize(plan)
}

const stretchedSpring = `
body = [{ name = "a", shape = "circle", radius = 0.1, position = [11, 0] }]
joint = [{ type = "spring", a = "a", to = [0, 0], length = 10, stiffness = 4 }]`

func TestEachIntegratorGainsItsOwnEnergy(t *testing.T) {
	summaries := harness.Must(summarizeScene(stretchedSpring, "for:10s"+fourOrders))
	wantFigures(t, summaries, meter.EnergyGain, "99.0099 0.1751 -0.1058 0.0173")
}

func TestOnlyLeapfrogJumpsExactly(t *testing.T) {
	wantFigures(t, summarize("scene=jump for:1.3s"+fourOrders), meter.Apex, "1.500000 1.500000 1.000000 1.250000")
	inFlight := summarize("scene=jump for:0.8s" + fourOrders)
	wantFigures(t, inFlight, meter.FinalY, "1.200 1.200 0.400 0.800")
	wantFigures(t, inFlight, meter.EnergyGain, "4.000 4.000 -4.000")
}

func TestEnergyCountsSpin(t *testing.T) {
	const wheel = "drag = 0.5\nbody = [{ shape = 'circle', radius = 2, mass = 3, position = [0, 0], spin = 4 }]"
	// Its 48 J fall to a quarter, as its spin halves.
	wantFigures(t, harness.Must(summarizeScene(wheel, "for:1s physics=10 display=10")), meter.EnergyGain, "-36.000")
}

func TestTheSummarySaysWhenAWorldExploded(t *testing.T) {
	summaries, err := harness.Summarize(harness.Setup("scene=spring lane:physics=11 lane:physics=2 for:60s"))
	at := summaries[1].Figures[meter.Exploded]
	wantFigures(t, summaries, meter.Exploded, "NaN")
	if !strings.Contains(fmt.Sprint(err), fmt.Sprintf("(%.3f s)", at)) {
		t.Errorf("it exploded at %g, with %v", at, err)
	}
}
