package recording_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"fixstep/internal/files/recording"
	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
)

// stepAdder adds up the sum of every world at every tick.
type stepAdder struct {
	*recording.Writer
	total float64
}

func (a *stepAdder) Step(_ int, _ uint32, sum float64) { a.total += sum }

// The files in testdata stand for what users have stored. Never change them.
// Each total was taken from a replay whose hashes all matched.
func TestStoredRecordingsReplayAsTheyRan(t *testing.T) {
	totals := map[string]float64{
		"v1/lostkick.rec":     1868.3424735922,
		"v1/nobreakspace.rec": 52.7305091702,
		"v1/run.rec":          969.0915552466,
		"v1/seeds.rec":        15918.3030745774,
		"v2/limiter.rec":      186.6419694282,
		"v2/run.rec":          9609.6969274595,
		"v3/run.rec":          917.2003598338,
	}
	if paths := harness.Must(filepath.Glob("testdata/v*/*.rec")); len(paths) != len(totals) {
		t.Errorf("found %v", paths)
	}
	for name, want := range totals {
		plan := harness.Must(recording.Open("testdata/" + name)).Setup
		adder := &stepAdder{Writer: recording.NewWriter(name, &memoryFile{}, &plan)}
		replay := &player{Run: harness.Must(lab.Start(plan, lab.Options{Recorder: adder}))}
		replay.playTo(setup.Forever)
		if math.Abs(adder.total-want) > 1e-8 {
			t.Errorf("%s: the total is %v, not %v", name, adder.total, want)
		}
	}
}

func TestStoredRecordingsReplayToTheirOwnHashes(t *testing.T) {
	for _, path := range harness.Must(filepath.Glob("testdata/v*/*.rec")) {
		recorded := harness.Must(recording.Open(path))
		for _, flags := range []string{"", "display=2"} {
			if flags != "" && recorded.Setup.User.Settings().Loop == setup.Variable {
				continue // its steps are its frames
			}
			replay := play(overridden(recorded, flags))
			if recorded.Warning != "" || !replay.followsAStoredRecording() {
				t.Errorf("%s with %q: %s%s", path, flags, recorded.Warning, replay.Divergence())
			}
		}
	}
}

func TestAVersion1RecordingKeepsItsFigures(t *testing.T) {
	recorded := harness.Must(recording.Open("testdata/v1/run.rec"))
	got := harness.Must(harness.Summarize(recorded.Setup))[1].Figures
	if got[meter.FrameCount] != 65 || got[meter.StepCount] != 23 || got[meter.PressesSeen] != 1 {
		t.Errorf("the replay gave %v", got)
	}
}

func TestARecordingReadsHoweverItWasSaved(t *testing.T) {
	text, want := record(eventful)
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, saved := range map[string]string{
		"a byte-order mark": "\ufeff" + text,
		"CRLF":              strings.ReplaceAll(text, "\n", "\r\n"),
		"trailing spaces":   strings.ReplaceAll(text, "\n", " \n"),
		"no last newline":   strings.TrimSuffix(text, "\n"),
		"UTF-16":            harness.Must(utf16.String(text)),
	} {
		recorded := read(saved)
		if got := play(recorded.Setup).frames; fmt.Sprint(got) != fmt.Sprint(want) || recorded.Warning != "" {
			t.Errorf("%s: %d frames of %d; %s", name, len(got), len(want), recorded.Warning)
		}
	}
}

// The file is as a released build wrote it, from a scene with curly quotes and a capture of 0.7 fps with no unit.
func TestAStoredRecordingIsNotJudgedLikeANewFile(t *testing.T) {
	recorded, err := recording.Open("testdata/typed.rec")
	harness.OK(t, err)
	replay := play(recorded.Setup)
	const lanes, frames = 3, 3
	if len(replay.frames) != lanes*frames || !replay.followsAStoredRecording() || recorded.Warning != "" {
		t.Errorf("%d frames; %s%s", len(replay.frames), replay.Divergence(), recorded.Warning)
	}
}

func TestARecordingCutAnywherePlaysUpToTheCut(t *testing.T) {
	text, want := record(eventful)
	longest := 0
	for cut := strings.Index(text, "\nstart\n") + 7; cut < len(text)-2; cut += 97 {
		recorded := read(text[:cut])
		replay := play(recorded.Setup)
		longest = len(replay.frames)
		isStart := fmt.Sprint(replay.frames) == fmt.Sprint(want[:longest])
		if recorded.Warning == "" || replay.Divergence() != "" || !isStart {
			t.Fatalf("cut at %d: the warning is %q; %s", cut, recorded.Warning, replay.Divergence())
		}
	}
	if longest < 90 {
		t.Errorf("cut near its end, it has %d frames", longest)
	}
}

