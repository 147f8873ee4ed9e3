// Package recording writes a run down and reads it back, in the format of docs/recordings.md.
package recording

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/files/text"
	"fixstep/internal/sim/setup"
)

const (
	header             = "fixstep recording"
	newestVersion      = 3
	lastWithOldLimiter = 2
	firstWithSums      = 3
	// flushEvery bounds, in virtual time, what a crash can cost.
	flushEvery    = 250 * time.Millisecond
	numbersInLine = 64
)

// Writer writes a run down as it happens. It is a lab.Recorder.
type Writer struct {
	name     string
	file     io.WriteCloser
	out      *bufio.Writer // keeps its first error, which flush reports
	version  int
	steps    []steps                   // for each world
	captures map[string]*setup.Capture // the last one written under each name
	flushed  time.Duration
	err      error
}

// steps is what a world has done that is not yet written.
type steps struct {
	hashes []uint32
	last   setup.Sum
}

// Create starts a recording in a file that must not exist yet.
func Create(path string, plan *setup.Setup) (*Writer, error) {
	flags := os.O_WRONLY | os.O_CREATE | os.O_EXCL
	if info, err := os.Stat(path); err == nil && info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe) != 0 {
		flags = os.O_WRONLY // it holds nothing that could be lost
	}
	file, err := os.OpenFile(path, flags, 0o666)
	if errors.Is(err, fs.ErrExist) {
		err = errors.New("the file exists, and a recording never overwrites one; choose another name")
	}
	if err != nil {
		return nil, &text.Error{File: path, Problem: text.Reason(err).Error()}
	}
	return NewWriter(path, file, plan), nil
}

// NewWriter writes the head of a recording: all that the run starts from.
func NewWriter(name string, file io.WriteCloser, plan *setup.Setup) *Writer {
	w := &Writer{name: name, file: file, out: bufio.NewWriterSize(file, 64<<10), captures: map[string]*setup.Capture{}}
	w.version = newestVersion
	if plan.Replay != nil && plan.Replay.HasOldLimiter { // a copy must replay as its original does
		w.version = lastWithOldLimiter
	}
	w.writeLine(header, digits(w.version))
	w.writeScene(plan.Scene)
	w.writeValues("preset", plan.Preset)
	w.writeValues("set", plan.User)
	for _, lane := range plan.Lanes {
		w.writeLine("lane")
		w.writeValues("own", lane)
	}
	for _, timed := range plan.Schedule {
		w.writeTimed("at", timed)
	}
	w.writeLine("start")
	w.flush()
	return w
}

func (w *Writer) writeLine(fields ...string) {
	_, _ = w.out.WriteString(strings.Join(fields, " ") + "\n")
}

