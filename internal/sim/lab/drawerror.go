package lab

import (
	"math"

	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// mostQueued bounds the frames that wait for one step, which in slow motion can be very many.
const mostQueued = 4096

// errorSample is the watched body on screen, and the simulated instant that this claims to be.
type errorSample struct {
	pose      world.Pose
	shown     float64
	chasePan  world.Vec  // a chasing camera trails on purpose, so the truth is seen through it too
	unsnapped *unsnapped // where to note the true pose too, if anywhere
}

// queueErrorSample measures how wrongly a frame drew the watched body. A frame
// that is ahead of the last step has to wait for the next one.
func (l *lane) queueErrorSample(frame *Frame, s *snapshot) {
	if s.Tick == 0 || s.failed {
		return
	}
	sample := errorSample{pose: frame.onScreen(), shown: frame.Shown, unsnapped: frame.unsnapped}
	if l.settings.Camera == setup.ChaseCamera {
		sample.chasePan = frame.Pan
	}
	if l.settings.Snap {
		sample.pose.Position = snap(l.scene, sample.pose.Position, l.pixelsPerMetre)
	}
	switch {
	case frame.Shown <= s.Sim:
		l.measureError(&sample, &bodyStep{motion: frame.Watched, end: s.Sim, length: s.LastStep})
	case len(l.queued) < mostQueued:
		l.queued = append(l.queued, sample)
	}
}

// measureQueuedErrors holds the waiting frames against the step that came after them.
// They are discarded if something came between that no frame could have foreseen.
func (l *lane) measureQueuedErrors(news *machineNews) {
	if news.firstStepKnown && news.restart == nil {
		for i := range l.queued {
			l.measureError(&l.queued[i], &news.firstStep)
		}
	}
	if news.stepped || news.reset || news.restart != nil {
		l.queued = l.queued[:0]
	}
}

// measureError compares a frame with where a step's two ends put the body at that instant.
func (l *lane) measureError(sample *errorSample, step *bodyStep) {
	alpha := 1 - (step.end-sample.shown)/step.length
	truth := step.motion.Interpolate(alpha)
	truth.Position = truth.Position.Sub(l.pan(truth.Position, truth.Position)).Sub(sample.chasePan)
	l.meter.AddError(rimDistance(l.scene, truth, sample.pose))
	if sample.unsnapped != nil {
		sample.unsnapped.truth = truth
		sample.unsnapped.truthKnown = true
	}
}

// rimDistance returns the farthest that a point on the watched body's rim is moved from one pose to another.
func rimDistance(scene *setup.Scene, from, to world.Pose) float64 {
	body := &scene.Bodies[scene.Watch]
	offset := scene.Across(from.Position, to.Position)
	if body.Vertices == nil {
		chord := 2 * body.Radius * math.Abs(math.Sin((to.Angle-from.Angle)/2))
		return offset.Length() + chord
	}
	var farthest float64
	for _, vertex := range body.Vertices {
		moved := offset.Add(vertex.Rotate(to.Angle)).Sub(vertex.Rotate(from.Angle))
		farthest = max(farthest, moved.Length())
	}
	return farthest
}
