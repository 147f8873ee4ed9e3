package class

import (
	"errors"
	"log"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui"
)

// breakTeacher leaves the teacher with an empty session, any use of which panics.
func (r *room) breakTeacher() {
	r.teacher.mutex.Lock()
	defer r.teacher.mutex.Unlock()
	r.teacher.session = &ui.Teacher{Session: &ui.Session{}}
	r.teacher.still.Store(nil) // as if its next frame were due
}

func (r *room) wantPanics(screen string, least, most int) {
	r.t.Helper()
	if count := strings.Count(r.log.String(), screen+" failed"); count < least || count > most {
		r.t.Errorf("%d panics were logged:\n%.2000s", count, r.log)
	}
}

func TestAPanicOfTheTeachersScreenResetsItAndKeepsTheClass(t *testing.T) {
	for name, use := range map[string]func(*room){
		"a key":               func(r *room) { r.press("up") },
		"the console's draw":  func(r *room) { r.teacherScreen() },
		"a follower advances": func(r *room) { r.class.wakeEveryone() },
	} {
		t.Run(name, func(t *testing.T) {
			inVirtualRoom(t, func(t *testing.T, r *room) {
				r.openQuestion()
				ada := r.join("ada", classCode)
				ada.Type("1")
				wait(time.Second)
				r.breakTeacher()
				use(r)
				wait(time.Second)

				r.teacherSees("started afresh")
				r.wantVotes(1, 0, 0)
				ada.Type("2")
				sees(t, ada, "How far does the second ball", "you answered 2")
				r.wantPanics("the teacher's screen", 1, 2) // closing the broken session panics too
				r.wantPanics(`the screen of "ada"`, 0, 0)
			}, following)
		})
	}
}

func TestATeacherOverSSHStaysConnectedThroughAPanicWhichDoesNotRecur(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		logIn := func() *viewer { return harness.Must(r.tryLogIn("t", ssh.PublicKeys(teacherKey))).view(80, 24) }
		teacher := logIn()
		ada := r.join("ada", classCode)
		r.breakTeacher()
		r.class.wakeTeacher()
		sees(t, teacher, "started afresh")
		teacher.hangUp()
		sees(t, logIn(), "1 student following")
		r.wantPanics("the teacher's screen", 1, 2)
		if !ada.connected() {
			t.Error("a follower was thrown out")
		}
	}, withTeacherKey, following, paused)
}

// faultyClass makes the teacher's screen panic whenever it draws the invitation, or the badge with its code.
type faultyClass struct{ host.Class }

func (faultyClass) Invitation() host.Invitation { panic("a fault") }

func TestAScreenThatCanNeverBeDrawnNeitherSpinsNorStopsTheFollowers(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.teacher.led = faultyClass{Class: r.class}
		r.breakTeacher()
		for range 20 {
			wantText(t, r.teacherScreen(), "keeps going wrong")
			wait(10 * time.Second)
		}
		r.wantPanics("the teacher's screen", 3, 4)
		sees(t, r.join("ada", classCode), "following the teacher", "physics 8 Hz")

		app, release := r.remoteConsole(nil)
		defer release()
		if app.Handle(keys.Event{Key: keys.CtrlC}) != host.Quit {
			t.Error("Ctrl-C does not leave")
		}
	}, following, paused)
}

func TestAPictureThatPanicsForOneFollowerCostsTheOthersNothing(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.press("esc up")
		ada := r.join("ada", classCode)
		var odd cells.Grid
		odd.Resize(81, 25)
		r.teacher.lock()
		r.teacher.pictures.of(screenKind{width: 81, height: 25}).grid.Mode = 99 // drawing in no mode panics
		r.teacher.unlock()
		for range 100 {
			r.teacher.drawForClass(&odd, false, &follower{})
			wait(100 * time.Millisecond)
		}
		wantText(t, odd.String(), "cannot be drawn")
		r.wantPanics("the teacher's screen", 1, 1)
		sees(t, ada, "physics 11 Hz")
	}, following)
}

func TestAStudentsPanicResetsTheirScreenAlone(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		bo := r.join("bo", classCode)
		bo.enter("physics=42")
		ada := r.join("ada", classCode)
		code := resumeCodeOf(t, ada)
		ada.Type("l\r\x1b[6~")
		sees(t, ada, "page 2 of")
		wait(time.Second)
		r.class.mutex.Lock()
		r.class.seats[0].session.Student = &ui.Student{Session: &ui.Session{}}
		r.class.mutex.Unlock()
		r.class.wakeEveryone()

		sees(t, ada, "started afresh", code, "page 2 of")
		ada.hangUp()
		sees(t, r.join("ada", code), "page 2 of")
		sees(t, bo, "physics 42 Hz")
		r.wantPanics(`the screen of "ada"`, 1, 1)
	}, paused)
}

func TestASessionThatKeepsPanickingWaitsForAKey(t *testing.T) {
	var resets []bool
	guard := panicGuard{panics: panics{log: log.New(&testLog{}, "", 0)}}
	guard.reset = func(samePage bool) error {
		resets = append(resets, samePage)
		return nil
	}
	var rest time.Duration
	for range 10 {
		rest = guard.advance(func() time.Duration { panic("a fault") })
	}
	if rest != setup.Forever || !slices.Equal(resets, []bool{true, false}) {
		t.Fatalf("it rests for %v after the resets %v", rest, resets)
	}
	guard.handle(keys.Event{Key: "x"}, nil)
	if rest := guard.advance(func() time.Duration { return time.Second }); rest != time.Second {
		t.Errorf("after a key it rests for %v", rest)
	}
}

func TestATerminalIsDrivenAgainAfterAPanicButNotForEver(t *testing.T) {
	for faults, want := range map[int]error{2: nil, 1000: errCannotDrive} {
		tries := 0
		err := retryDriving(&panics{log: log.New(&testLog{}, "", 0)}, func() error {
			tries++
			if tries <= faults {
				panic("a fault")
			}
			return nil
		})
		if !errors.Is(err, want) || tries != 3 {
			t.Errorf("with %d faults: %v after %d tries", faults, err, tries)
		}
	}
}
