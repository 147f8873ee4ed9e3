package setup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fixstep/internal/words"
)

// domain is the values that a setting takes, and where they go.
type domain struct {
	Allowed string
	Ladder  []string // what the arrow keys step through, and completion offers
	Cyclic  bool     // the ladder is the whole choice, and has no ends
	parse   func(text string, open OpenCapture) (Value, error)
}

// field ties a parser to a field of Settings.
func field[T any](allowed, ladder string, parse parser[T], place func(*Settings) *T) domain {
	parseValue := func(text string, _ OpenCapture) (Value, error) {
		value, tidy, err := parse(text)
		apply := func(s *Settings) { *place(s) = value }
		return Value{Text: tidy, apply: apply}, err
	}
	return domain{Allowed: allowed, Ladder: strings.Fields(ladder), parse: parseValue}
}

// synonyms are what people type for our words.
var synonyms = map[string][]string{
	"on":        {"true", "yes", "1"},
	"off":       {"false", "no", "0", "none"},
	"none":      {"off", "false"},
	"truecolor": {"24bit", "truecolour"},
	"s":         {"sec", "second", "seconds"},
	"ms":        {"millisecond", "milliseconds"},
	"us":        {"µs", "μs", "microsecond", "microseconds"},
	"ns":        {"nanosecond", "nanoseconds"},
}

// means reports whether typed text is a way to say one of our words.
func means(text, word string) bool {
	text = words.Key(text)
	return text == word || text == strings.ReplaceAll(word, "-", "") || slices.Contains(synonyms[word], text)
}

// oneOf is a choice among names, which stand for the given values in order.
func oneOf[T any](names string, value func(index int) T, place func(*Settings) *T) domain {
	list := strings.Fields(names)
	parse := func(text string) (T, string, error) {
		index := slices.IndexFunc(list, func(name string) bool { return means(text, name) })
		if index < 0 {
			return value(0), "", errValue
		}
		return value(index), list[index], nil
	}
	d := field(words.List(list), names, parse, place)
	d.Cyclic = true
	return d
}

// choice is a choice among names, which stand for 0, 1, 2 and so on.
func choice[T ~int | ~uint8](names string, place func(*Settings) *T) domain {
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

// nameOrPath leaves a path as it is, since any character may be in a file's name.
func nameOrPath(text string) (string, string, error) {
	name, tidy, err := freeText(4096)(text)
	if isPath := strings.ContainsAny(name, `./\`); isPath {
		name = strings.TrimSpace(text)
	}
	return name, tidy, err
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
