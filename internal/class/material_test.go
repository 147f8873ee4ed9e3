package class

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func lessonText(held bool, pages ...string) string {
	text := "title = 'Week three'\n"
	if held {
		text += "held = true\n"
	}
	for _, page := range pages {
		text += "[[page]]\ntext = '" + page + "'\n"
	}
	return text
}

func withContent(path string) option {
	return func(o *roomOptions) {
		o.Content = content.NewFolder(path, harness.Library())
		o.Session.Library, _ = o.Content.Read()
		o.ssh.Activity = openLesson
	}
}

// openLesson stands in for the command `lesson NAME`.
func openLesson(_ context.Context, library *content.Library, words []string, _, stderr io.Writer) (*host.Opening, int) {
	lesson, err := library.Lesson(words[1])
	if err != nil {
		_, _ = io.WriteString(stderr, err.Error())
		return nil, statusBadUsage
	}
	return &host.Opening{Lesson: lesson}, statusOK
}

// inRoomWithLesson runs a test on a class whose folder has the lesson week3.
func inRoomWithLesson(t *testing.T, text string, test func(t *testing.T, r *classroom, file string)) {
	file := filepath.Join(t.TempDir(), "week3.toml")
	harness.WriteFile(t, file, text)
	inVirtualRoom(t, func(t *testing.T, r *classroom) { test(t, r, file) }, paused, withContent(filepath.Dir(file)))
}

func (r *classroom) hasLesson(name string) bool {
	said, _ := r.logIn("bob", classCode).run("lesson " + name)
	return !strings.Contains(said, "unknown lesson")
}

func TestACommandOpensAnAssignment(t *testing.T) {
	inRoomWithLesson(t, lessonText(false, "First words."), func(t *testing.T, r *classroom, _ string) {
		r.press("esc h") // an earlier hand-out must not take its place
		ada := r.logIn("ada", classCode).viewCommand("lesson week3")
		sees(t, ada, "First words.")

		code := resumeCodeOf(t, ada)
		ada.hangUp()
		r.press("h")
		sees(t, r.logIn("ada", code).viewCommand("fixstep lesson alpha"), "alpha", code)

		said, status := r.logIn("bob", classCode).run("lesson week3")
		if status != statusFailed || !strings.Contains(said, "use ssh -t") {
			t.Errorf("with no terminal: status %d, with %q", status, said)
		}
	})
}

func TestAHeldLessonComesWithItsHandOutAndOutlastsARestart(t *testing.T) {
	inRoomWithLesson(t, lessonText(true, "Secret words."), func(t *testing.T, r *classroom, file string) {
		ada := r.join("ada", classCode)
		ada.Type("l\x1b[F")
		sees(t, ada, "What to ship")
		if r.hasLesson("week3") || strings.Contains(ada.Screen(), "Week three") {
			t.Fatalf("a held lesson is on offer:\n%s", ada.Screen())
		}

		r.teacher.Open(host.Opening{Lesson: harness.Must(r.options.Session.Library.Lesson("week3"))})
		r.press("h")
		sees(t, ada, "Secret words.")
		if !r.hasLesson("week3") {
			t.Error("it is still held")
		}
		if !r.restart(withContent(filepath.Dir(file))).hasLesson("week3") {
			t.Error("a restart holds it again")
		}
	})
}

func TestEditsToTheFolderReachTheClassAndABrokenFileDoesNot(t *testing.T) {
	inRoomWithLesson(t, lessonText(false, "One.", "Two."), func(t *testing.T, r *classroom, file string) {
		r.press("esc")
		ada := r.logIn("ada", classCode).viewCommand("lesson week3")
		sees(t, ada, "One.")

		harness.WriteFile(t, file, lessonText(false, "One, edited.", "Two, edited."))
		wait(2 * time.Second)
		r.teacherSees("read again")
		ada.Type("\x1b[H")
		sees(t, ada, "One, edited.")

		harness.WriteFile(t, file, lessonText(false, "One, edited.", "Two, edited again."))
		wait(2 * time.Second)
		harness.WriteFile(t, file, "title = 'Week three'\npages = 1\n")
		wait(2 * time.Second)
		r.teacherSees("Not read")
		wantText(t, r.log.String(), "week3.toml:2: ")
		ada.Type("\x1b[6~")
		sees(t, ada, "Two, edited again.")
	})
}

func TestHandingOutOneHeldLessonReleasesNoOther(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"week3", "week4"} {
		harness.WriteFile(t, filepath.Join(folder, name+".toml"), lessonText(true, "Secret words."))
	}
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.teach("week3", 1)
		r.press("h")
		wantOnlyWeek3 := func(r *classroom) {
			if !r.hasLesson("week3") || r.hasLesson("week4") {
				t.Error("week3 alone should be on offer")
			}
		}
		wantOnlyWeek3(r)
		wantOnlyWeek3(r.restart(withContent(folder)))
	}, paused, withContent(folder))
}
