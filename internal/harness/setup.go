package harness

import (
	"strings"
	"sync"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

// Library is the built-in content. Nothing may change it.
var Library = sync.OnceValue(func() *content.Library { return Must(content.BuiltIn()) })

// Setup reads a run written as words: "scene=pegs physics=60 lane:display=75 at:1s:jump for:4s".
// An action's numbers have commas between: "at:1s:drop=2,3".
func Setup(description string) setup.Setup {
	var arrangement content.Arrangement
	var user setup.Values
	duration := setup.Forever
	for word := range strings.FieldsSeq(description) {
		kind, rest, _ := strings.Cut(word, ":")
		switch kind {
		case "lane":
			arrangement.Lanes = append(arrangement.Lanes, Must(setup.ParseLane(rest, nil)))
		case "at":
			arrangement.Schedule = append(arrangement.Schedule, Must(setup.ParseTimed(rest, nil)))
		case "for":
			duration = Must(setup.ParseTime(rest))
		case "preset":
			arrangement = Must(Library().Preset(rest)).Arrangement
		default:
			user = user.With(Command(word).Value)
		}
	}
	plan := Must(Library().Setup(arrangement, user))
	plan.Duration = duration
	return plan
}

// Command reads a command that names no file.
func Command(text string) setup.Command { return Must(setup.ParseCommand(text, nil)) }

// Config returns a session's configuration for a run written as Setup reads it.
func Config(description string) host.Config {
	return host.Config{Keys: Keys(), Library: Library(), Setup: Setup(description)}
}

// Summarize runs a set-up to the end of its duration.
func Summarize(plan setup.Setup) ([]lab.Summary, error) {
	run, err := lab.Start(plan, lab.Options{})
	if err != nil {
		return nil, err
	}
	defer run.Close()
	err = run.Finish(nil)
	return run.Summaries(), err
}

// Scene reads the text of a scene file that names no other.
func Scene(text string) *setup.Scene { return Must(content.ParseStoredScene("scene", text, nil)) }
