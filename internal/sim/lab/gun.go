package lab

import (
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// BulletTime is how long a bullet flies, so a picture has as many as are fired in a second.
const BulletTime = time.Second

// Bullet is a shot that the watched body fired.
type Bullet struct {
	At   time.Duration
	From world.Vec
}

// gun is game code that counts a cooldown once a frame.
type gun struct {
	timer    time.Duration
	hasFired bool     // in the latest frame
	bullets  []Bullet // those that the history may still show, oldest first
}

// update takes a frame's time as the loop gets it.
func (g *gun) update(delta time.Duration, s *setup.Settings, muzzle Bullet) {
	g.hasFired = false
	if s.Cooldown == 0 {
		g.timer = 0
		return
	}
	g.timer += time.Duration(float64(min(delta, s.LongestFrame())) * s.TimeScale.Float())
	if g.timer < s.Cooldown {
		return
	}
	g.timer -= s.Cooldown
	if s.DropsCooldownRest {
		g.timer = 0
	}
	g.hasFired = true
	g.bullets = append(g.bullets, muzzle)
	for muzzle.At-g.bullets[0].At > historySpan+BulletTime {
		g.bullets = g.bullets[1:]
	}
}