func TestACrashCostsAQuarterOfASecondAtMost(t *testing.T) {
	original := startRecorded("").playTo(2400 * time.Millisecond)
	if kept := read(original.file.String()).Setup.Duration; kept < 2150*time.Millisecond {
		t.Errorf("the file reaches %v", kept)
	}
	if !strings.Contains(original.give("physics=9").file.String(), "physics=9") {
		t.Error("a command is not in the file at once")
	}
}

func TestARecordingMayBeOfAnySize(t *testing.T) {
	text, _ := record("for:1")
	path := filepath.Join(t.TempDir(), "long.rec")
	harness.OK(t, os.WriteFile(path, []byte(strings.TrimSuffix(text, "end\n")), 0o600))
	harness.OK(t, os.Truncate(path, 300<<20)) // a tail of zeros, which takes no room on most disks
	if recorded, err := recording.Open(path); err != nil || recorded.Setup.Duration != time.Second {
		t.Errorf("got %v, and a duration of %v", err, recorded.Setup.Duration)
	}
}

func TestAFullDiskIsReported(t *testing.T) {
	original := start(harness.Setup(eventful), &memoryFile{room: 3000}).playTo(setup.Forever)
	if err := original.writer.Err(); !strings.Contains(fmt.Sprint(err), "no space left") {
		t.Errorf("got %v", err)
	}
}

func TestARecordingNeverOverwritesAFile(t *testing.T) {
	path, plan := filepath.Join(t.TempDir(), "old.rec"), harness.Setup("")
	harness.OK(t, os.WriteFile(path, []byte("precious"), 0o600))
	_, err := recording.Create(path, &plan)
	if !strings.Contains(fmt.Sprint(err), "never overwrites") || string(harness.Must(os.ReadFile(path))) != "precious" {
		t.Errorf("got %v", err)
	}
}

