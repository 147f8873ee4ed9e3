package control

import (
	"testing"

	"fixstep/internal/sim/setup"
	"fixstep/world"
)

func TestAThrowInAHugeSceneStaysWithinWhatARecordingCanHold(t *testing.T) {
	var scene setup.Scene
	scene.View.Max = world.Vec{X: 4e6, Y: 4e6}
	hand := pointer{heading: world.Vec{X: 1}}
	if speed := hand.throw(&scene).Vec.Length(); speed != setup.Farthest {
		t.Errorf("it is thrown at %g m/s", speed)
	}
}
