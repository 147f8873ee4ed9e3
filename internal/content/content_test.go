package content_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"fixstep/internal/content"
	"fixstep/internal/harness"
	"fixstep/internal/lab"
	"fixstep/internal/textfile"
)

func sample(name string) string { return string(harness.Must(os.ReadFile("testdata/" + name))) }

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	harness.Must(0, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// savings are the ways in which editors and Windows save a text.
var savings = map[string]func(string) string{
	"a byte-order mark": func(s string) string { return "\ufeff" + s },
	"CRLF":              func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
	"CR":                func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"no last newline":   func(s string) string { return strings.TrimSuffix(s, "\n") },
	"UTF-16 LE": func(s string) string {
		return harness.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(s, "\n", "\r\n")))
	},
	"UTF-16 BE with no mark": func(s string) string {
		return harness.Must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(s))
	},
}

func TestASceneLoadsHoweverItWasSaved(t *testing.T) {
	clean := sample("v1/scene.toml")
	want := harness.Must(content.ParseScene("clean", clean, nil))
	texts := map[string]string{
		"capitals":     strings.ToUpper(clean),
		"no quotes":    strings.NewReplacer(`"circle"`, "circle", `"ball"`, "ball", "physics = 30", "physics = 30 Hz").Replace(clean),
		"curly quotes": strings.Replace(clean, `"circle"`, "“circle”", 1),
		"comma":        strings.Replace(clean, "0.25", "0,25", 1),
		"Windows-1252": "# caf\xe9\n" + clean,
	}
	for name, save := range savings {
		texts[name] = save(clean)
	}
	for name, text := range texts {
		got, err := harness.Library().Scene(write(t, "scene.toml", text))
		if err != nil || !reflect.DeepEqual(got.Scene, want.Scene) || got.Settings.String() != "physics=30" || got.BodyLooks[0].Color != 0xff0000 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAMistakeInASceneGetsItsLineAndCause(t *testing.T) {
	clean := sample("v1/scene.toml")
	for _, c := range []struct{ old, new, want string }{
		{"version = 1", "version = 2", ":1: version 2"},
		{"radius = 0.25", "raduis = 0.25", `:20: unknown key "raduis" (did you mean "radius"?)`},
		{"radius = 0.25", "radius = -1", ":20: radius is -1; allowed: 0.001 to 10000"},
		{"radius = 0.25", "radius = nan", ":20: radius: found \"nan\"; allowed: a finite number"},
		{"radius = 0.25", "radius = 1,250", ":20: radius: found \"1,250\""},
		{"radius = 0.25", "radius = 0.25\nmass = 0", ":21: mass is 0"},
		{"radius = 0.25", "radius = 0.25\nRadius = 1", `:21: "radius" is given twice`},
		{"radius = 0.25", "", `:17: a circle needs "radius"`},
		{"[4, 3]", "[4]", ":21: position: found a list of 1 value; allowed: [x, y]"},
		{"[4, 3]", "[4, 3", "not valid TOML"},
		{"[4, 3]", "[4, 3]\nrepeat = [100, 51]\nspacing = [1, 1]", ":22: this makes too many bodies; allowed: up to 5000"},
		{"[4, 3]", "[4, 3]\nrepeat = [1000, 1]\nspacing = [0, 0]", ":21: position puts too many bodies on top of each other"},
		{`name = "crate"`, `name = "Ball"`, `:26: the name "ball" is already used on line 18`},
		{`a = "crate"`, `a = "crat"`, `:33: a: no body is named "crat" (did you mean "crate"?)`},
		{"to = [16, -5]", "to = [0, -5]", ":12: to is the same point as from"},
		{"physics = 30", "physics = 3000", `:8: physics: found "3000"; allowed: 2 to 1000 Hz`},
		{"[settings]", "[[lane]]\nseed = 2", ":8: seed is the same for all lanes"},
		{"#ff0000", "red", `:23: color: found "red"`},
		{"\n[settings]", strings.Repeat("#", 1<<20), "larger than the limit of 1 MiB"},
	} {
		_, err := harness.Library().Scene(write(t, "s.toml", strings.Replace(clean, c.old, c.new, 1)))
		if _, placed := errors.AsType[*textfile.Error](err); !placed || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func FuzzScene(f *testing.F) {
	f.Add(sample("v1/scene.toml"))
	for _, scene := range harness.Library().Scenes {
		f.Add(scene.Source)
	}
	f.Fuzz(func(t *testing.T, text string) {
		scene, err := content.ParseScene("fuzz", text, nil)
		if mistake, placed := errors.AsType[*textfile.Error](err); err != nil && (!placed || mistake.Line == 0) {
			t.Fatalf("an error with no line: %v", err)
		}
		if err == nil && len(scene.Bodies) < 100 {
			runBriefly(lab.Setup{Scene: scene, Duration: lab.Forever})
		}
	})
}

// runBriefly shows that what a reader accepts, the core can run without a panic or a hang.
func runBriefly(setup lab.Setup) {
	turns := 0
	if run, err := lab.Start(setup, lab.Options{HistoryBytes: 1 << 16}); err == nil {
		_ = run.Finish(func() bool { turns++; return turns < 50 }) // it may explode
	}
}

func unitScale(*lab.Setup) float64 { return 5 }

func TestEveryBuiltInLessonIsTrue(t *testing.T) {
	lessons := harness.Library().Lessons
	for _, lesson := range lessons {
		if mistakes := harness.Library().Verify(t.Context(), lesson, unitScale); len(mistakes) > 0 {
			t.Error(errors.Join(mistakes...))
		}
	}
	if len(lessons) != 14 {
		t.Errorf("found %d lessons", len(lessons))
	}
}

func TestALessonCannotLie(t *testing.T) {
	clean := strings.Replace(sample("v1/lesson.toml"), "scene.toml", "glide", 1)
	texts := map[string]string{
		strings.ReplaceAll(clean, "10", "12"):                               ":15: page 1: it claims stepless_frames = 12 in lane 1, but the run gives 10",
		strings.Replace(clean, `"10"`, `"12"`, 1):                           ":11: page 1: the number 12 is neither a setting nor an expectation",
		strings.Replace(clean, "at 50 Hz", "at 55 Hz", 1):                   ":8: page 1: the number 55",
		strings.Replace(clean, "answer = 2", "answer = 3", 1):               ":11: answer: found \"3\"; allowed: a whole number from 1 to 2",
		strings.Replace(clean, "stepless_", "stepples_", 1):                 `:14: unknown figure "stepples_frames" (did you mean "stepless_frames"?)`,
		strings.Replace(clean, "Physics", strings.Repeat("Words ", 200), 1): ":4: page 1: its words take 19 rows at 80 columns; allowed: up to 12",
		strings.Replace(clean, "glide", "glied", 1):                         `:5: unknown scene "glied" (did you mean "glide"?)`,
	}
	for _, save := range savings {
		texts[save(clean)] = "<nil>"
	}
	for text, want := range texts {
		lesson, err := harness.Library().Lesson(write(t, "l.toml", text))
		if err == nil {
			err = errors.Join(harness.Library().Verify(t.Context(), lesson, unitScale)...)
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// The files in testdata/v1 stand for what users have stored. Never change them.
func TestVersion1FilesStillOpen(t *testing.T) {
	library := harness.Must(content.BuiltIn())
	harness.Must(0, library.AddFolder("testdata/v1"))
	library = library.Sealed()
	scene, preset, lesson := harness.Must(library.Scene("scene")), harness.Must(library.Preset("preset")), harness.Must(library.Lesson("lesson"))
	if len(scene.Bodies) != 2 || scene.Joints[0].Length != 2 || len(preset.Lanes) != 2 || len(preset.Schedule) != 1 || lesson.Pages[0].Scene.Title != "Drop" {
		t.Errorf("read %+v, %+v and %+v", scene, preset, lesson)
	}
	if mistakes := library.Verify(t.Context(), lesson, unitScale); len(mistakes) > 0 {
		t.Error(mistakes)
	}
	recording := harness.Must(content.OpenRecording("testdata/v1/run.rec"))
	lanes := harness.Must(lab.Summarize(recording.Setup, 1, nil))
	if got := lanes[1].Figures; recording.Warning != "" || got[lab.FrameCount] != 65 || got[lab.StepCount] != 23 || got[lab.PressesSeen] != 1 {
		t.Errorf("the replay gave %v, with the warning %q", got, recording.Warning)
	}
}

func TestASealedLibraryOpensNoFile(t *testing.T) {
	sealed := harness.Library().Sealed()
	t.Chdir("testdata/v1")
	_, sceneErr := sealed.Scene("scene.toml")
	_, presetErr := sealed.Preset("preset.toml")
	_, lessonErr := sealed.Lesson("lesson.toml")
	_, captureErr := lab.ParseLane("frame-times=times.csv", sealed.Captures())
	for _, err := range []error{sceneErr, presetErr, lessonErr, captureErr} {
		if !strings.Contains(fmt.Sprint(err), "files cannot be opened here") {
			t.Errorf("got %v", err)
		}
	}
}
