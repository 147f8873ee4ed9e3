package harness

import (
	"strings"
	"sync"

	"fixstep/internal/content"
	"fixstep/internal/host"
	"fixstep/internal/lab"
)

// Library is the built-in content. Nothing may change it.
var Library = sync.OnceValue(func() *content.Library { return Must(content.BuiltIn()) })

// Setup reads a run written as words: "scene=pegs physics=60 lane:display=75 at:1s:jump for:4s".
func Setup(description string) lab.Setup {
	var arrangement content.Arrangement
	var user lab.Values
	duration := lab.Forever
	for word := range strings.FieldsSeq(description) {
		switch kind, rest, _ := strings.Cut(word, ":"); kind {
		case "lane":
			arrangement.Lanes = append(arrangement.Lanes, Must(lab.ParseLane(rest, nil)))
		case "at":
			arrangement.Schedule = append(arrangement.Schedule, Must(lab.ParseTimed(rest, nil)))
		case "for":
			duration = Must(lab.ParseTime(rest))
		case "preset":
			arrangement = Must(Library().Preset(rest)).Arrangement
		default:
			user = user.With(Must(lab.ParseCommand(word, nil)).Value)
		}
	}
	setup := Must(Library().Setup(arrangement, user))
	setup.Duration = duration
	return setup
}

// Config returns a session's configuration for a run written as Setup reads it.
func Config(description string) host.Config {
	return host.Config{Keys: Keys(), Library: Library(), Setup: Setup(description)}
}
