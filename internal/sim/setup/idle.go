package setup

import (
	"cmp"
	"math"
)

// Each function here says why a setting has no effect, or nothing if it has one.

func when(holds bool, reason string) string {
	if holds {
		return reason
	}
	return ""
}

func idleUnderCapture(s *Settings, _ *Scene) string {
	return when(s.Capture != nil, "while frame-times gives the frames")
}

func idleWithoutAlpha(s *Settings, _ *Scene) string {
	return when(s.Loop != Fixed, "outside the fixed loop")
}

func idleSmoothing(s *Settings, scene *Scene) string {
	return when(s.Smoothing != NoSmoothing, idleWithoutAlpha(s, scene))
}

func idleDT(s *Settings, _ *Scene) string {
	return when(s.Loop == Variable, "in the variable loop, where a step is as long as its frame")
}

func idlePhysics(s *Settings, scene *Scene) string {
	return cmp.Or(idleDT(s, scene), when(s.Loop != Fixed && s.DT > 0, "outside the fixed loop once dt is set"))
}

func idlePerFrame(s *Settings, _ *Scene) string {
	return when(s.Loop == PerFrame, "in the per-frame loop, which never reads the clock")
}

func idleGuard(s *Settings, scene *Scene) string {
	return cmp.Or(idlePerFrame(s, scene), when(s.Loop == Fixed && s.OwnThread, "on physics' own thread"))
}

func idleMaxSteps(s *Settings, scene *Scene) string {
	oneStep := s.Loop == PerFrame || s.Loop == Variable
	return cmp.Or(when(oneStep, "in a loop that takes one step a frame"), idleGuard(s, scene))
}

func idleBacklog(s *Settings, scene *Scene) string {
	return cmp.Or(idleMaxSteps(s, scene), when(s.MaxSteps == math.MaxInt64, "while max-steps is off"))
}

// idleUnlessClockIsRead allows for a chasing camera, which reads the frame's length under any loop.
func idleUnlessClockIsRead(s *Settings, scene *Scene) string {
	return when(s.Camera != ChaseCamera, idleGuard(s, scene))
}

func idleNoise(s *Settings, scene *Scene) string {
	return cmp.Or(idleUnderCapture(s, scene), idleUnlessClockIsRead(s, scene))
}

func idleTimer(s *Settings, scene *Scene) string {
	return cmp.Or(when(s.Timer == SnapTimer, idleUnderCapture(s, scene)), idleUnlessClockIsRead(s, scene))
}

func idleUptime(s *Settings, scene *Scene) string {
	return cmp.Or(when(s.Timer != Float32Timer, "unless timer=float32"), idleUnlessClockIsRead(s, scene))
}

func idleDecay(s *Settings, scene *Scene) string {
	return when(scene.Drag == 0 && s.Camera != ChaseCamera, "in a scene with no drag, unless camera=chase")
}

func idleCooldownRest(s *Settings, _ *Scene) string {
	return when(s.Cooldown == 0, "while cooldown is off")
}

func idleSleep(s *Settings, scene *Scene) string {
	return cmp.Or(idleUnderCapture(s, scene), when(s.VSync != VSyncOff, "while V-Sync is on"))
}

func idleLimit(s *Settings, scene *Scene) string {
	setAside := s.Limit > 0 && s.LimitInForce() == 0
	return cmp.Or(idleUnderCapture(s, scene), when(setAside, "while V-Sync is on, unless limit-when=always"))
}

func idleLimitWhen(s *Settings, _ *Scene) string { return when(s.Limit == 0, "while limit is off") }

func idleSwapChain(s *Settings, _ *Scene) string {
	return when(s.Capture == nil || s.Capture.Chains[0].Name == "", "without a PresentMon capture in frame-times")
}

func idleFrameUnit(s *Settings, _ *Scene) string {
	if s.Capture == nil || s.Capture.Name == "" {
		return "without a file in frame-times"
	}
	return when(s.Chain().Unitless == nil, "on a file that gives its own unit")
}

func idleWithoutCraft(_ *Settings, scene *Scene) string {
	return when(scene.Craft == nil, "in a scene with no craft to steer")
}

func idleWithoutParticles(s *Settings, _ *Scene) string {
	return when(s.Particles == 0, "while there are no particles")
}
