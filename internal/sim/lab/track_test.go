package lab

import (
	"testing"

	"fixstep/world"
)

func TestATrackKnowsNoPlaceAcrossAJump(t *testing.T) {
	var track track
	track.add(&world.Motion{}, 1)
	track.add(&world.Motion{Respawned: true}, 2)
	if position, known := track.at(1.5); known {
		t.Errorf("half way through the jump it is at %v", position)
	}
}

func TestATrackNeverGoesBackInTime(t *testing.T) {
	var track track
	track.add(&world.Motion{}, 2)
	track.add(&world.Motion{}, 1)
	if got := track.latest().clock; got != 2 {
		t.Errorf("it ends at %g s", got)
	}
}
