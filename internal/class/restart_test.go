package class

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/class/access"
	"fixstep/internal/harness"
)

func inFolder(state string) option { return func(o *roomOptions) { o.State = state } }
func withCode(code string) option  { return func(o *roomOptions) { o.Code = code } }
func asNew(o *roomOptions)         { o.New = true }

// another opens a second virtual room on a state folder.
func (r *room) another(state string, changes ...option) *room {
	network := newMemoryNetwork()
	next := serveRoom(r.t, network, append([]option{inFolder(state), paused}, changes...))
	next.network = network
	return next
}

// restart stops the server as a signal does, and starts it again.
func (r *room) restart(changes ...option) *room {
	r.interrupt()
	return r.another(r.options.State, changes...)
}

// filesNow copies the state folder: it is what kill -9 would leave at this instant.
func (r *room) filesNow() string {
	state := r.t.TempDir()
	for _, name := range []string{"host_key", "roster_secret", classFileName, "votes.csv"} {
		if data, err := os.ReadFile(filepath.Join(r.options.State, name)); err == nil {
			harness.WriteFile(r.t, filepath.Join(state, name), string(data))
		}
	}
	return state
}

func (r *room) classPath() string { return filepath.Join(r.options.State, classFileName) }

func (r *room) wantRefused(password string) {
	r.t.Helper()
	if _, err := r.tryLogIn("ada", ssh.Password(password)); err == nil {
		r.t.Errorf("the password %q lets someone in", password)
	}
}

func TestAClassGoesOnAfterACrash(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		code := r.Invitation().Code
		ada := r.join("ada", code)
		resumeCode := resumeCodeOf(t, ada)
		r.press("esc f")
		r.openQuestion()
		ada.Type("3")
		wait(time.Second)

		next := r.another(r.filesNow(), withCode(""))
		if next.Invitation().Code != code || next.class.id != r.class.id || next.CodeToPrint() != code {
			t.Errorf("the class is %s, with the code %s", next.class.id, next.Invitation().Code)
		}
		next.teacherSees("Going on with the class")
		next.wantNames("ada")
		wait(time.Hour)
		sees(t, next.join("whoever", resumeCode), "How far does the second ball", "you answered 3", "ada")
		next.wantVotes(0, 0, 1)
	}, withCode(""), paused)
}

func TestEachKindOfChangeIsSavedSoon(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.join("ada", classCode)
		r.press("esc l enter")
		for _, step := range []struct {
			change func()
			want   string
		}{
			{func() { r.press("f") }, `"following":true`},
			{func() { r.openQuestion() }, `"page":1,`},
			{func() { r.press("enter") }, `"phase":"votes"`},
			{func() { r.press("enter") }, `"phase":"running"`},
			{func() { r.class.Remove("ada") }, `"seats":null`},
		} {
			wait(time.Second)
			step.change()
			wait(200 * time.Millisecond)
			wantText(t, harness.ReadFile(r.classPath()), step.want)
		}
		harness.WantMode(t, r.classPath(), 0o600)
	}, paused)
}

func TestASeatIsOnTheDiskBeforeItsStudentSeesAnything(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		var stored string
		r.log.on("joined", func() { stored = harness.ReadFile(r.classPath()) })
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
			inVirtualRoom(t, func(t *testing.T, r *room) {
				code := resumeCodeOf(t, r.join("ada", classCode))
				if test.ended {
					r.EndClass()
				}
				r.interrupt()
				wait(test.after)
				next := r.another(r.options.State, test.change)
				wantText(t, next.News(), want)
				goesOn := strings.HasPrefix(next.News(), "Going on")
				if next.class.hasSeat(code) != goesOn || (next.class.id == r.class.id) != goesOn {
					t.Errorf("%s, yet the list is %q", next.News(), next.names())
				}
			}, paused)
		})
	}
}

func TestAClassInWhichNothingChangesStillGoesOn(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		wait(3*time.Hour + 10*time.Minute)
		wantText(t, r.another(r.filesNow()).News(), "Going on")
	}, paused)
}