func digits[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

func (w *Writer) writeScene(scene *setup.Scene) {
	for _, value := range slices.Concat(scene.Settings, slices.Concat(scene.Lanes...)) {
		w.writeCapture(value)
	}
	w.writeLine("scene", strconv.Quote(scene.Name))
	for line := range strings.Lines(scene.Source) {
		w.writeLine("|", strings.TrimSuffix(line, "\n"))
	}
}

func (w *Writer) writeValues(kind string, values setup.Values) {
	for _, value := range values {
		w.writeCapture(value)
		w.writeLine(kind, spell(setup.Change(value)))
	}
}

func (w *Writer) writeTimed(kind string, timed setup.Timed) {
	w.writeCapture(timed.Value)
	w.writeLine(kind, digits(timed.At), spell(timed.Command))
}

// spell returns a command's text. The name of a file is quoted, since it may hold any character.
func spell(command setup.Command) string {
	if command.Value.Capture != nil {
		command.Value.Text = strconv.Quote(command.Value.Text)
	}
	return command.String()
}

// writeCapture puts in the capture file that a value names, if any, so that a replay does not need it.
func (w *Writer) writeCapture(value setup.Value) {
	if value.Capture == nil || w.captures[value.Text] == value.Capture {
		return
	}
	w.captures[value.Text] = value.Capture
	w.writeLine("capture", strconv.Quote(value.Text))
	for i, chain := range value.Capture.Chains {
		w.writeLine("chain", strconv.Quote(chain.Name))
		if i == value.Capture.Chosen {
			w.writeLine("chosen")
		}
		writeList(w, "lengths", chain.Lengths, digits)
		if chain.Unitless != nil {
			writeList(w, "numbers", chain.Unitless.Numbers, exactly)
		}
	}
}

func exactly(number float64) string { return strconv.FormatFloat(number, 'g', -1, 64) }

// writeList writes items over as many lines of one kind as they need.
func writeList[T any](w *Writer, kind string, items []T, spell func(T) string) {
	for chunk := range slices.Chunk(items, numbersInLine) {
		fields := []string{kind}
		for _, item := range chunk {
			fields = append(fields, spell(item))
		}
		w.writeLine(fields...)
	}
}

// Command writes a command, and gets it to the disk at once.
func (w *Writer) Command(timed setup.Timed) {
	w.writeTimed("command", timed)
	w.flush()
}

// Input writes an input to a world.
func (w *Writer) Input(world int, input setup.Input) {
	text := input.String()
	if input.Verb == setup.Reset {
		text += " " + seedPrefix + digits(input.Seed)
	}
	w.writeLine("input", digits(world+1), digits(input.Tick), text)
}

// Cut writes where a long frame was cut short.
func (w *Writer) Cut(world int, cut setup.Cut) {
	w.writeLine("cut", digits(world+1), digits(cut.Tick), digits(cut.FountainTick))
}

// Step notes the hash and the sum of a world's next tick.
func (w *Writer) Step(world int, hash uint32, sum float64) {
	for len(w.steps) <= world {
		w.steps = append(w.steps, steps{})
	}
	s := &w.steps[world]
	s.hashes = append(s.hashes, hash)
	s.last = setup.Sum{Tick: s.last.Tick + 1, Value: sum}
	if len(s.hashes) == numbersInLine {
		w.writeSteps(world)
	}
}

func (w *Writer) writeSteps(world int) {
	s := &w.steps[world]
	if len(s.hashes) == 0 {
		return
	}
	fields := []string{"hashes", digits(world + 1)}
	for _, hash := range s.hashes {
		fields = append(fields, fmt.Sprintf("%08x", hash))
	}
	w.writeLine(fields...)
	s.hashes = s.hashes[:0]
	if w.version >= firstWithSums {
		w.writeLine("sum", digits(world+1), digits(s.last.Tick), exactly(s.last.Value))
	}
}

// Frame notes that the run has got so far.
func (w *Writer) Frame(at time.Duration, measured bool) {
	if measured {
		w.writeLine("frame", digits(at))
	}
	if at-w.flushed >= flushEvery {
		w.writeReached(at)
	}
}

func (w *Writer) writeReached(at time.Duration) {
	for world := range w.steps {
		w.writeSteps(world)
	}
	w.writeLine("reached", digits(at))
	w.flushed = at
	w.flush()
}

func (w *Writer) flush() { w.keepFirstError(w.out.Flush()) }

func (w *Writer) keepFirstError(err error) {
	if err != nil && w.err == nil {
		w.err = fmt.Errorf("cannot write the recording %s: %w", w.name, text.Reason(err))
	}
}

// Err returns the first failure to write, such as a full disk.
func (w *Writer) Err() error { return w.err }

// Name returns where the recording goes.
func (w *Writer) Name() string { return w.name }

// Finish ends the recording at the time that its run has reached, and closes its file.
func (w *Writer) Finish(reached time.Duration) error {
	w.writeReached(reached)
	w.writeLine("end")
	w.flush()
	w.keepFirstError(w.file.Close())
	return w.err
}
