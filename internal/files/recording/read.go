package recording

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"fixstep/internal/files/text"
	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// longestLine has room for any line of a scene file, which can grow as it becomes UTF-8.
const longestLine = 4 * text.MaxFileBytes

// Recording is a run read back.
type Recording struct {
	Setup   setup.Setup
	Warning string // set if the file was cut short
}

// Open reads a recording from a file. It may be of any size, since writing one has no limit either.
func Open(path string) (Recording, error) {
	return text.WithFile(path, math.MaxInt64, func(in io.Reader) (Recording, error) { return Read(path, in) })
}

// Read reads a recording of any version. One that was cut short plays up to the cut.
func Read(file string, in io.Reader) (Recording, error) {
	lines, number := text.Lines(in, longestLine), 1
	mistake := func(problem error) error { return &text.Error{File: file, Line: number, Problem: problem.Error()} }

	lines.Scan()
	if err := readError(lines); err != nil {
		return Recording{}, err
	}
	version, err := parseHeader(lines.Text())
	if err != nil {
		return Recording{}, mistake(err)
	}
	r := reader{version: version, captures: captures{}}
	for !r.ended && lines.Scan() {
		line, whole := strings.CutSuffix(lines.Text(), "\n")
		if !whole && line != "end" {
			break // half a line may say something else than the whole did
		}
		number++
		if err := r.readLine(line); err != nil {
			return Recording{}, mistake(err)
		}
	}
	if err := readError(lines); err != nil {
		return Recording{}, err
	}
	if !r.started {
		return Recording{}, mistake(errNeverStarted)
	}

	recording := Recording{Setup: r.finish()}
	if !r.ended {
		recording.Warning = fmt.Sprintf("%s was cut short after line %d; it plays up to %v",
			words.Plain(file), number, r.replay.End)
	}
	return recording, nil
}

var errNeverStarted = errors.New("the recording was cut short before its run starts, so there is nothing to play")

// readError passes over a line that is too long. A crash can leave a file with
// a tail of zeros, and what came before it is still good.
func readError(lines *bufio.Scanner) error {
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil
	}
	return lines.Err()
}

func parseHeader(line string) (version int, err error) {
	if strings.Contains(line, "\x00") {
		return 0, text.ErrNotText
	}
	text, isRecording := strings.CutPrefix(strings.TrimSpace(line), header+" ")
	if !isRecording {
		return 0, fmt.Errorf("this is not a recording: it does not start with %q", header)
	}
	version, err = parseWhole(text, 1, newestVersion)
	if err != nil {
		return 0, fmt.Errorf("version %s is not one that this fixstep reads; allowed: 1 to %d",
			words.Quote(text), newestVersion)
	}
	return version, nil
}

// reader takes a recording a line at a time.
type reader struct {
	version        int
	plan           setup.Setup
	replay         setup.Replay
	scene          sceneText
	captures       captures
	capture        *setup.Capture // the one whose lines are being read
	started, ended bool
}

func (r *reader) readLine(line string) error {
	if !strings.HasPrefix(line, "|") { // in a scene's text, spaces may matter
		line = strings.TrimSpace(line)
	}
	kind, rest, _ := strings.Cut(line, " ")
	switch kind {
	case "":
		return nil
	case "capture", "chain", "chosen", "lengths", "numbers":
		return r.readCaptureLine(kind, rest)
	}
	r.capture = nil // it may be in use from here on, and must grow no more
	if r.started {
		return r.readEvent(kind, rest)
	}
	return r.readHead(kind, rest)
}

func (r *reader) finish() setup.Setup {
	plan := r.plan
	plan.Replay = &r.replay
	plan.Duration = r.replay.End
	r.replay.HasOldLimiter = r.version <= lastWithOldLimiter
	if r.version == 1 {
		migrateVersion1(&plan)
	}
	return plan
}

func unquote(text string) (string, error) {
	name, err := strconv.Unquote(strings.TrimSpace(text))
	if err != nil {
		return "", fmt.Errorf("found %s; allowed: a name in quotes", words.Quote(text))
	}
	return name, nil
}

func parseWhole[N ~int | ~int64](text string, low, high N) (N, error) {
	number, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil || number < int64(low) || number > int64(high) {
		return low, fmt.Errorf("found %s; allowed: a whole number from %d to %d", words.Quote(text), low, high)
	}
	return N(number), nil
}