func TestAChosenCodeStaysSecretWhenTheClassGoesOnWithoutIt(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		next := r.restart(withCode(""))
		sees(t, next.join("ada", classCode), "resume code")
		if code := next.CodeToPrint(); code != "" {
			t.Errorf("%q would be printed", code)
		}
	}, paused)
}

func TestStudentsWhoAreCutOffAreToldHowToComeBack(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		ada := r.join("ada", classCode)
		code := resumeCodeOf(t, ada)
		next := r.restart()
		said, status := ada.finish()
		wantText(t, said, "come back with the same command and the password "+code)
		if status != 0 {
			t.Errorf("the status is %d", status)
		}
		wantText(t, strings.Join(r.LastWords(), "\n"), r.votesPath()+"\nthe class is kept")
		sees(t, next.join("ada", code), code)
	}, paused)
}

// The file in testdata/v1 stands for those that users have stored. Never change it.
func TestAStoredClassOfVersion1GoesOn(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		state := t.TempDir()
		harness.WriteFile(t, filepath.Join(state, classFileName), harness.ReadFile("testdata/v1/class.json"))
		next := r.another(state, withCode(""))
		next.wantNames("ada", "bo")
		sees(t, next.join("bo", "RXA7-94KD-TC2F"), "How far does the second ball", "you answered 3")
		next.wantVotes(1, 0, 1)
		sees(t, next.join("cy", "LK7P-3HUE"), "press a digit")
	}, paused)
}

func TestADamagedClassIsKeptAsideAndANewOneStarts(t *testing.T) {
	good := harness.ReadFile("testdata/v1/class.json")
	for text, want := range map[string]string{
		"":                 "is damaged",
		good[:len(good)/2]: "is damaged",
		"null":             "no version",
		strings.Replace(good, `"LK7P-3HUE"`, `"-"`, 1):           "no class code",
		strings.Replace(good, `"RXA7-94KD-TC2F"`, `""`, 1):       "no resume code",
		strings.Replace(good, `"saved_at"`, `"other"`, 1):        "no time",
		strings.Replace(good, `"version": 1`, `"version": 2`, 1): "newer fixstep",
	} {
		inVirtualRoom(t, func(t *testing.T, r *room) {
			r.interrupt()
			harness.WriteFile(t, r.classPath(), text)
			harness.WriteFile(t, r.classPath()+".damaged-1", "an earlier one")
			next := r.restart(withCode(""))
			wantText(t, next.News(), "A new class, since "+r.classPath())
			wantText(t, next.News(), want)
			wantText(t, next.News(), "kept as "+r.classPath()+".damaged-2")
			if harness.ReadFile(r.classPath()+".damaged-2") != text {
				t.Error("the damaged file was not kept")
			}
			next.wantNames()
		}, paused)
	}
}

func TestAClassThatCannotBeSavedGoesOnAndIsSavedLater(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		harness.OK(t, os.Remove(r.classPath()))
		harness.OK(t, os.Mkdir(r.classPath(), 0o700)) // no file can take a folder's name
		code := resumeCodeOf(t, r.join("ada", classCode))
		wait(10 * time.Second)
		if count := strings.Count(r.log.String(), "cannot save the class in "+r.classPath()); count != 1 {
			t.Errorf("the failure was logged %d times", count)
		}

		harness.OK(t, os.Remove(r.classPath()))
		wait(2 * time.Second)
		wantText(t, harness.ReadFile(r.classPath()), code)
	}, paused)
}

func TestASecondServerLeavesTheFirstOnesClassAlone(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.join("ada", classCode)
		second := r.another(r.options.State, asNew)
		wantText(t, second.News(), "another server is using")
		bo := second.join("bo", classCode)
		second.interrupt()
		said, _ := bo.finish()
		wantText(t, said, "the class has ended")
		r.another(r.filesNow()).wantNames("ada")
	}, paused)
}

func TestARestartWaitsForAServerThatIsStillStopping(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		time.AfterFunc(access.FarewellTime, r.interrupt)
		wantText(t, r.another(r.options.State).News(), "Going on")
	}, paused)
}
