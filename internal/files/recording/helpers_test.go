package recording_test

import (
	"bytes"
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"fixstep/internal/files/recording"
	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
)

// memoryFile is a disk with so much room, or with no limit.
type memoryFile struct {
	bytes.Buffer
	room     int
	closeErr error
}

func (f *memoryFile) Close() error { return f.closeErr }

func (f *memoryFile) Write(p []byte) (int, error) {
	if f.room > 0 && f.Len()+len(p) > f.room {
		return 0, syscall.ENOSPC
	}
	return f.Buffer.Write(p)
}

// player is a run, with a line for each of its frames.
type player struct {
	*lab.Run
	frames []string
	writer *recording.Writer
	file   *memoryFile
}

// start begins a run, which is recorded if there is a file.
func start(plan setup.Setup, file *memoryFile) *player {
	p := &player{file: file}
	options := lab.Options{OnFrame: func(f *lab.Frame, hash uint64) {
		p.frames = append(p.frames, fmt.Sprint(f.Times, f.Progress, f.Drawn, hash))
	}}
	if file != nil {
		p.writer = recording.NewWriter("test.rec", file, &plan)
		options.Recorder = p.writer
	}
	p.Run = harness.Must(lab.Start(plan, options))
	return p
}

// playTo runs frames up to a time. Its real clock runs unevenly late.
func (p *player) playTo(at time.Duration) *player {
	for !p.Done() && p.Next() <= at {
		p.Advance(p.Next()+time.Duration(len(p.frames)%7)*time.Millisecond, nil)
	}
	return p
}

func (p *player) give(command string) *player {
	p.Apply(harness.Command(command), p.Now())
	return p
}

// text ends the recording, and returns it.
func (p *player) text() string {
	err := p.writer.Finish(p.Reached())
	return harness.Must(p.file.String(), err)
}

// followsAStoredRecording wants every hash to match, unless this build rounds in another way.
func (p *player) followsAStoredRecording() bool {
	return len(p.frames) > 0 && !p.WentAnotherWay() && (p.Divergence() == "" || !roundsAsStored)
}

func play(plan setup.Setup) *player { return start(plan, nil).playTo(setup.Forever) }

func startRecorded(description string) *player {
	return start(harness.Setup(description), &memoryFile{})
}

func record(description string) (text string, frames []string) {
	p := startRecorded(description).playTo(setup.Forever)
	return p.text(), p.frames
}

func read(text string) recording.Recording {
	return harness.Must(recording.Read("test.rec", strings.NewReader(text)))
}

// overridden returns a recorded set-up under flags, which are written as for a lane.
func overridden(recorded recording.Recording, flags string) setup.Setup {
	plan := recorded.Setup
	plan.Override(harness.Must(setup.ParseLane(flags, nil)), nil, nil)
	return plan
}

// wantSameReplay ends a recording, and wants its replay to repeat every frame.
func wantSameReplay(t *testing.T, original *player) {
	t.Helper()
	replay := play(read(original.text()).Setup)
	if fmt.Sprint(replay.frames) != fmt.Sprint(original.frames) || replay.Divergence() != "" {
		t.Errorf("the replay has %d frames of %d; %s", len(replay.frames), len(original.frames), replay.Divergence())
	}
}

const eventful = "scene=lander at:0.3:thrust at:0.5:jump at:0.8:physics=20 at:1.2:reset at:1.4:left " +
	"at:1.5:integrator=velocity-first for:2 "

// oneBall is the text of the smallest scene, as a recording holds it.
const oneBall = "| body = [{ shape = 'circle', radius = 1, position = [0, 0] }]"
