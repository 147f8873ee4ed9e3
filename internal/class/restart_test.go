package class

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/class/access"
	"fixstep/internal/class/store"
	"fixstep/internal/harness"
)

func inFolder(state string) option { return func(o *roomOptions) { o.State = state } }
func withCode(code string) option  { return func(o *roomOptions) { o.Code = code } }
func asNew(o *roomOptions)         { o.New = true }

// another opens a second virtual room on a state folder.
func (r *classroom) another(state string, changes ...option) *classroom {
	network := newMemoryNetwork()
	next := serveRoom(r.t, network, append([]option{inFolder(state), paused}, changes...))
	next.network = network
	return next
}

// restart stops the server as a signal does, and starts it again.
func (r *classroom) restart(changes ...option) *classroom {
	r.interrupt()
	return r.another(r.options.State, changes...)
}

// filesNow copies the state folder: it is what kill -9 would leave at this instant.
func (r *classroom) filesNow() string {
	state := r.t.TempDir()
	for _, name := range []string{"host_key", store.FileName} {
		harness.WriteFile(r.t, filepath.Join(state, name), harness.ReadFile(filepath.Join(r.options.State, name)))
	}
	return state
}

func (r *classroom) wantRefused(password string) {
	r.t.Helper()
	if _, err := r.tryLogIn("ada", ssh.Password(password)); err == nil {
		r.t.Errorf("the password %q lets someone in", password)
	}
}

func TestAClassGoesOnAfterACrash(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		code := r.Invitation().Code
		ada := r.join("ada", code)
		resumeCode := resumeCodeOf(t, ada)
		r.press("esc f")
		r.openQuestion()
		ada.Type("3")
		wait(time.Second)

		next := r.another(r.filesNow(), withCode(""))
		if next.Invitation().Code != code || next.ID() != r.ID() || next.CodeToPrint() != code {
			t.Errorf("the class is %s, with the code %s", next.ID(), next.Invitation().Code)
		}
		next.teacherSees("Going on with the class")
		next.wantNames("ada")
		wait(time.Hour)
		sees(t, next.join("whoever", resumeCode), "How far does the second ball", "you answered 3", "ada")
		next.wantVotes(0, 0, 1)
	}, withCode(""), paused)
}

func TestEachKindOfChangeIsSavedSoon(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.join("ada", classCode)
		r.press("esc l enter")
		for _, step := range []struct {
			change func()
			want   string
		}{
			{func() { r.press("f") }, "Following:true"},
			{func() { r.openQuestion() }, "Page:1 Phase:asking"},
			{func() { r.press("enter") }, "Phase:votes"},
			{func() { r.press("enter") }, "Phase:running"},
			{func() { r.remove("ada") }, "Removed:true"},
		} {
			wait(time.Second)
			step.change()
			wait(200 * time.Millisecond)
			rows, _, err := store.Read(r.filesNow())
			wantText(t, fmt.Sprintf("%+v %+v %v", rows.Classes, rows.Seats, err), step.want)
		}
	}, paused)
}

func TestASeatIsOnTheDiskBeforeItsStudentSeesAnything(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		var stored string
		r.press("f") // so that the saver is resting, and does not save the seat by chance
		r.log.on("joined", func() { stored = harness.ReadFile(r.recordPath()) })
		code := resumeCodeOf(t, r.join("ada", classCode))
		wantText(t, stored, code)
	}, paused)
}

func TestWhatStartsANewClassIsSaid(t *testing.T) {
	for want, test := range map[string]struct {
		ended  bool
		after  time.Duration
		change option
	}{
		"Going on with the class": {after: 3*time.Hour - time.Second, change: paused},
		"more than 3 hours ago":   {after: 3*time.Hour + time.Second, change: paused},
		"--new was given":         {change: asNew},
		"FIXSTEP_CODE is not":     {change: withCode("another")},
		"the teacher ended":       {ended: true, change: paused},
		"the last had no roster":  {change: listing("bo")},
		"--new starts another":    {change: withCode("TESTCODE")},
	} {
		t.Run(want, func(t *testing.T) {
			inVirtualRoom(t, func(t *testing.T, r *classroom) {
				code := resumeCodeOf(t, r.join("ada", classCode))
				if test.ended {
					r.EndClass()
				}
				r.interrupt()
				wait(test.after)
				next := r.another(r.options.State, test.change)
				wantText(t, next.News()[0], want)
				goesOn := strings.HasPrefix(next.News()[0], "Going on")
				if next.hasSeat(code) != goesOn || (next.ID() == r.ID()) != goesOn {
					t.Errorf("%s, yet the list is %q", next.News()[0], next.names())
				}
			}, paused)
		})
	}
}

func TestAClassInWhichNothingChangesStillGoesOn(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		wait(3*time.Hour + 10*time.Minute)
		wantText(t, r.another(r.filesNow()).News()[0], "Going on")
	}, paused)
}

func TestAChosenCodeStaysSecretWhenTheClassGoesOnWithoutIt(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		next := r.restart(withCode(""))
		sees(t, next.join("ada", classCode), "resume code")
		if code := next.CodeToPrint(); code != "" {
			t.Errorf("%q would be printed", code)
		}
	}, paused)
}

func TestStudentsWhoAreCutOffAreToldHowToComeBack(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		code := resumeCodeOf(t, ada)
		next := r.restart()
		said, status := ada.finish()
		wantText(t, said, "come back with the same command and the password "+code)
		if status != 0 {
			t.Errorf("the status is %d", status)
		}
		wantText(t, strings.Join(r.LastWords(), "\n"), "adds them up\nthe class is kept")
		sees(t, next.join("ada", code), code)
	}, paused)
}

func TestAClassThatCannotBeSavedGoesOnAndIsSavedLater(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.breakRecord()
		code := resumeCodeOf(t, r.join("ada", classCode))
		wait(10 * time.Second)
		if count := strings.Count(r.log.String(), "cannot save: "+r.recordPath()); count != 1 {
			t.Errorf("the failure was logged %d times", count)
		}

		r.mendRecord()
		wait(2 * time.Second)
		wantText(t, harness.ReadFile(r.recordPath()), code)
	}, paused)
}

func TestARestartWaitsForAServerThatIsStillStopping(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		time.AfterFunc(access.FarewellTime, r.interrupt)
		wantText(t, r.another(r.options.State).News()[0], "Going on")
	}, paused)
}

func TestASecondServerOnAFolderInUseIsRefused(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		_, err := New(r.options)
		wantText(t, fmt.Sprint(err), "another server is using "+r.options.State)
		sees(t, r.join("ada", classCode), "resume code")
	}, paused)
}

func TestAnswersThatCanNeverBeSavedGoToTheLog(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		r.breakRecord()
		ada.Type("1")
		wait(time.Second)
		wantText(t, fmt.Sprint(r.stopAndFail()), "1 answer could not be saved")
		wantText(t, r.log.String(), `NOT saved: "ada" answered "just as far" to "How far`)
	}, following)
}
