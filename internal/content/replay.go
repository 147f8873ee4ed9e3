package content

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/lab"
	"fixstep/internal/textfile"
	"fixstep/internal/words"
)

// Recording is a run read back.
type Recording struct {
	Setup   lab.Setup
	Warning string // set if the file was cut short
}

type recordingReader struct {
	setup            lab.Setup
	replay           lab.Replay
	sceneName        string
	sceneText        strings.Builder
	captures         map[string]*lab.Capture
	capture          *lab.Capture
	started, stopped bool
}

// OpenRecording reads a recording from a file.
func OpenRecording(path string) (Recording, error) {
	return textfile.WithFile(path, textfile.MaxStreamBytes, func(r io.Reader) (Recording, error) { return ReadRecording(path, r) })
}

// ReadRecording reads a recording. One that was cut short plays up to the cut.
func ReadRecording(file string, in io.Reader) (Recording, error) {
	scanner := textfile.Lines(in, 4*textfile.MaxFileBytes)
	scanner.Scan()
	version, isRecording := strings.CutPrefix(strings.TrimSpace(scanner.Text()), recordingHeader+" ")
	switch err := scanner.Err(); {
	case err != nil && !errors.Is(err, bufio.ErrTooLong):
		return Recording{}, err
	case !isRecording:
		return Recording{}, &textfile.Error{File: file, Line: 1, Problem: fmt.Sprintf("this is not a recording: it does not start with %q", recordingHeader)}
	case version != strconv.Itoa(recordingVersion):
		return Recording{}, &textfile.Error{File: file, Line: 1, Problem: fmt.Sprintf("version %s is not one that this fixstep reads; allowed: %d", words.Quote(version), recordingVersion)}
	}

	r, number := recordingReader{captures: map[string]*lab.Capture{}}, 1
	for !r.stopped && scanner.Scan() {
		line, whole := strings.CutSuffix(scanner.Text(), "\n")
		if !whole && line != "end" {
			break // half a line may say something else than the whole did
		}
		number++
		if err := r.readLine(line); err != nil {
			return Recording{}, &textfile.Error{File: file, Line: number, Problem: err.Error()}
		}
	}
	if err := scanner.Err(); err != nil && !errors.Is(err, bufio.ErrTooLong) {
		return Recording{}, err
	}
	if !r.started {
		return Recording{}, &textfile.Error{File: file, Line: number, Problem: "the recording was cut short before its run starts, so there is nothing to play"}
	}
	r.setup.Replay, r.setup.Duration = &r.replay, r.replay.End
	recording := Recording{Setup: r.setup}
	if !r.stopped {
		recording.Warning = fmt.Sprintf("%s was cut short after line %d; it plays up to %v", words.Plain(file), number, r.replay.End)
	}
	return recording, nil
}

func (r *recordingReader) readLine(line string) (err error) {
	if !strings.HasPrefix(line, "|") {
		line = strings.TrimSpace(line)
	}
	kind, rest, _ := strings.Cut(line, " ")
	switch kind {
	case "":
		return nil
	case "capture", "chain", "lengths":
		return r.readCapture(kind, rest)
	case "command", "input", "hashes", "frame", "reached", "end":
		if !r.started {
			return fmt.Errorf("found %q before the line \"start\"", kind)
		}
		return r.readEvent(kind, rest)
	}
	if r.started {
		return fmt.Errorf("found %s, which is no line of a running recording", words.Quote(line))
	}
	return r.readHead(kind, rest)
}

func (r *recordingReader) readHead(kind, rest string) (err error) {
	switch kind {
	case "scene":
		r.sceneName, err = unquote(rest)
	case "|":
		if r.sceneText.WriteString(rest + "\n"); r.sceneText.Len() > 3*textfile.MaxFileBytes { // UTF-8 can be longer than the file was
			err = errors.New("the scene is larger than any scene file may be")
		}
	case "preset":
		err = r.readValue(&r.setup.Preset, rest)
	case "set":
		err = r.readValue(&r.setup.User, rest)
	case "lane":
		r.setup.Lanes = append(r.setup.Lanes, lab.Values{})
	case "own":
		if len(r.setup.Lanes) == 0 {
			return errors.New(`found "own" before any "lane"`)
		}
		err = r.readValue(&r.setup.Lanes[len(r.setup.Lanes)-1], rest)
	case "at":
		err = r.readTimed(&r.setup.Schedule, rest)
	case "start":
		if r.setup.Scene, err = ParseScene(r.sceneName, r.sceneText.String(), r.openCapture); err == nil {
			r.started, err = true, r.setup.Check()
		}
	default:
		err = fmt.Errorf("found %s, which is no line of a recording", words.Quote(kind))
	}
	return err
}

