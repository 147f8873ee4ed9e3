package exercise_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
)

var languages = []exercise.Language{exercise.Python, exercise.JavaScript, exercise.C, exercise.CPP}

func read(path string) string { return string(harness.Must(os.ReadFile(path))) }

func put(path, text string) { harness.Must(0, os.WriteFile(path, []byte(text), 0o600)) }

func namesIn(dir string) string {
	var names []string
	for _, entry := range harness.Must(os.ReadDir(dir)) {
		names = append(names, entry.Name())
	}
	return strings.Join(names, " ")
}

func TestEachNameOfALanguageGetsItsTwoFiles(t *testing.T) {
	namesOf := map[string]string{
		"fixstep.py loop.py": "python py Python3", "fixstep.js loop.js": "javascript JavaScript js node nodejs",
		"fixstep.h loop.c": "c C", "fixstep.h loop.cpp": "c++ cpp",
	}
	for want, names := range namesOf {
		for name := range strings.FieldsSeq(names) {
			dir := filepath.Join(t.TempDir(), "new", "folder")
			harness.Must(exercise.Write(exercise.Language(name), dir))
			if got := namesIn(dir); got != want {
				t.Errorf("%s gave %s", name, got)
			}
		}
	}
}

func TestAnUnknownLanguageMakesNoFolder(t *testing.T) {
	dir := t.TempDir()
	_, err := exercise.Write("pyhton", filepath.Join(dir, "new"))
	if err == nil || !strings.Contains(err.Error(), `"python"`) || namesIn(dir) != "" {
		t.Errorf("got %v, and made %q", err, namesIn(dir))
	}
}

func TestEachTaskFitsTwoRows(t *testing.T) {
	for _, each := range exercise.All {
		if rows := cells.Wrap(each.Task, 78); len(rows) > 2 {
			t.Errorf("%s takes %d rows", each.Title, len(rows))
		}
	}
}

func TestEachStarterHasAllTheWordingInComments(t *testing.T) {
	for _, language := range languages {
		var comments []string
		for line := range strings.Lines(read(harness.Must(exercise.Write(language, t.TempDir())).Starter.Path)) {
			if strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "// ") {
				comments = append(comments, strings.Fields(line)[1:]...)
			}
			if len(line) > 121 {
				t.Errorf("%s: too long: %s", language, line)
			}
		}
		for i, each := range exercise.All {
			want := string(rune('1'+i)) + ". " + each.Title + " " + each.Task + " " + each.Detail
			if !strings.Contains(strings.Join(comments, " "), want) {
				t.Errorf("%s lacks %q", language, want)
			}
		}
	}
}

func TestAStudentsFilesAreNeverOverwritten(t *testing.T) {
	dir := t.TempDir()
	starter, kit := filepath.Join(dir, "loop.py"), filepath.Join(dir, "fixstep.py")
	put(starter, "my loop")
	put(kit, "my kit")
	_, err := exercise.Write(exercise.Python, dir)
	if !errors.Is(err, exercise.ErrNothingToWrite) || read(starter) != "my loop" || read(kit) != "my kit" {
		t.Errorf("got %v, and left %.20q and %.20q", err, read(starter), read(kit))
	}
}

func TestAMissingKitIsRestored(t *testing.T) {
	dir := t.TempDir()
	put(filepath.Join(dir, "loop.py"), "my loop")
	result := harness.Must(exercise.Write(exercise.Python, dir))
	if result.Starter.Written || read(result.Starter.Path) != "my loop" {
		t.Error("the starter was written")
	}
	if !result.Kit.Written || read(result.Kit.Path) != read("kits/python/fixstep.py") {
		t.Error("the kit was not written")
	}
}

func TestAKitThatIsThereIsKeptAndCompared(t *testing.T) {
	current := read("kits/c/fixstep.h")
	for text, differs := range map[string]bool{
		current: false, strings.ReplaceAll(current, "\n", "\r\n"): false, current + "// changed\n": true,
	} {
		dir := t.TempDir()
		put(filepath.Join(dir, "fixstep.h"), text)
		result := harness.Must(exercise.Write(exercise.CPP, dir))
		if !result.Starter.Written || result.Kit.Differs != differs || read(result.Kit.Path) != text {
			t.Errorf("got %+v, want Differs to be %v", result, differs)
		}
	}
}

func TestWhatIsInTheWayIsNamedAndNothingIsWritten(t *testing.T) {
	obstacles := map[string]func(path string) error{
		"a folder":      func(path string) error { return os.Mkdir(path, 0o700) },
		"a broken link": func(path string) error { return os.Symlink("elsewhere", path) },
	}
	for name, place := range obstacles {
		dir := t.TempDir()
		harness.OK(t, place(filepath.Join(dir, "loop.js")))
		_, err := exercise.Write(exercise.JavaScript, dir)
		const want = "loop.js: something that is not a file has that name"
		if err == nil || !strings.HasSuffix(err.Error(), want) || namesIn(dir) != "loop.js" {
			t.Errorf("%s: got %v, and the folder has %s", name, err, namesIn(dir))
		}
	}
}
