package setup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fixstep/internal/words"
)

// Name is the name of a setting.
type Name string

// The settings that code outside the table refers to.
const (
	SceneName      Name = "scene"
	PhysicsName    Name = "physics"
	DisplayName    Name = "display"
	SmoothingName  Name = "smoothing"
	LabelName      Name = "label"
	LoopName       Name = "loop"
	IntegratorName Name = "integrator"
	DecayName      Name = "decay"
	ForcesName     Name = "forces"
	FrameTimesName Name = "frame-times"
	SeedName       Name = "seed"
	ClockName      Name = "clock"
	ViewSpeedName  Name = "view-speed"
	ThemeName      Name = "theme"
	ColorsName     Name = "colors"
	TrailName      Name = "trail"
	GhostsName     Name = "ghosts"
	BlurName       Name = "blur"
)

// Scope says how far a setting reaches.
type Scope int

// The scopes, from the narrowest.
const (
	Drawing  Scope = iota // lanes that differ only in these share a world
	Machine               // a lane that names one gets a world of its own
	WholeRun              // never per lane
	Viewer                // never per lane, changes no number, and outlives a run
)

// Setting is one row of the table.
type Setting struct {
	Name    Name
	Group   string
	Scope   Scope
	Default string // "auto" where it depends on something else
	Meaning string
	domain
	// whyIdle says why the setting has no effect, or nothing if it has one.
	whyIdle func(*Settings, *Scene) string
}

// Parse reads a value for the setting. "auto" gives the value that removes the
// user's own. open loads a capture file; if it is nil, files are refused.
func (s *Setting) Parse(text string, open OpenCapture) (Value, error) {
	if words.Key(text) == "auto" {
		return Value{Setting: s, Text: "auto"}, nil
	}
	value, err := s.parse(text, open)
	value.Setting = s
	if inFile, isInFile := errors.AsType[fileError](err); isInFile {
		return Value{}, inFile.error
	}
	if err != nil && s.Cyclic {
		return Value{}, words.Unknown("value", text, s.Ladder)
	}
	return value, refusal(text, err, s.Allowed)
}

// Lookup finds a setting by its name, however that is typed.
func Lookup(name string) (*Setting, error) {
	key := Name(strings.TrimPrefix(words.Key(name), "--"))
	names := make([]Name, len(Table))
	for i, setting := range Table {
		if setting.Name == key {
			return setting, nil
		}
		names[i] = setting.Name
	}
	return nil, fmt.Errorf("unknown setting %s%s; `fixstep list settings` names them all",
		words.Quote(name), words.Hint(name, names))
}

// Named returns a setting whose name is written in the program.
func Named(name Name) *Setting {
	return Table[slices.IndexFunc(Table, func(setting *Setting) bool { return setting.Name == name })]
}

// Must parses a value that is written in the program, and so is known to be good.
func Must(name Name, text string) Value {
	value, err := ParseValue(string(name), text, nil)
	if err != nil {
		panic(err)
	}
	return value
}

// ParseValue reads a setting's name and value.
func ParseValue(name, text string, open OpenCapture) (Value, error) {
	setting, err := Lookup(name)
	if err != nil {
		return Value{}, err
	}
	value, err := setting.Parse(text, open)
	if err != nil {
		return Value{}, fmt.Errorf("%s: %w", setting.Name, err)
	}
	return value, nil
}
