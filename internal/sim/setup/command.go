package setup

import (
	"fmt"
	"time"

	"fixstep/world"
)

// Verb says what a command does.
type Verb string

// The verbs. All but Set are typed by these names.
const (
	Set     Verb = "set"
	Jump    Verb = "jump"
	Stall   Verb = "stall"
	Reset   Verb = "reset"
	Thrust  Verb = "thrust"
	Left    Verb = "left"
	Right   Verb = "right"
	Stick   Verb = "stick"
	Hold    Verb = "hold"
	Release Verb = "release"
	Throw   Verb = "throw"
	Drop    Verb = "drop"
	// StepLength ties a change of dt to a tick. It appears only in recordings.
	StepLength Verb = "step-length"
	// StepThrust is the thrust that frames added for one step. It too appears only in recordings.
	StepThrust Verb = "step-thrust"
)

// Action is a row of the table of commands that are not settings.
type Action struct {
	Verb    Verb
	Takes   string // the form of its value, if it has one
	Meaning string
}

// Actions lists what the prompt and --at take besides settings.
var Actions = []Action{
	{Jump, "", "A press. Each step that sees it adds 5 m/s upward to the watched body."},
	{Stall, "500ms", "The next frame's work takes so much longer."},
	{Reset, "", "Bodies return to their start. The clock, the settings and the schedule go on."},
	{Thrust, "", "A short burst of the craft's engine."},
	{Left, "", "Tilt the craft to the left for a moment."},
	{Right, "", "Tilt the craft to the right for a moment."},
	{Stick, "TILT THRUST", "Hold the stick at a tilt from -1 to 1 and a thrust from 0 to 1."},
	{Hold, "BODY X Y", "Pull a body, counted from 1, toward a point."},
	{Release, "", "Let go of the held body."},
	{Throw, "VX VY", "Let go of the held body, and add this velocity."},
	{Drop, "X Y", "Add a body at a point."},
}

// Command is a change to a run, in world units. There is no other way to change one.
type Command struct {
	Verb    Verb
	Value   Value         // for Set
	Length  time.Duration // for Stall
	Body    int           // for Hold
	Vec     world.Vec     // for Stick, Hold, Throw and Drop
	Seconds float64       // for StepLength
	Thrust  float64       // for StepThrust: 1 is a full stick
}

// Timed is a command with a time on the virtual clock.
type Timed struct {
	At time.Duration
	Command
}

// Change is the command that sets a value.
func Change(value Value) Command { return Command{Verb: Set, Value: value} }

// Sets reports whether the command changes the setting with this name.
func (c Command) Sets(name Name) bool { return c.Verb == Set && c.Value.Setting.Name == name }

// OnlyChangesTheLook reports whether the command leaves frames and worlds as they are.
func (c Command) OnlyChangesTheLook() bool {
	return c.Verb == Set && (c.Value.Setting.Scope == Drawing || c.Value.Setting.Scope == Viewer)
}

// String returns the command as ParseCommand reads it, to the last bit.
func (c Command) String() string {
	switch c.Verb {
	case Set:
		return c.Value.String()
	case Stall:
		return "stall=" + c.Length.String()
	case Hold:
		return fmt.Sprintf("hold=%d %v %v", c.Body+1, c.Vec.X, c.Vec.Y)
	case Stick, Throw, Drop:
		return fmt.Sprintf("%s=%v %v", c.Verb, c.Vec.X, c.Vec.Y)
	case StepLength:
		return fmt.Sprintf("%s=%v", c.Verb, c.Seconds)
	case StepThrust:
		return fmt.Sprintf("%s=%v", c.Verb, c.Thrust)
	default:
		return string(c.Verb)
	}
}

// String returns the form of an --at flag.
func (t Timed) String() string { return t.At.String() + ":" + t.Command.String() }
