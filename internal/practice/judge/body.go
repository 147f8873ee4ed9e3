package judge

import (
	"math"

	"fixstep/world"
)

// The body of a trial moves by formulas. So the x that a program draws tells which instant it is showing.
const (
	bodySpeed = 3.0   // along x, in metres a second
	bodySpin  = 5.0   // in radians a second
	leap      = 100.0 // along x, in metres, once a second in a trial with teleports
)

func (t *trial) bodyAt(simulated float64) world.State {
	var body world.State
	body.Position = world.Vec{X: bodySpeed*simulated + leap*t.leapsBy(simulated), Y: math.Sin(simulated)}
	body.Velocity = world.Vec{X: bodySpeed, Y: math.Cos(simulated)}
	body.Angle = wrap(bodySpin * simulated)
	body.Spin = bodySpin
	return body
}

func (t *trial) leapsBy(simulated float64) float64 {
	if !t.teleports {
		return 0
	}
	return math.Floor(simulated)
}

// wrap brings an angle to between -π and π.
func wrap(angle float64) float64 { return math.Remainder(angle, 2*math.Pi) }
