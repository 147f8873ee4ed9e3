package setup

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

// Farthest is the largest number that a typed action may have.
const Farthest = 1e6

// ParseCommand reads "physics=30", "jump" or "stall=500ms".
func ParseCommand(text string, open OpenCapture) (Command, error) {
	return parseCommand(text, open, Farthest)
}

// ParseRecordedCommand is ParseCommand for what a program wrote down. Keys and
// the mouse can reach any point of the view, and so numbers that nobody may type.
func ParseRecordedCommand(text string, open OpenCapture) (Command, error) {
	return parseCommand(text, open, math.MaxFloat64)
}

func parseCommand(text string, open OpenCapture, largest float64) (Command, error) {
	name, argument, hasArgument := strings.Cut(strings.TrimSpace(text), "=")
	if !hasArgument {
		name, argument, hasArgument = strings.Cut(name, " ")
	}
	verb := Verb(words.Key(name))
	if i := slices.IndexFunc(Actions, func(a Action) bool { return a.Verb == verb }); i >= 0 {
		command, err := Actions[i].parse(argument, largest)
		if err != nil {
			return Command{}, fmt.Errorf("%s: %w", verb, err)
		}
		return command, nil
	}
	setting, err := Lookup(name)
	if err != nil {
		return Command{}, fmt.Errorf("unknown setting or action %s%s; `fixstep list settings` names the settings",
			words.Quote(name), words.Hint(name, CommandNames()))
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

func (a Action) parse(argument string, largest float64) (Command, error) {
	if a.Verb == Stall {
		return a.parseStall(argument)
	}
	command := Command{Verb: a.Verb}
	count := len(strings.Fields(a.Takes))
	numbers, ok := parseNumbers(argument, largest)
	switch {
	case count == 0 && ok && len(numbers) == 0:
		return command, nil
	case count == 0:
		return command, refusal(argument, errValue, "no value")
	case !ok || len(numbers) != count:
		return command, refusal(argument, errValue, a.Takes+", as numbers up to a million")
	}
	command.Vec = world.Vec{X: numbers[count-2], Y: numbers[count-1]}
	if a.Verb != Hold {
		return command, nil
	}
	if numbers[0] < 1 || numbers[0] > Farthest {
		return command, refusal(argument, errValue, a.Takes+", with bodies counted from 1")
	}
	command.Body = int(numbers[0]) - 1
	return command, nil
}

func (a Action) parseStall(argument string) (Command, error) {
	if strings.TrimSpace(argument) == "" {
		argument = a.Takes
	}
	length, _, err := duration(0, 24*time.Hour)(argument)
	return Command{Verb: Stall, Length: length}, refusal(argument, err, "a duration up to 24h, such as 500ms")
}

// parseNumbers reads a list with spaces or commas between the numbers.
func parseNumbers(text string, largest float64) (numbers []float64, ok bool) {
	isGap := func(r rune) bool { return r == ' ' || r == ',' }
	for field := range strings.FieldsFuncSeq(text, isGap) {
		number, err := strconv.ParseFloat(field, 64)
		if err != nil || math.IsNaN(number) || math.Abs(number) > largest {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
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
	if err != nil {
		return Timed{}, err
	}
	if command.Sets(SceneName) {
		return Timed{}, errors.New("scene starts a new run, so it cannot be scheduled; give it with --scene")
	}
	return Timed{At: at, Command: command}, nil
}
