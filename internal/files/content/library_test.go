package content_test

import (
	"path/filepath"
	"testing"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
)

// The files in testdata/v1 stand for what users have stored. Never change them.
func TestVersion1FilesStillOpen(t *testing.T) {
	library := harness.Must(readFolder(harness.Library(), "testdata/v1")).Sealed()

	scene := harness.Must(library.Scene("scene"))
	if len(scene.Bodies) != 2 || scene.Joints[0].Length != 2 {
		t.Errorf("read the scene %+v", scene)
	}
	preset := harness.Must(library.Preset("preset"))
	if len(preset.Lanes) != 2 || len(preset.Schedule) != 1 {
		t.Errorf("read the preset %+v", preset)
	}
	lesson := harness.Must(library.Lesson("lesson"))
	if lesson.Pages[0].Scene.Title != "Drop" {
		t.Errorf("read the lesson %+v", lesson)
	}
	expectMistake(t, verify(t.Context(), lesson), noMistake)
}

func TestASealedLibraryOpensNoFile(t *testing.T) {
	t.Chdir(writeFolder(t, map[string]string{
		"scene.toml":  sample("v1/scene.toml"),
		"preset.toml": sample("v1/preset.toml"),
		"lesson.toml": sample("v1/lesson.toml"),
		"times.csv":   "16.7",
		"bare":        sample("v1/scene.toml"),
	}))
	tryEverything := func(library *content.Library) []error {
		_, sceneErr := library.Scene("scene.toml")
		_, presetErr := library.Preset("preset.toml")
		_, lessonErr := library.Lesson("lesson.toml")
		_, openErr := library.Open("scene.toml")
		_, captureErr := setup.ParseLane("frame-times=times.csv", library.Captures())
		_, folderErr := readFolder(library, t.TempDir())
		return []error{sceneErr, presetErr, lessonErr, openErr, captureErr, folderErr}
	}
	library := harness.Must(content.BuiltIn())
	sealed := library.Sealed()
	for _, err := range tryEverything(sealed) {
		expectMistake(t, err, "files cannot be opened here")
	}
	for _, err := range tryEverything(library) {
		expectMistake(t, err, noMistake)
	}

	// A name with no point or slash may be a file's too.
	_, err := sealed.Scene("bare")
	expectMistake(t, err, `unknown scene "bare"`)
	_, err = library.Scene("bare")
	expectMistake(t, err, noMistake)
}

func TestAPresetIsFoundByNameNumberOrRates(t *testing.T) {
	for _, name := range []string{"55-60", " 3 ", "55/60", "55_60"} {
		if got := harness.Must(harness.Library().Preset(name)).Name; got != "55-60" {
			t.Errorf("%q gave %s", name, got)
		}
	}
	for _, name := range []string{"0", "10", "x"} {
		_, err := harness.Library().Preset(name)
		expectMistake(t, err, "unknown preset")
	}
}

func TestWhatAFileNamesIsFoundBesideIt(t *testing.T) {
	for presetText, want := range map[string]string{
		"scene = drop":                                     noMistake,
		"scene = 'drop.toml'":                              noMistake,
		"scene = 'more\\drop.toml'":                        noMistake,
		"scene = glide":                                    noMistake,
		"settings.frame-times = 'times.csv'":               noMistake,
		"scene = bad":                                      "bad.toml:3: unknown key",
		"\nscene = 'missing.toml'":                         "preset.toml:2: ",
		"[settings]\nphysics = 30\nscene = 'missing.toml'": "preset.toml:3: ",
		"scene = drop\nmystery = 1":                        `preset.toml:2: unknown key "mystery"`,
	} {
		folder := writeFolder(t, map[string]string{
			"preset.toml":    presetText,
			"drop.toml":      sample("v1/scene.toml"),
			"more/drop.toml": sample("v1/scene.toml"),
			"glide.toml":     "the built-in scene comes first",
			"bad.toml":       "\n\nbodies = 1",
			"times.csv":      "16.7",
		})
		_, err := harness.Library().Open(filepath.Join(folder, "preset.toml"))
		expectMistake(t, err, want)
	}
}

func TestAnEmptyFileIsCalledEmpty(t *testing.T) {
	library := harness.Library()
	for _, text := range []string{"", "# to do\n", "version = 1\n"} {
		_, err := library.Preset(write(t, "p.toml", text))
		expectMistake(t, err, "the preset is empty")
	}
	for _, text := range []string{"", "version = 1\n", "title = \"My lesson\"\n"} {
		_, err := library.Open(write(t, "l.toml", text))
		expectMistake(t, err, "l.toml: the file is empty of anything to run; a scene needs a [[body]], a lesson")
	}
}

func TestAnyKeyOfAPresetMakesAFileOne(t *testing.T) {
	for _, text := range []string{`at = ["1s:jump"]`, `panel = "debugger"`, `scene = "hop"`} {
		if file, err := harness.Library().Open(write(t, "p.toml", text)); err != nil || file.Preset == nil {
			t.Errorf("%s gave %+v and %v", text, file, err)
		}
	}
}
