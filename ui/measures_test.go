package ui

import (
	"strings"
	"testing"
	"time"
)

const threeMonitors = " lane:display=30 lane:display=60 lane:display=144"

func TestEachLaneSaysHowFarItsPuckSlid(t *testing.T) {
	u := open("scene=puck loop=variable decay=constant" + threeMonitors).wait(9 * time.Second)
	u.reads(t, "distance 8.85 m", "distance 4.43 m", "distance 1.84 m", "0 m", "9 m")
}

func TestARulerStandsBesideTheRocket(t *testing.T) {
	open("scene=rocket").wait(2*time.Second).reads(t, "height 0.97 m", "3 m", "0 m")
}

func TestEachLaneSaysHowFarItsCameraTrails(t *testing.T) {
	u := open("camera=chase decay=constant" + threeMonitors).wait(4 * time.Second)
	u.reads(t, "camera gap 3.60 m", "camera gap 1.80 m", "camera gap 0.75 m")
}

func TestTheEnergyPlotRisesOnlyWhereEnergyIsGained(t *testing.T) {
	u := open("scene=orbit lane:integrator=explicit lane:integrator=leapfrog").wait(11 * time.Second)
	u.reads(t, "gained 13.3 J", "gained 0.0 J", "≤20J")
	for row := range strings.Lines(u.look()) {
		if top := []rune(row); strings.HasPrefix(row, " energy gain") {
			left, right := string(top[14:44]), string(top[44:74])
			if strings.TrimSpace(left) == "" || strings.TrimSpace(right) != "" {
				t.Errorf("the plot's top row is %q", row)
			}
		}
	}
}

func TestEnergyThatIsLostHasItsSign(t *testing.T) {
	inScene("measure = 'energy'\ndrag = 0.75\nbody = [{ shape = 'circle', radius = 1, position = [0, 0], spin = 4 }]").
		wait(time.Second).reads(t, "gained -3.7 J")
}

func TestTheHeaderGivesNoPhysicsRateThatNoLaneUses(t *testing.T) {
	open("loop=variable").sees(t, "a step a frame", "!physics 8")
	open("lane:loop=variable lane:loop=fixed").sees(t, "physics 8 Hz")
}
