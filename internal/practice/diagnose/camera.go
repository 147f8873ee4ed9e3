package diagnose

import (
	"math"
	"math/cmplx"
	"slices"

	"fixstep/internal/files/capture"
	"fixstep/world"
)

// If the camera moves in steps and the object in frames, or the other way round, the object shakes on the screen.

func blameCamera(log *capture.Log, m *motion) *Finding {
	cameraMoves := slices.ContainsFunc(log.Frames, func(f capture.LogFrame) bool {
		return f.CameraX != log.Frames[0].CameraX
	})
	if cameraMoves {
		return compareWithCamera(log, m)
	}
	if !m.shakesOnTheSpot() {
		return nil
	}
	beat, strength := m.strongestBeat()
	if strength < 0.25 || !m.hasTwoKindsOfMove() {
		return cannotTell("The object shakes on the spot, as it does when a camera follows it.", logCamera)
	}
	return cameraFinding().note("On the screen the object goes nowhere, but shakes about %.0f times a second: "+
		"one way in frames with fewer steps, and back in those with more.", beat)
}

// compareWithCamera examines the camera's motion as it would any object's.
func compareWithCamera(log *capture.Log, object *motion) *Finding {
	camera := newMotion(log, each(log.Frames, func(f capture.LogFrame) world.Vec { return world.Vec{X: f.CameraX} }))
	ofCamera, ofObject := camera.examine(), object.examine()
	stepped, other := ofCamera, object
	sentence := "The object moves in every frame, but the camera only in whole steps."
	if ofObject.Verdict == NoBlend {
		stepped, other = ofObject, camera
		sentence = "The camera moves in every frame, but the object only in whole steps."
	}
	justOneSteps := (ofCamera.Verdict == NoBlend) != (ofObject.Verdict == NoBlend)
	if !justOneSteps || len(other.windows) == 0 {
		return ofObject
	}
	if onOneClock := other.costIn(other.windows, stepped.instants) < other.clock.cost; onOneClock {
		return ofObject
	}
	f := cameraFinding().note("%s", sentence).note("%s", stepped.Evidence[0])
	f.PhysicsHz = stepped.PhysicsHz
	f.Judder = object.judder(stepped.instants)
	return f
}

func cameraFinding() *Finding {
	f := newFinding(Camera, "its camera is on another clock",
		"Your game moves its camera on another clock than the object, so the object shakes against the screen.")
	f.Advice = "Blend the object, and then move the camera once a frame, toward where the object is drawn."
	f.Cure = `drawn = lerp(previous, current, alpha)
camera = follow(camera, drawn, frame)   # and not in the step
draw(drawn - camera)`
	f.Lesson = "teleports"
	return f
}

// alongMainAxis returns each move's way along the axis that has the most motion.
func (m *motion) alongMainAxis() []float64 {
	xs := each(m.moves, func(mv move) float64 { return mv.way.X })
	ys := each(m.moves, func(mv move) float64 { return mv.way.Y })
	if mean(each(ys, math.Abs)) > mean(each(xs, math.Abs)) {
		return ys
	}
	return xs
}

// shakesOnTheSpot reports whether the object goes a long way and gets nowhere, and often turns round.
func (m *motion) shakesOnTheSpot() bool {
	const span, mostProgress, fewestTurns = 0.5, 0.15, 6 // seconds; of the way; in a second
	ways := m.alongMainAxis()
	var progress []float64
	for part := range slices.Chunk(ways, max(int(span/m.period), 2)) {
		if way := mean(each(part, math.Abs)); way > 0 {
			progress = append(progress, math.Abs(mean(part))/way)
		}
	}
	turns := 0.0
	for i := 1; i < len(ways); i++ {
		if ways[i]*ways[i-1] < 0 {
			turns++
		}
	}
	return median(progress) < mostProgress && turns/m.times[len(m.times)-1] > fewestTurns
}

// strongestBeat returns how often the shaking repeats, and the share of it that keeps that time.
func (m *motion) strongestBeat() (beat, strength float64) {
	ways := m.alongMainAxis()
	limit := percentile(each(ways, math.Abs), 95) // a stall's leap must not drown the rest
	squares := 0.0
	for i := range ways {
		ways[i] = min(max(ways[i], -limit), limit)
		squares += ways[i] * ways[i]
	}
	for _, rate := range usualRates {
		power := 0.0
		for _, s := range m.stretches() {
			var sum complex128
			for i := s.first; i < s.end-1; i++ {
				sum += cmplx.Rect(ways[i], 2*math.Pi*rate*m.times[i+1])
			}
			power += 2 * math.Pow(cmplx.Abs(sum), 2) / float64(s.end-s.first) / squares
		}
		if power > strength {
			frames := 1 / m.period
			beat, strength = math.Abs(rate-frames*math.Round(rate/frames)), power // frames see only the difference
		}
	}
	return beat, strength
}

// hasTwoKindsOfMove tells the sawtooth of a camera from an object that is meant to vibrate.
func (m *motion) hasTwoKindsOfMove() bool {
	all := m.alongMainAxis()
	ways := each(those(m.moves, func(mv move) bool { return mv.isOrdinary }), func(mv move) float64 {
		return all[mv.index]
	})
	low := those(ways, func(way float64) bool { return way < 0 })
	high := those(ways, func(way float64) bool { return way > 0 })
	return max(spread(low), spread(high)) < 0.15*(median(high)-median(low))
}