func TestAMistakeGetsItsLineAndCause(t *testing.T) {
	const head = "fixstep recording 2\nscene \"s\"\n| body = [{ shape = 'circle', radius = 1, position = [0, 0] }]\n"
	const running = head + "start\n"
	const capture = head + "capture \"a\"\n"
	hugeScene := head + strings.Repeat("| #"+strings.Repeat(" ", 1<<20)+"\n", 5)
	for _, c := range []struct{ text, want string }{
		{"precious\n", ":1: this is not a recording"},
		{"fixstep recording 4\n", `:1: version "4" is not one that this fixstep reads; allowed: 1 to 3`},
		{head, ":3: the recording was cut short before its run starts"},
		{hugeScene, ":7: the scene is larger than any scene file may be"},
		{head + "own physics=8\n", `:4: found "own" before any "lane"`},
		{head + "set jump\n", `:4: found "jump"; allowed: a setting`},
		{head + "hashes 1 0\n", `:4: found "hashes", which is no line of a recording before "start"`},
		{head + strings.Repeat("lane\n", 7) + "start\n", ":11: lane: found 7 lanes"},
		{head + "set frame-times=\"a\"\n", `:4: frame-times: the recording does not hold the capture "a"`},
		{head + "lengths 5\n", `:4: found "lengths" outside a capture`},
		{capture + "lengths 5\n", `:5: found "lengths" before any "chain"`},
		{running + "input 1 0 step-thrust=NaN\n", `found "NaN"; allowed: a thrust from 0`},
		{capture + "chain \"\"\nnumbers NaN\n", `:6: found "NaN"; allowed: a number above 0`},
		{capture + "chain \"\"\nlengths 5\nnumbers 1 2\nset frame-times=\"a\"\n", "not as many numbers as lengths"},
		{capture + "chain \"\"\nlengths 0\n", `:6: found "0"; allowed: a whole number from 1`},
		{capture + "chain \"\"\nset frame-times=\"a\"\n", "has a chain with no lengths"},
		{capture + "chain \"\"\nlengths 5\nset frame-times=\"a\"\nchain \"\"\n", `:8: found "chain" outside a capture`},
		{running + "lane\n", `:5: found "lane", which is no line of a running recording`},
		{running + "hashes 7 0\n", `:5: found "7"; allowed: a whole number from 1 to 6`},
		{running + "hashes 1 xyz\n", `:5: found "xyz"; allowed: a hash`},
		{running + "input 1 0 step-length=0\n", ":5: found \"0\"; allowed: a step of 0.1 ms to 1 s"},
		{running + "input 1 0 step-length=NaN\n", ":5: found \"NaN\""},
		{running + "input 1 0 physics=8\n", ":5: physics is not an input to a world"},
		{running + "input 1 0 reset\n", ":5: found a reset with no seed"},
		{running + "input 1 0 hold=1e300 0 0\n", ":5: hold: found"},
		{capture + "set frame-times=\"a\"\n", `:5: frame-times: the recording does not hold the capture "a"`},
		{capture + "chain \"\"\nlengths 86400000000001\n", `:6: found "86400000000001"`},
		{head + "at 9000000000000000000 jump\n", `:4: found "9000000000000000000"`},
		{running + "frame 9000000000000000000\n", `:5: found "9000000000000000000"`},
		{running + "input 1 0 step-length=1.5\n", `:5: found "1.5"`},
		{running + "input 1 -1 jump\n", `:5: found "-1"`},
		{running + "cut 1 0 -1\n", `:5: found "-1"`},
		{running + "cut 1 -1 0\n", `:5: found "-1"`},
		{running + "reached 9000000000000000000\n", `:5: found "9000000000000000000"`},
	} {
		_, err := recording.Read("r", strings.NewReader(c.text))
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestWhatFollowsTheEndIsNotRead(t *testing.T) {
	text, _ := record("for:0.1")
	if _, err := recording.Read("r", strings.NewReader(text+"a note\n")); err != nil {
		t.Error(err)
	}
}

func TestNamesInARecordingAreOnlyText(t *testing.T) {
	plan := read(strings.Join([]string{
		"fixstep recording 2", `scene "s\x1b"`, oneBall,
		`capture "a\x1b"`, `chain "c\x1b"`, "lengths 5", `set frame-times="a\x1b"`, "start\n",
	}, "\n")).Setup
	capture := plan.User.Settings().Capture
	if names := plan.Scene.Name + capture.Name + capture.Chains[0].Name; names != "sac" {
		t.Errorf("the names are %q", names)
	}
}

func TestACaptureIsWrittenOnceHoweverOftenItIsUsed(t *testing.T) {
	open := func(string) (*setup.Capture, error) {
		return &setup.Capture{Chains: []setup.Chain{setup.NewChain("", []time.Duration{time.Second})}}, nil
	}
	plan, lane := harness.Setup(""), harness.Must(setup.ParseLane("frame-times=a.csv", open))
	plan.Lanes = []setup.Values{lane, lane}
	if count := strings.Count(start(plan, &memoryFile{}).text(), "\nlengths "); count != 1 {
		t.Errorf("it is written %d times", count)
	}
}

func TestTheFirstFailureIsReportedEvenIfItComesOnClosing(t *testing.T) {
	for room, want := range map[int]error{0: syscall.EIO, 10: syscall.ENOSPC} {
		original := start(harness.Setup(""), &memoryFile{room: room, closeErr: syscall.EIO})
		if err := original.writer.Finish(0); !strings.Contains(fmt.Sprint(err), want.Error()) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// A reader gives up at a line of some megabytes, and one long frame has hashes enough for that.
func TestALongFramesHashesGoInShortLines(t *testing.T) {
	text, _ := record("physics=1000 display=1 for:1")
	for line := range strings.Lines(text) {
		if len(line) > 1000 {
			t.Fatalf("a line has %d bytes", len(line))
		}
	}
}

func FuzzRecording(f *testing.F) {
	for _, path := range harness.Must(filepath.Glob("testdata/v*/*.rec")) {
		f.Add(string(harness.Must(os.ReadFile(path))))
	}
	f.Fuzz(func(t *testing.T, text string) {
		recorded, err := recording.Read("fuzz", strings.NewReader(text))
		if err != nil && !strings.HasPrefix(err.Error(), "fuzz:") {
			t.Fatalf("an error with no place: %v", err)
		}
		if err != nil || len(recorded.Setup.Scene.Bodies) > 100 {
			return
		}
		// What the reader accepts, the core must run without a panic.
		run := harness.Must(lab.Start(recorded.Setup, lab.Options{HistoryBytes: 1 << 16}))
		for turns := 0; turns < 50 && !run.Done(); turns++ {
			run.Advance(0, func() bool { return false })
		}
	})
}
