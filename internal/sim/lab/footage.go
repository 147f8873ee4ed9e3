package lab

import (
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// showFootage puts a logged position in the place of the simulated one. The footage repeats, as its frame times do.
func (l *lane) showFootage(frame *Frame, footage *setup.Footage) {
	shots := footage.Lanes[l.index]
	shot := shots[frame.Number%int64(len(shots))]
	frame.Drawn = world.Pose{Position: shot.Position}
	frame.Shown = shot.Shown
	l.jumped = shot.Jumps
	if startsAgain := frame.Number%int64(len(shots)) == 0; startsAgain {
		l.meter.Restart(meter.Counts{}, frame.Tick+1)
	}
}
