package setup

import (
	"math"

	"fixstep/world"
)

// Scene is a world's description, with all that a scene file says around it.
type Scene struct {
	world.Scene
	Name, Title, About string
	Source             string // the file's text, which recordings carry along
	Watch              int    // the body that is traced, trailed and steered
	BodyLooks          []Look
	WallLooks          []Look
	Measure            Measure
	Craft              *Craft
	Footage            *Footage    // nil unless it is a real game's log
	Show               *world.Rect // what is drawn, if not the view
	Nozzle             world.Vec   // where the fountain starts
	Settings           Values
	Lanes              []Values
}

// Look is how a body or wall is drawn.
type Look struct {
	Color    uint32 // 0xRRGGBB
	HasColor bool
	Pad      bool // a wall that the craft should land on
}

// Measure is a figure that a scene asks for.
type Measure string

// The measures.
const (
	MeasureDepth      Measure = "depth"
	MeasureTunnelling Measure = "tunnelling"
	MeasureApex       Measure = "apex"
	MeasureDistance   Measure = "distance"
	MeasureHeight     Measure = "height"
	MeasureEnergy     Measure = "energy"
)

// Craft makes the watched body flyable.
type Craft struct {
	Thrust float64     // acceleration at full stick
	Course []world.Vec // the points that it visits while nobody steers
}

// Shown returns the part of the world that is drawn.
func (s *Scene) Shown() world.Rect {
	if s.Show != nil {
		return *s.Show
	}
	return s.View
}

// Across returns the shortest way from a to b, which may cross a wrapping edge.
func (s *Scene) Across(a, b world.Vec) world.Vec {
	way := b.Sub(a)
	if s.Wrap {
		width := s.View.Size().X
		way.X -= width * math.Round(way.X/width)
	}
	return way
}

// ExactApex returns how high the watched body's launch would take it with no steps at all.
func (s *Scene) ExactApex() float64 {
	up := s.Bodies[s.Watch].Start.Velocity.Y
	if s.Gravity.Y >= 0 || up <= 0 {
		return math.NaN()
	}
	return up * up / (-2 * s.Gravity.Y)
}
