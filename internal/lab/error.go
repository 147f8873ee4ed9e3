package lab

import (
	"math"

	"fixstep/world"
)

// mostGuesses bounds the frames that wait for one step, which in slow motion can be very many.
const mostGuesses = 4096

// guess measures how wrongly the watched body was drawn. A frame that is ahead
// of the last step has to wait for the next one to be judged.
func (l *lane) guess(frame drawn) {
	switch progress := &l.machine.loop.Progress; {
	case progress.Tick == 0 || l.machine.failure != nil:
	case frame.shown <= progress.Sim:
		l.judge(frame)
	case len(l.guesses) < mostGuesses:
		l.guesses = append(l.guesses, frame)
	}
}

// checkGuesses judges the waiting frames against the step just taken.
func (l *lane) checkGuesses() {
	if l.machine.watched().Respawned {
		l.broken = true // and no guess could have foreseen it
	} else {
		for _, frame := range l.guesses {
			l.judge(frame)
		}
	}
	l.guesses = l.guesses[:0]
}

// judge compares a frame with where the last step's two ends put the body at that instant.
func (l *lane) judge(frame drawn) {
	m, scene := l.machine, l.machine.run.setup.Scene
	truth := m.watched().Interpolate(1 - (m.loop.Sim-frame.shown)/m.loop.LastStep)
	truth.Position = truth.Position.Sub(l.pan(truth.Position, truth.Position))
	offset := scene.Across(truth.Position, frame.pose.Position)
	l.meter.addError(rimDistance(&scene.Bodies[scene.Watch], offset, truth.Angle, frame.pose.Angle) * m.run.pixelsPerMetre)
}

// rimDistance returns the farthest that a point on a body's rim moves when the
// body shifts by offset and turns from one angle to another.
func rimDistance(body *world.Body, offset world.Vec, from, to float64) float64 {
	if body.Vertices == nil {
		return offset.Length() + 2*body.Radius*math.Abs(math.Sin((to-from)/2))
	}
	var farthest float64
	for _, vertex := range body.Vertices {
		farthest = max(farthest, offset.Add(vertex.Rotate(to)).Sub(vertex.Rotate(from)).Length())
	}
	return farthest
}
