package class

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui"
)

// withFiles gives the teacher's menu its items for saving and recording.
func withFiles(o *roomOptions) { o.Session.Files = struct{ host.Files }{} }

func TestNothingThatAStudentTypesNamesAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "times.txt")
	harness.WriteFile(t, path, "16\n")
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for _, setting := range []string{"frame-times", "scene"} {
			eve := r.logIn("eve", classCode).view(200, 24)
			eve.enter(setting + "=" + path)
			sees(t, eve, "cannot be opened")
		}

		eve := r.join("eve", classCode)
		eve.Type("m")
		sees(t, eve, "Scenes")
		if strings.Contains(eve.Screen(), "record") {
			t.Errorf("a student is offered files:\n%s", eve.Screen())
		}
	}, withFiles, paused)
}

// tooMuchWork has a run for each of StudentLimits that is past that one alone.
var tooMuchWork = map[string]string{
	"body-steps": "scene=pile physics=1000 time-scale=10",
	"frames":     "vsync=off sleep=0.01ms",
	"particles":  "particles=60000 physics=2",
}

func TestAStudentCannotAskForTooMuchWork(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for limit, line := range tooMuchWork {
			ada := r.logIn("ada", classCode).view(200, 24)
			ada.enter(line)
			sees(t, ada, "this class allows", limit)
		}
	}, paused)
}

func TestTheTeacherCannotHandOutTooMuchWork(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for _, description := range tooMuchWork {
			err := r.taught.HandOut(host.Handout{Setup: harness.Setup(description)})
			wantText(t, fmt.Sprint(err), "this class allows")
		}
		if !r.taught.Following() {
			t.Error("a refused hand-out changed the class")
		}
	}, following)
}

func TestAHandOutReachesThoseWhoJoinLater(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.press("esc up h")
		sees(t, r.join("ada", classCode), "physics 11 Hz")
	}, paused)
}

func TestAStudentGetsAFifthOfACore(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		ada.hangUp()
		// In virtual time only sleep takes any, so a vote is made to sleep.
		kept := r.adasRun()
		kept.Student = harness.Must(ui.NewStudent(studentWithLibrary(r), slowLeader{kept.leader}))
		r.openQuestion()
		ada = r.join("ada", resumeCodeOf(t, ada))
		sees(t, ada, "press a digit")

		start := time.Now()
		ada.Type("1")
		wait(1100 * time.Millisecond)

		ada.Type("?")
		sees(t, ada, "Keys")
		if took := time.Since(start); took < 4*time.Second || took > 6*time.Second {
			t.Errorf("after a second of work, the next key had its answer at %v", took)
		}
	}, following)
}

func TestAStudentLooksBackOverFewerFrames(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		session := r.runOfNewStudent()
		session.Seek(9*time.Second, nil)
		for range 1500 { // frames that 256 KiB cannot hold, and a local run's memory can
			session.Handle(keys.Event{Key: ","})
		}
		var grid cells.Grid
		grid.Resize(80, 24)
		session.Draw(&grid, host.Link{})
		wantText(t, grid.String(), "oldest frame kept")
	}, running("display=240"))
}

func TestTheTeachersColoursStayOnTheTeachersScreen(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		session := r.runOfNewStudent()
		var grid cells.Grid
		grid.Resize(80, 24)
		session.Draw(&grid, host.Link{Mode: cells.Palette256})
		if grid.Mode != cells.Palette256 || grid.LightPage {
			t.Errorf("the student's mode is %v, and their page is light: %v", grid.Mode, grid.LightPage)
		}
	}, running("colors=mono theme=light"))
}

func TestAWindowTooSmallForThePictureShowsTheResumeCode(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.logIn("ada", classCode).view(40, 10)
		sees(t, ada, "too small", "resume code")
		r.press("esc f")
		wait(time.Second)
		sees(t, ada, "resume code")
	}, paused)
}

func TestTheTeacherIsToldOfAWindowThatIsTooSmall(t *testing.T) {
	inVirtualRoom(t, func(_ *testing.T, r *classroom) {
		ada := r.logIn("ada", classCode).view(50, 12)
		r.press("u")
		r.teacherSees("window too small; glide 8/30, paused")

		harness.OK(t, ada.session.WindowChange(24, 80))
		r.teacherSees("ms  glide 8/30, paused")
		harness.OK(t, ada.session.WindowChange(24, 59))
		r.teacherSees("window too small")
	}, paused)
}

func studentWithLibrary(r *classroom) host.Config {
	config := studentConfig(r.options.Session)
	config.Library = harness.Library()
	return config
}

type slowLeader struct{ host.Leader }

func (slowLeader) Vote(int) error {
	time.Sleep(time.Second)
	return nil
}
