package host

import (
	"regexp"
	"strings"

	"fixstep/internal/sim/setup"
)

// Line is what was typed at the prompt, with all that it names at hand.
type Line struct {
	Scene    *setup.Scene // nil unless it chooses one
	Commands []setup.Command
}

// Answer is a line that a driver has read, or why it could not.
type Answer struct {
	Line Line
	Err  error
}

// Openers find what a line names.
type Openers struct {
	Scene   func(name string) (*setup.Scene, error)
	Capture setup.OpenCapture
}

// nextCommand matches the gap before a "name=".
var nextCommand = regexp.MustCompile(`[\s,;]+((?:--)?[a-zA-Z][\w-]*=)`)

// ParseLine reads a line such as "physics=30, scene=pegs".
func ParseLine(text string, open Openers) (Line, error) {
	var line Line
	for item := range strings.SplitSeq(nextCommand.ReplaceAllString(text, "\n$1"), "\n") {
		command, err := setup.ParseCommand(item, open.Capture)
		if err != nil {
			return Line{}, err
		}
		if !command.Sets(setup.SceneName) {
			line.Commands = append(line.Commands, command)
			continue
		}
		line.Scene, err = open.Scene(setup.Values{command.Value}.Settings().Scene)
		if err != nil {
			return Line{}, err
		}
	}
	return line, nil
}
