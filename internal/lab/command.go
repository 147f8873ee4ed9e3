package lab

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/words"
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
	// stepLengthVerb ties a change of dt to a tick. It appears only in recordings.
	stepLengthVerb Verb = "step-length"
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
	Value   Value         // Set
	Length  time.Duration // Stall
	Body    int           // Hold
	Vec     world.Vec     // Stick, Hold, Throw, Drop
	seconds float64       // stepLengthVerb
}

// Timed is a command with a time on the virtual clock.
type Timed struct {
	At time.Duration
	Command
}

// Change is the command that sets a value.
func Change(value Value) Command { return Command{Verb: Set, Value: value} }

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
	case stepLengthVerb:
		return fmt.Sprintf("%s=%v", c.Verb, c.seconds)
	default:
		return string(c.Verb)
	}
}

// String returns the form of an --at flag.
func (t Timed) String() string { return t.At.String() + ":" + t.Command.String() }

// ParseCommand reads "physics=30", "jump" or "stall=500ms".
func ParseCommand(text string, open OpenCapture) (Command, error) {
	name, argument, hasArgument := strings.Cut(strings.TrimSpace(text), "=")
	if !hasArgument {
		name, argument, hasArgument = strings.Cut(name, " ")
	}
	verb := Verb(words.Key(name))
	if i := slices.IndexFunc(Actions, func(a Action) bool { return a.Verb == verb }); i >= 0 {
		command, err := Actions[i].parse(argument)
		if err != nil {
			return Command{}, fmt.Errorf("%s: %w", verb, err)
		}
		return command, nil
	}
	setting, err := Lookup(name)
	if err != nil {
		return Command{}, unknownCommand(name)
	}
	if !hasArgument {
		return Command{}, fmt.Errorf("%s needs a value; allowed: %s", setting.Name, setting.Allowed)
	}
	value, err := ParseValue(name, argument, open)
	return Change(value), err
}

// CommandNames returns every word that a command can start with.
func CommandNames() []string {
	var names []string
	for _, setting := range Table {
		names = append(names, string(setting.Name))
	}
	for _, action := range Actions {
		names = append(names, string(action.Verb))
	}
	return names
}

func unknownCommand(name string) error {
	return fmt.Errorf("unknown setting or action %s%s; `fixstep list settings` names the settings",
		words.Quote(name), words.Hint(name, CommandNames()))
}

func (a Action) parse(argument string) (Command, error) {
	command := Command{Verb: a.Verb}
	if a.Verb == Stall {
		if strings.TrimSpace(argument) == "" {
			argument = a.Takes
		}
		var err error
		command.Length, _, err = duration(0, 24*time.Hour)(argument)
		return command, refusal(argument, err, "a duration up to 24h, such as 500ms")
	}

	fields := strings.FieldsFunc(argument, func(r rune) bool { return r == ' ' || r == ',' })
	numbers := make([]float64, 0, 3)
	for _, field := range fields {
		if number, err := strconv.ParseFloat(field, 64); err == nil && math.Abs(number) <= 1e6 {
			numbers = append(numbers, number)
		}
	}
	switch count := len(strings.Fields(a.Takes)); {
	case count == 0 && len(fields) > 0:
		return command, refusal(argument, errValue, "no value")
	case len(numbers) != count || len(fields) != count:
		return command, refusal(argument, errValue, a.Takes+", as numbers up to a million")
	case count > 0:
		command.Vec = world.Vec{X: numbers[count-2], Y: numbers[count-1]}
	}
	if a.Verb == Hold {
		if command.Body = int(numbers[0]) - 1; command.Body < 0 {
			return command, refusal(argument, errValue, a.Takes+", with bodies counted from 1")
		}
	}
	return command, nil
}

// ParseTimed reads "2s:physics=30".
func ParseTimed(text string, open OpenCapture) (Timed, error) {
	timeText, commandText, found := strings.Cut(text, ":")
	if !found {
		return Timed{}, refusal(text, errValue, "TIME:COMMAND, such as 2s:physics=30 or 1.5:jump")
	}
	at, err := ParseTime(timeText)
	if err != nil {
		return Timed{}, err
	}
	command, err := ParseCommand(commandText, open)
	if err == nil && command.Verb == Set && command.Value.Setting.Name == SceneName {
		err = errors.New("scene starts a new run, so it cannot be scheduled; give it with --scene")
	}
	return Timed{at, command}, err
}
