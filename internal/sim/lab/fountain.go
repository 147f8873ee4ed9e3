package lab

import (
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
)

// fountain is a spray of particles, with a loop of its own on the machine's frames.
type fountain struct {
	loop  *timing.GameLoop
	spray *spray
}

// fountainSnapshot is what a lane may know of a fountain. With no particles, spray is nil.
type fountainSnapshot struct {
	spray    *spray
	progress timing.Progress
	hasAlpha bool
}

// configureFountain returns the fountain that the settings ask for, or nil for
// none. An old one goes on, with new particles if their number has changed.
func configureFountain(old *fountain, scene *setup.Scene, s *setup.Settings) *fountain {
	if s.Particles == 0 {
		return nil
	}
	loopSettings := timing.ParticleSettings(s)
	if old == nil {
		return &fountain{loop: timing.NewParticleLoop(loopSettings), spray: newSpray(scene, s)}
	}
	old.loop.Configure(loopSettings)
	if int64(len(old.spray.particles)) != s.Particles {
		old.spray = newSpray(scene, s)
	}
	return old
}

// takeStep takes the frame's next step, and reports whether there was one.
func (f *fountain) takeStep() bool {
	dt, ok := f.loop.Next()
	if ok {
		f.spray.step(float32(dt))
		f.loop.RecordStep(dt)
	}
	return ok
}

func (f *fountain) snapshot() fountainSnapshot {
	return fountainSnapshot{spray: f.spray, progress: f.loop.Progress, hasAlpha: f.loop.Description().HasAlpha}
}
