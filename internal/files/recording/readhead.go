package recording

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// latest bounds a recording's times, far above any run and far below an overflow.
const latest = 100 * setup.Year

// sceneText is the scene file inside a recording.
type sceneText struct {
	name     string
	text     strings.Builder
	captures captures // as they stood at the scene's line: a later one may take the same name
}

// readHead reads a line of what the run starts from.
func (r *reader) readHead(kind, rest string) error {
	switch kind {
	case "scene":
		name, err := unquote(rest)
		r.scene.name = words.Plain(name)
		r.scene.captures = maps.Clone(r.captures)
		return err
	case "|":
		return r.scene.addLine(rest)
	case "preset":
		return r.readValue(&r.plan.Preset, rest)
	case "set":
		return r.readValue(&r.plan.User, rest)
	case "lane":
		r.plan.Lanes = append(r.plan.Lanes, setup.Values{})
		return nil
	case "own":
		if len(r.plan.Lanes) == 0 {
			return errors.New(`found "own" before any "lane"`)
		}
		return r.readValue(&r.plan.Lanes[len(r.plan.Lanes)-1], rest)
	case "at":
		return r.readTimed(&r.plan.Schedule, rest)
	case "start":
		return r.start()
	}
	return fmt.Errorf(`found %s, which is no line of a recording before "start"`, words.Quote(kind))
}

func (s *sceneText) addLine(line string) error {
	s.text.WriteString(line + "\n")
	if s.text.Len() > longestLine {
		return errors.New("the scene is larger than any scene file may be")
	}
	return nil
}

func (r *reader) start() error {
	scene, err := content.ParseStoredScene(r.scene.name, r.scene.text.String(), r.scene.captures.open)
	if err != nil {
		return err
	}
	r.plan.Scene = scene
	r.started = true
	return r.plan.Check()
}

func (r *reader) readValue(into *setup.Values, text string) error {
	command, err := r.parseCommand(text)
	if err != nil {
		return err
	}
	if command.Verb != setup.Set {
		return fmt.Errorf("found %s; allowed: a setting and its value", words.Quote(text))
	}
	*into = into.With(command.Value)
	return nil
}

func (r *reader) readTimed(into *[]setup.Timed, text string) error {
	timeText, commandText, _ := strings.Cut(text, " ")
	at, err := parseWhole[time.Duration](timeText, 0, latest)
	if err != nil {
		return err
	}
	command, err := r.parseCommand(commandText)
	if err != nil {
		return err
	}
	*into = append(*into, setup.Timed{At: at, Command: command})
	return nil
}

// parseCommand undoes the quoting of a file's name, which version 1 does not have.
func (r *reader) parseCommand(text string) (setup.Command, error) {
	prefix := string(setup.FrameTimesName) + "="
	if r.version > 1 && strings.HasPrefix(text, prefix+`"`) {
		name, err := unquote(strings.TrimPrefix(text, prefix))
		if err != nil {
			return setup.Command{}, err
		}
		text = prefix + name
	}
	return setup.ParseRecordedCommand(text, r.captures.open)
}