func unquote(text string) (string, error) {
	plain, err := strconv.Unquote(strings.TrimSpace(text))
	if err != nil {
		return "", fmt.Errorf("found %s; allowed: a name in quotes", words.Quote(text))
	}
	return words.Plain(plain), nil
}

func integer[N ~int | ~int64](text string, low, high N) (N, error) {
	number, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil || number < int64(low) || number > int64(high) {
		return low, fmt.Errorf("found %s; allowed: a whole number from %d to %d", words.Quote(text), low, high)
	}
	return N(number), nil
}

func (r *recordingReader) readValue(into *lab.Values, text string) error {
	name, valueText, _ := strings.Cut(text, "=")
	value, err := lab.ParseValue(name, valueText, r.openCapture)
	if err == nil {
		*into = into.With(value)
	}
	return err
}

func (r *recordingReader) readTimed(into *[]lab.Timed, text string) error {
	timeText, commandText, _ := strings.Cut(text, " ")
	at, timeErr := integer(timeText, 0, lab.Year)
	command, err := lab.ParseCommand(commandText, r.openCapture)
	*into = append(*into, lab.Timed{At: at, Command: command})
	return cmp.Or(timeErr, err)
}

func (r *recordingReader) openCapture(name string) (*lab.Capture, error) {
	capture := r.captures[name]
	if capture == nil || len(capture.Chains) == 0 {
		return nil, fmt.Errorf("the recording does not hold the capture %s", words.Quote(name))
	}
	r.capture = nil // it is in use, and must grow no more
	for _, chain := range capture.Chains {
		if len(chain.Lengths) == 0 {
			return nil, fmt.Errorf("the capture %s has a chain with no lengths", words.Quote(name))
		}
	}
	return capture, nil
}

func (r *recordingReader) readCapture(kind, rest string) error {
	if kind == "capture" {
		name, err := unquote(rest)
		r.capture = &lab.Capture{Name: name}
		r.captures[name] = r.capture
		return err
	}
	if r.capture == nil || kind == "lengths" && len(r.capture.Chains) == 0 {
		return fmt.Errorf("found %q outside a capture", kind)
	}
	if kind == "chain" {
		name, err := unquote(rest)
		r.capture.Chains = append(r.capture.Chains, lab.Chain{Name: name})
		return err
	}
	chain := &r.capture.Chains[len(r.capture.Chains)-1]
	for field := range strings.FieldsSeq(rest) {
		length, err := integer(field, 1, lab.LongestCapturedFrame)
		if err != nil {
			return err
		}
		chain.Lengths = append(chain.Lengths, length)
	}
	return nil
}

func (r *recordingReader) readEvent(kind, rest string) (err error) {
	var at time.Duration
	switch kind {
	case "command":
		return r.readTimed(&r.replay.Commands, rest)
	case "input", "hashes":
		return r.readTape(kind, rest)
	case "frame":
		at, err = integer(rest, 1, lab.Year)
		r.replay.Frames = append(r.replay.Frames, at)
	case "reached":
		r.replay.End, err = integer(rest, 0, lab.Year)
	default:
		r.stopped = true
	}
	return err
}

func (r *recordingReader) readTape(kind, rest string) error {
	worldText, rest, _ := strings.Cut(rest, " ")
	world, err := integer(worldText, 1, lab.MaxLanes)
	if err != nil {
		return err
	}
	for len(r.replay.Tapes) < world {
		r.replay.Tapes = append(r.replay.Tapes, lab.Tape{})
	}
	tape := &r.replay.Tapes[world-1]
	if kind == "input" {
		tickText, commandText, _ := strings.Cut(rest, " ")
		tick, tickErr := integer[int64](tickText, 0, 1<<62)
		command, err := lab.ParseInput(commandText)
		tape.Inputs = append(tape.Inputs, lab.Input{Tick: tick, Command: command})
		return cmp.Or(tickErr, err)
	}
	for field := range strings.FieldsSeq(rest) {
		hash, err := strconv.ParseUint(field, 16, 32)
		if err != nil {
			return fmt.Errorf("found %s; allowed: a hash of eight hexadecimal digits", words.Quote(field))
		}
		tape.Hashes = append(tape.Hashes, uint32(hash))
	}
	return nil
}
