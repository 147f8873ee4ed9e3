package content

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

	"fixstep/internal/lab"
	"fixstep/internal/textfile"
)

const (
	recordingHeader  = "fixstep recording"
	recordingVersion = 1
	// flushEvery bounds, in virtual time, what a crash can cost.
	flushEvery    = 250 * time.Millisecond
	numbersInLine = 64
)

// Recorder writes a run down as it happens, in the format of docs/recordings.md.
type Recorder struct {
	name     string
	file     io.WriteCloser
	out      *bufio.Writer // keeps its first error, which flush reports
	hashes   [][]uint32    // for each world, those not yet written
	captures []*lab.Capture
	flushed  time.Duration
	err      error
}

// CreateRecording starts a recording in a file that must not exist yet.
func CreateRecording(path string, setup *lab.Setup) (*Recorder, error) {
	flags := os.O_WRONLY | os.O_CREATE | os.O_EXCL
	if info, err := os.Stat(path); err == nil && info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe) != 0 {
		flags = os.O_WRONLY // it holds nothing that could be lost
	}
	file, err := os.OpenFile(path, flags, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, &textfile.Error{File: path, Problem: "the file exists, and a recording never overwrites one; choose another name"}
	}
	if err != nil {
		return nil, &textfile.Error{File: path, Problem: textfile.Reason(err).Error()}
	}
	return NewRecorder(path, file, setup), nil
}

// NewRecorder writes the head of a recording: all that the run starts from.
func NewRecorder(name string, file io.WriteCloser, setup *lab.Setup) *Recorder {
	r := &Recorder{name: name, file: file, out: bufio.NewWriterSize(file, 64<<10)}
	r.writeLine(recordingHeader, strconv.Itoa(recordingVersion))
	r.writeCaptures(slices.Concat(setup.Scene.Settings, slices.Concat(setup.Scene.Lanes...))...)
	r.writeLine("scene", strconv.Quote(setup.Scene.Name))
	for line := range strings.Lines(setup.Scene.Source) {
		r.writeLine("|", strings.TrimSuffix(line, "\n"))
	}
	r.writeValues("preset", setup.Preset)
	r.writeValues("set", setup.User)
	for _, lane := range setup.Lanes {
		r.writeLine("lane")
		r.writeValues("own", lane)
	}
	for _, timed := range setup.Schedule {
		r.writeTimed("at", timed)
	}
	r.writeLine("start")
	r.flush()
	return r
}

func (r *Recorder) writeLine(fields ...string) {
	_, _ = r.out.WriteString(strings.Join(fields, " ") + "\n")
}

func decimal[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

func (r *Recorder) writeValues(kind string, values lab.Values) {
	r.writeCaptures(values...)
	for _, value := range values {
		r.writeLine(kind, value.String())
	}
}

func (r *Recorder) writeTimed(kind string, timed lab.Timed) {
	r.writeCaptures(timed.Value)
	r.writeLine(kind, decimal(timed.At), timed.Command.String())
}

// writeCaptures puts in the capture files that values name, so that a replay needs none.
func (r *Recorder) writeCaptures(values ...lab.Value) {
	for _, value := range values {
		if value.Capture == nil || slices.Contains(r.captures, value.Capture) {
			continue
		}
		r.captures = append(r.captures, value.Capture)
		r.writeLine("capture", strconv.Quote(value.Text))
		for _, chain := range value.Capture.Chains {
			r.writeLine("chain", strconv.Quote(chain.Name))
			for lengths := range slices.Chunk(chain.Lengths, numbersInLine) {
				fields := []string{"lengths"}
				for _, length := range lengths {
					fields = append(fields, decimal(length))
				}
				r.writeLine(fields...)
			}
		}
	}
}

// Command writes a command, and gets it to the disk at once.
func (r *Recorder) Command(timed lab.Timed) {
	r.writeTimed("command", timed)
	r.flush()
}

// Input writes an input to a world.
func (r *Recorder) Input(world int, input lab.Input) {
	r.writeLine("input", decimal(world+1), decimal(input.Tick), input.String())
}

// Hash notes the hash of a world's next tick.
func (r *Recorder) Hash(world int, hash uint32) {
	for len(r.hashes) <= world {
		r.hashes = append(r.hashes, nil)
	}
	if r.hashes[world] = append(r.hashes[world], hash); len(r.hashes[world]) == numbersInLine {
		r.writeHashes(world)
	}
}

func (r *Recorder) writeHashes(world int) {
	if len(r.hashes[world]) == 0 {
		return
	}
	fields := []string{"hashes", decimal(world + 1)}
	for _, hash := range r.hashes[world] {
		fields = append(fields, fmt.Sprintf("%08x", hash))
	}
	r.writeLine(fields...)
	r.hashes[world] = r.hashes[world][:0]
}

// Frame notes that the run has got so far.
func (r *Recorder) Frame(at time.Duration, measured bool) {
	if measured {
		r.writeLine("frame", decimal(at))
	}
	if at-r.flushed >= flushEvery {
		r.mark(at)
	}
}

func (r *Recorder) mark(at time.Duration) {
	for world := range r.hashes {
		r.writeHashes(world)
	}
	r.writeLine("reached", decimal(at))
	r.flushed = at
	r.flush()
}

func (r *Recorder) flush() { r.keep(r.out.Flush()) }

func (r *Recorder) keep(err error) {
	if err != nil && r.err == nil {
		r.err = fmt.Errorf("cannot write the recording %s: %w", r.name, textfile.Reason(err))
	}
}

// Err returns the first failure to write, such as a full disk.
func (r *Recorder) Err() error { return r.err }

// Name returns where the recording goes.
func (r *Recorder) Name() string { return r.name }

// Finish ends the recording where the run stands, and closes its file.
func (r *Recorder) Finish(run *lab.Run) error {
	r.mark(run.Reached())
	r.writeLine("end")
	r.flush()
	r.keep(r.file.Close())
	return r.err
}
