// Package view is what the parts of the screen share: all that they may know of a run, which they only read,
// and the surface and theme that they draw with.
package view

import (
	"math/bits"
	"strconv"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/internal/term/keys"
)

// View is a run as it stood at one instant, and how the user is looking at it.
// The run must keep a history.
type View struct {
	Scene   *setup.Scene
	Lanes   []lab.LaneView
	Instant time.Duration
	Present bool // it shows the run's latest frame, and no other is under way
	Paused  bool

	Zoom   int   // the one lane that is shown, from 1; 0 for all
	Walk   *Walk // the debugger's place in a frame, if it has one
	Secret Secrecy
	Keys   keys.Map
}

// Secrecy is what an activity keeps from the user.
type Secrecy struct{ Settings, Rates, Figures bool }

// Focus returns the lane that the accumulator and the panels speak of.
func (v *View) Focus() *lab.LaneView {
	switch {
	case v.Zoom > 0:
		return &v.Lanes[v.Zoom-1]
	case len(v.Lanes) == 3 && v.Lanes[1].Machine == v.Lanes[0].Machine:
		return &v.Lanes[1] // of the three that open, the one that interpolates
	}
	return &v.Lanes[len(v.Lanes)-1]
}

// Machines returns the first lane of each machine.
func (v *View) Machines() []*lab.LaneView {
	var machines []*lab.LaneView
	for i := range v.Lanes {
		if v.Lanes[i].Machine == len(machines) {
			machines = append(machines, &v.Lanes[i])
		}
	}
	return machines
}

// MachineCount returns how many worlds the lanes look at.
func (v *View) MachineCount() int {
	count := 0
	for i := range v.Lanes {
		count = max(count, v.Lanes[i].Machine+1)
	}
	return count
}

// EachLaneSets reports whether no lane follows the shared value of a setting.
func (v *View) EachLaneSets(name setup.Name) bool {
	for i := range v.Lanes {
		if !v.Lanes[i].Own.Has(name) {
			return false
		}
	}
	return true
}

// UsesAlpha reports whether any lane draws between or beyond its steps. If none does, alpha is not mentioned.
func (v *View) UsesAlpha() bool {
	for i := range v.Lanes {
		if lane := &v.Lanes[i]; lane.Loop.HasAlpha && lane.Settings.Smoothing != setup.NoSmoothing {
			return true
		}
	}
	return false
}

// IsAboutPacing reports whether a lane's frames may wait for the display for more or less than one refresh.
func IsAboutPacing(lane lab.LaneView) bool {
	s := lane.Settings
	mayMiss := s.LimitInForce() > 0 || s.DrawCost.High.Seconds() > s.Display.Seconds()
	isHeldUp := lane.Source == timing.Synced && mayMiss
	return isHeldUp || lane.Source == timing.Queued || lane.Source == timing.Adaptive
}

// Label returns a lane's name, unless that would give a secret away.
func (v *View) Label(lane *lab.LaneView) string {
	if v.Secret.Settings {
		return "lane " + strconv.Itoa(lane.Lane+1)
	}
	return lane.Label
}

// Ink returns a lane's colour. A way of smoothing has the same one on every
// screen, as long as that tells the lanes apart.
func (v *View) Ink(lane *lab.LaneView, theme *Theme) cells.RGB {
	var hues uint
	for i := range v.Lanes {
		hues |= 1 << v.Lanes[i].Smoothing.Hue
	}
	if allDiffer := bits.OnesCount(hues) == len(v.Lanes); allDiffer && !v.Secret.Settings {
		return theme.Lanes[lane.Smoothing.Hue]
	}
	return theme.Lanes[lane.Lane]
}
