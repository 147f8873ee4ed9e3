package lab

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
	SceneName     Name = "scene"
	PhysicsName   Name = "physics"
	DisplayName   Name = "display"
	SmoothingName Name = "smoothing"
	LabelName     Name = "label"
	CaptureName   Name = "frame-times"
	SwapChainName Name = "swap-chain"
	SeedName      Name = "seed"
	ClockName     Name = "clock"
	ViewSpeedName Name = "view-speed"
	ThemeName     Name = "theme"
	ColorsName    Name = "colors"
	TrailName     Name = "trail"
	GhostsName    Name = "ghosts"
	orderName     Name = "integrator"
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
	// idle says why the setting has no effect, or nothing if it has one.
	idle func(*Settings, *Scene) string
}

// domain is the values that a setting takes, and where they go.
type domain struct {
	Allowed string
	Ladder  []string // what the arrow keys step through, and completion offers
	Cyclic  bool     // the ladder is the whole choice, and has no ends
	parse   func(text string, open OpenCapture) (Value, error)
}

// field ties a parser to a field of Settings.
func field[T any](allowed, ladder string, parse parser[T], place func(*Settings) *T) domain {
	return domain{Allowed: allowed, Ladder: strings.Fields(ladder), parse: func(text string, _ OpenCapture) (Value, error) {
		value, tidy, err := parse(text)
		return Value{Text: tidy, apply: func(s *Settings) { *place(s) = value }}, err
	}}
}

// synonyms are what people type for our words.
var synonyms = map[string][]string{
	"on":        {"true", "yes", "1"},
	"off":       {"false", "no", "0", "none"},
	"none":      {"off", "false"},
	"truecolor": {"24bit", "truecolour"},
}

func means(text, word string) bool {
	text = words.Key(text)
	return text == word || text == strings.ReplaceAll(word, "-", "") || slices.Contains(synonyms[word], text)
}

// oneOf is a choice among names, which stand for the given values in order.
func oneOf[T any](names string, value func(index int) T, place func(*Settings) *T) domain {
	list := strings.Fields(names)
	d := field(words.List(list), names, func(text string) (T, string, error) {
		index := slices.IndexFunc(list, func(name string) bool { return means(text, name) })
		if index < 0 {
			return value(0), "", errValue
		}
		return value(index), list[index], nil
	}, place)
	d.Cyclic = true
	return d
}

func choice[T ~int](names string, place func(*Settings) *T) domain {
	return oneOf(names, func(index int) T { return T(index) }, place)
}

// either is a choice of two names: the first for false, the second for true.
func either(names string, place func(*Settings) *bool) domain {
	return oneOf(names, func(index int) bool { return index == 1 }, place)
}

// orOff also accepts the word "off", which stands for the given value.
func orOff[T any](off T, parse parser[T]) parser[T] {
	return func(text string) (T, string, error) {
		if key := words.Key(text); key == "off" || key == "none" || key == "false" {
			return off, "off", nil
		}
		return parse(text)
	}
}

func freeText(most int) parser[string] {
	return func(text string) (string, string, error) {
		text = strings.TrimSpace(words.Plain(text))
		if text == "" || len([]rune(text)) > most {
			return "", "", errValue
		}
		return text, text, nil
	}
}

// refusal words a parser's error for the user: what was found, and what is allowed.
func refusal(text string, err error, allowed string) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errValue):
		return fmt.Errorf("found %s; allowed: %s", words.Quote(text), allowed)
	}
	return fmt.Errorf("found %s, but %w; allowed: %s", words.Quote(text), err, allowed)
}

// Parse reads a value for the setting. "auto" gives the value that removes the
// user's own. open loads a capture file; if it is nil, files are refused.
func (s *Setting) Parse(text string, open OpenCapture) (Value, error) {
	if words.Key(text) == "auto" {
		return Value{Setting: s, Text: "auto"}, nil
	}
	value, err := s.parse(text, open)
	value.Setting = s
	var inFile fileError
	switch {
	case errors.As(err, &inFile):
		return Value{}, inFile.error
	case err != nil && s.Cyclic:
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
	return nil, fmt.Errorf("unknown setting %s%s; `fixstep list settings` names them all", words.Quote(name), words.Hint(name, names))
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
