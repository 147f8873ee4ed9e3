package lab

import (
	"math"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// chaseKeep is the share of its distance that a chasing camera has left after
// a second. At 60 Hz, it goes a tenth of the way in each frame.
var chaseKeep = math.Pow(0.9, 60)

// chase is a camera that eases toward the watched body. The zero value starts on the body.
type chase struct {
	started bool
	body    world.Vec // as it was last drawn
	gap     world.Vec // from the camera to there
}

// see leaves the camera where it is, while the body moves on.
func (c *chase) see(body world.Vec, scene *setup.Scene) {
	if c.started {
		c.gap = c.gap.Add(scene.Across(c.body, body))
	}
	c.started = true
	c.body = body
}

// ease is the camera's own move, once a frame.
func (c *chase) ease(delta time.Duration, decay world.Decay, scene *setup.Scene) {
	c.gap = c.gap.Scale(decay.Factor(chaseKeep, delta.Seconds()))
	width := scene.View.Size().X
	if distance := c.gap.Length(); distance > width { // linear decay can make it grow without end
		c.gap = c.gap.Scale(width / distance)
	}
}

// moveCamera sets the pan of a frame that has been drawn. A redrawn one gives no time to chase in.
func (l *lane) moveCamera(frame *Frame, isNew bool) {
	if l.settings.Camera != setup.ChaseCamera {
		l.chase = chase{}
		frame.Pan = l.pan(frame.Drawn.Position, frame.Watched.To.Position)
		return
	}
	l.chase.see(frame.Drawn.Position, l.scene)
	if isNew {
		l.chase.ease(frame.Delta, l.settings.Decay, l.scene)
	}
	frame.Pan = frame.Drawn.Position.Sub(l.chase.gap).Sub(l.scene.View.Centre())
}

// pan returns how far a camera that does not chase is from the scene's own view,
// given where the watched body is drawn and where the last step left it.
func (l *lane) pan(drawn, stepped world.Vec) world.Vec {
	switch l.settings.Camera {
	case setup.FollowCamera:
		return drawn.Sub(l.scene.View.Centre())
	case setup.LateCamera:
		return stepped.Sub(l.scene.View.Centre())
	default:
		return world.Vec{}
	}
}

// cameraGap returns the distance from the middle of the view to the watched body, or NaN for a fixed camera.
func (l *lane) cameraGap(frame *Frame) float64 {
	if l.settings.Camera == setup.FixedCamera {
		return math.NaN()
	}
	return frame.onScreen().Position.Sub(l.scene.View.Centre()).Length()
}
