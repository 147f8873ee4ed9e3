package content_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"fixstep/internal/content"
	"fixstep/internal/harness"
	"fixstep/internal/lab"
)

type memoryFile struct {
	bytes.Buffer
	room int
}

func (*memoryFile) Close() error { return nil }

func (f *memoryFile) Write(p []byte) (int, error) {
	if f.room > 0 && f.Len()+len(p) > f.room {
		return 0, syscall.ENOSPC
	}
	return f.Buffer.Write(p)
}

// play runs a set-up, and returns a line for each frame. Its clock runs unevenly late.
func play(setup lab.Setup, file io.WriteCloser) (frames []string, run *lab.Run, err error) {
	options := lab.Options{OnFrame: func(f *lab.Frame, hash uint64) {
		frames = append(frames, fmt.Sprint(f.Timing, f.Progress, f.Drawn, hash))
	}}
	var recorder *content.Recorder
	if file != nil {
		recorder = content.NewRecorder("test.rec", file, &setup)
		options.Recorder = recorder
	}
	for run = harness.Must(lab.Start(setup, options)); !run.Done(); {
		run.Advance(run.Next()+time.Duration(len(frames)%7)*time.Millisecond, nil)
	}
	if file != nil {
		err = recorder.Finish(run)
	}
	return frames, run, err
}

const eventful = "scene=lander at:0.3:thrust at:0.5:jump at:0.8:physics=20 at:1.2:reset at:1.4:left at:1.5:integrator=velocity-first for:2 "

func record(description string) (text string, frames []string) {
	var file memoryFile
	frames, _, err := play(harness.Setup(description), &file)
	return harness.Must(file.String(), err), frames
}

func read(text string) content.Recording {
	return harness.Must(content.ReadRecording("test.rec", strings.NewReader(text)))
}

func TestAReplayRepeatsEveryFrame(t *testing.T) {
	for _, extra := range []string{"", "clock=real", "at:1:clock=real", "noise=2ms lane:loop=variable lane:display=144,input=poll"} {
		text, want := record(eventful + extra)
		read(strings.ReplaceAll(text, "\n", " \n")) // an editor may leave spaces at the ends of lines
		for name, save := range savings {
			recording := read(save(text))
			if got, run, _ := play(recording.Setup, nil); fmt.Sprint(got) != fmt.Sprint(want) || run.Divergence()+recording.Warning != "" {
				t.Errorf("%s, saved with %s: %d frames of %d; %s%s", extra, name, len(got), len(want), run.Divergence(), recording.Warning)
			}
		}
	}
}

func TestOtherFramesGiveTheSameTicks(t *testing.T) {
	text, _ := record(eventful + "clock=real")
	for flags, want := range map[string]string{
		"display=7": "", "display=1000": "", "vsync=off,draw-cost=0.5ms..1ms": "", "thread=own,step-cost=9ms": "", "time-scale=3": "",
		"physics=54": "diverges from the recording at tick 1,",
	} {
		setup := read(text).Setup
		warning := setup.Override(harness.Must(lab.ParseLane(flags, nil)), nil, nil)
		frames, run, _ := play(setup, nil)
		if got := run.Divergence(); !strings.Contains(got, want) || (got == "") != (want == "") || (warning == "") != (want == "") || len(frames) < 14 {
			t.Errorf("%s: %d frames, the divergence %q and the warning %q", flags, len(frames), got, warning)
		}
	}
}

func TestAReplayNamesTheFirstTickThatDiffers(t *testing.T) {
	text, _ := record("scene=hop at:1:jump for:2")
	_, run, _ := play(read(strings.Replace(text, "input 1 29 jump", "input 1 33 jump", 1)).Setup, nil)
	if !strings.Contains(run.Divergence(), "at tick 30,") || run.Now() != 2*time.Second {
		t.Errorf("at %v: %q", run.Now(), run.Divergence())
	}
}

func TestARecordingCutAnywherePlaysUpToTheCut(t *testing.T) {
	text, want := record(eventful)
	for cut := strings.Index(text, "\nstart\n") + 7; cut < len(text)-2; cut += 97 {
		recording := read(text[:cut])
		got, run, _ := play(recording.Setup, nil)
		if recording.Warning == "" || run.Divergence() != "" || fmt.Sprint(got) != fmt.Sprint(want[:len(got)]) || cut > len(text)-97 && len(got) < 90 {
			t.Fatalf("cut at %d: %d frames, the warning %q, and %q", cut, len(got), recording.Warning, run.Divergence())
		}
	}
}

func TestTroubleWithARecordingIsReported(t *testing.T) {
	_, _, full := play(harness.Setup(eventful), &memoryFile{room: 3000})
	path, setup := write(t, "old.rec", "precious"), harness.Setup("")
	_, exists := content.CreateRecording(path, &setup)
	_, junk := content.OpenRecording(path)
	_, newer := content.OpenRecording(write(t, "new.rec", "fixstep recording 2\n"))
	for want, err := range map[string]error{"no space left": full, "never overwrites": exists, ":1: this is not a recording": junk, `:1: version "2"`: newer} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if string(harness.Must(os.ReadFile(path))) != "precious" {
		t.Error("the old file was changed")
	}
}

func FuzzRecording(f *testing.F) {
	f.Add(sample("v1/run.rec"))
	f.Fuzz(func(t *testing.T, text string) {
		recording, err := content.ReadRecording("fuzz", strings.NewReader(text))
		if err != nil && !strings.HasPrefix(err.Error(), "fuzz:") {
			t.Fatalf("an error with no place: %v", err)
		}
		if err == nil && len(recording.Setup.Scene.Bodies) < 100 {
			runBriefly(recording.Setup)
		}
	})
}
