package content_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
)

func readFolder(base *content.Library, path string) (*content.Library, error) {
	library, mistakes := content.NewFolder(path, base).Read()
	return library, errors.Join(mistakes...)
}

func quiz(title string) string {
	return "title = '" + title + "'\n[[page]]\nscene = 'drop'\ntext = 'Look.'\n"
}

func TestAFolderOffersItsTOMLFilesByName(t *testing.T) {
	const junk = "not [ TOML"
	const untidyName = "week/01-My Dr\u202eop.TOML" // the code reverses the direction of writing
	base := harness.Library()
	library := harness.Must(readFolder(base, writeFolder(t, map[string]string{
		untidyName:         sample("v1/scene.toml"),
		"glide.toml":       sample("v1/scene.toml"),
		"notes.txt":        junk,
		".draft.toml":      junk,
		".git/config.toml": junk,
	})))
	for _, name := range []string{"my-drop", "glide"} {
		if got := harness.Must(library.Sealed().Scene(name)).Title; got != "Drop" {
			t.Errorf("%s has the title %q", name, got)
		}
	}
	if len(library.Scenes) != len(base.Scenes)+1 || harness.Must(base.Scene("glide")).Title == "Drop" {
		t.Errorf("%d scenes became %d, or the base changed", len(base.Scenes), len(library.Scenes))
	}
}

func TestAFolderMayBeALinkOrOneFile(t *testing.T) {
	file := write(t, "drop.toml", sample("v1/scene.toml"))
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(filepath.Dir(file), link); err != nil {
		t.Skip(err)
	}
	for _, path := range []string{file, link} {
		_, err := harness.Must(readFolder(harness.Library(), path)).Sealed().Scene("drop")
		expectMistake(t, err, noMistake)
	}
}

func TestTroubleWithAFolderIsReported(t *testing.T) {
	folder := writeFolder(t, map[string]string{"bad.toml": "\nbodies = 1"})
	for path, want := range map[string]string{
		folder:                           `bad.toml:2: unknown key "bodies"`,
		filepath.Join(folder, "missing"): "missing: ",
		"":                               "no such file",
	} {
		_, err := readFolder(harness.Library(), path)
		expectMistake(t, err, want)
	}
}

func TestEditsToAFolderAreReadAndABrokenFileStaysAsItWas(t *testing.T) {
	path := writeFolder(t, map[string]string{"drop.toml": sample("v1/scene.toml"), "quiz.toml": quiz("One")})
	folder := content.NewFolder(path, harness.Library())
	first, _ := folder.Read()

	savedAt := time.Now()
	save := func(name, text string) func() error {
		return func() error {
			savedAt = savedAt.Add(time.Minute)
			file := filepath.Join(path, name)
			return errors.Join(os.WriteFile(file, []byte(text), 0o600), os.Chtimes(file, savedAt, savedAt))
		}
	}
	for _, step := range []struct {
		change        func() error
		want, mistake string
	}{
		{save("quiz.toml", quiz("Two")), "Two of Drop", noMistake},
		{save("quiz.toml", "\ntitle ="), "Two of Drop", "quiz.toml:2: "},
		{save("quiz.toml", ""), "Two of Drop", "quiz.toml: "},
		{save("quiz.toml", quiz("Six")), "Six of Drop", noMistake},
		{save("drop.toml", edit(sample("v1/scene.toml"), "Drop", "Fall")), "Six of Fall", noMistake},
		{save("drop.toml", "bodies = 1"), "Six of Fall", "drop.toml:1: "},
		{func() error { return os.Rename(path, path+"-moved") }, "Six of Fall", "no such file"},
		{func() error { return os.Rename(path+"-moved", path) }, "Six of Fall", "drop.toml:1: "},
		{func() error { return os.Remove(filepath.Join(path, "quiz.toml")) }, "none", "drop.toml:1: "},
	} {
		if folder.Changed() {
			t.Fatalf("changed by itself before %q", step.want)
		}
		harness.OK(t, step.change())
		if !folder.Changed() {
			t.Fatalf("the change for %q went unseen", step.want)
		}
		library, mistakes := folder.Read()
		expectMistake(t, errors.Join(mistakes...), step.mistake)
		got := "none"
		if lesson, err := library.Lesson("quiz"); err == nil {
			got = lesson.Title + " of " + lesson.Pages[0].Scene.Title
		}
		if got != step.want {
			t.Errorf("got %q, want %q", got, step.want)
		}
	}
	if title := harness.Must(first.Lesson("quiz")).Title; title != "One" {
		t.Errorf("a library in use changed to %q", title)
	}
}

func TestAHeldLessonIsKeptFromStudentsUntilItIsHandedOut(t *testing.T) {
	library := harness.Must(readFolder(harness.Library(), writeFolder(t, map[string]string{
		"drop.toml": sample("v1/scene.toml"),
		"exam.toml": "held = true\n" + quiz("Exam"),
		"quiz.toml": quiz("Quiz"),
	})))
	find := func(library *content.Library, name string) error {
		_, err := library.Lesson(name)
		return err
	}
	expectMistake(t, find(library.ForStudents(nil), "exam"), `unknown lesson "exam"`)
	expectMistake(t, find(library.ForStudents(nil), "exam.toml"), "files cannot be opened here")
	expectMistake(t, find(library.ForStudents(nil), "quiz"), noMistake)
	expectMistake(t, find(library.ForStudents([]string{"exam"}), "exam"), noMistake)
	expectMistake(t, find(library, "exam"), noMistake)
}

func TestTwoQuestionsCannotShareAnID(t *testing.T) {
	const asks = "[[page]]\ntext = 'Look.'\nid = '%s'\nquestion = 'Which?'\nchoices = ['a', 'b']\n"
	_, err := harness.Library().Open(write(t, "quiz.toml", "title = 'Quiz'\n"+fmt.Sprintf(asks+asks, "a", "A")))
	if !strings.Contains(fmt.Sprint(err), `quiz.toml:9: id: page 1 has "a" too`) {
		t.Errorf("got %v", err)
	}
}
