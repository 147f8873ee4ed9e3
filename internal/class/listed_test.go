package class

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fixstep/internal/class/roster"
	"fixstep/internal/class/store"
	"fixstep/internal/harness"
)

func listing(names ...string) option {
	return func(o *roomOptions) { o.rosterText = strings.Join(names, "\n") }
}

// rosterIn writes a roster in a folder, and reads it.
func rosterIn(t *testing.T, folder, text string) *roster.Roster {
	path := filepath.Join(folder, "list.csv")
	harness.WriteFile(t, path, text)
	return harness.Must(roster.Read(path))
}

// issueCodes does what `fixstep roster` does.
func issueCodes(t *testing.T, state string, names *roster.Roster) {
	t.Helper()
	course, _, err := store.Open(state)
	harness.OK(t, err)
	harness.Must(course.Enrol(names))
	harness.OK(t, course.Close())
}

// codeOf returns a student's personal code, or one that nobody has.
func (r *classroom) codeOf(name string) string {
	for _, student := range r.record().Students {
		if strings.EqualFold(student.Name, name) || student.SchoolID == name {
			return student.Code
		}
	}
	return "2222-2222-2222"
}

func TestWithARosterOnlyAPersonalCodeLetsAnyoneIn(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.teacherSees("The password is the personal code")
		for _, password := range []string{classCode, r.Invitation().Code, "", r.codeOf("eve")} {
			r.wantRefused(password)
		}
		sees(t, r.join("bo", r.codeOf("Ada King")), "Ada King")
		if rows := r.taught.Students(); len(rows) != 2 || !rows[0].Present || rows[1].Present {
			t.Errorf("the roster is %v", rows)
		}
		r.wantMarks("Ada King 0 0 0", "bo 0 0 0")
	}, listing("bo", "Ada King"), paused)
}

func TestAPersonalCodeResumesARunAndOutlastsIt(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", r.codeOf("ada"))
		ada.enter("physics=42")
		ada.hangUp()
		ada = r.join("other", r.codeOf("ada"))
		sees(t, ada, "physics 42 Hz")
		ada.hangUp()
		wait(11 * time.Minute)
		sees(t, r.join("ada", r.codeOf("ada")), "physics 8 Hz")
	}, listing("ada"), paused)
}

func TestThoseWhoHaveNotComeDoNotCrowdOutAKeptRun(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for _, name := range []string{"ada", "bo"} {
			student := r.join(name, r.codeOf(name))
			student.enter("physics=42")
			student.hangUp()
		}
		r.wantNames("ada", "bo", "cy", "di")
		bo := r.join("bo", r.codeOf("bo"))
		sees(t, bo, "physics 42 Hz")
		bo.hangUp()
		sees(t, r.join("ada", r.codeOf("ada")), "physics 8 Hz") // only one run is kept
	}, listing("ada", "bo", "cy", "di"), withPlaces(1), paused)
}

func TestAListedStudentHasOneVoteUnderAnyUserName(t *testing.T) {
	inVirtualRoom(t, func(_ *testing.T, r *classroom) {
		r.openQuestion()
		r.join("ada", r.codeOf("ada")).Type("1")
		wait(time.Second)
		r.join("another", r.codeOf("ada")).Type("2")
		wait(time.Second)
		r.wantVotes(0, 1, 0)
		r.restart(listing("ada", "late")).wantVotes(0, 1, 0)
	}, listing("ada"), following, paused)
}

func TestARemovedListedStudentStaysOut(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		wantOut := func(r *classroom) {
			said, _ := r.join("ada", r.codeOf("eve")).finish()
			wantText(t, said, "removed you")
			output, _ := r.logIn("ada", r.codeOf("eve")).run("trace x")
			wantText(t, output, "removed you")
			r.wantNames("ada")
		}
		r.join("eve", r.codeOf("eve"))
		r.remove("eve")
		wantOut(r)
		next := r.restart(listing("ada", "EVE"))
		wantOut(next)
		next.restart(listing("ada", "eve"), asNew).wantNames("ada", "eve")
	}, listing("ada", "eve"), paused)
}

func TestAClassWithARosterDoesNotGoOnWithoutOne(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.interrupt()
		forgetful := r.options
		forgetful.Roster = nil
		if _, err := New(forgetful); !errors.Is(err, errRosterForgotten) {
			t.Fatalf("got %v", err)
		}
		wantText(t, r.another(r.options.State, listing("ada")).News()[0], "Going on")
	}, listing("ada"), paused)
}

func TestAPersonalCodeIsNeverShownAgain(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		code := r.codeOf("ada")
		ada := r.join("ada", code)
		sees(t, ada, "physics 8 Hz")
		ada.Type("q")
		onLeaving, _ := ada.finish()
		phone := r.browse("", code)
		again := r.join("ada", code)
		r.interrupt()
		onStopping, _ := again.finish()

		wantText(t, onLeaving, "with your personal code")
		wantText(t, onStopping, "and your personal code")
		all := fmt.Sprint(onLeaving, onStopping, ada.Raw(), again.Raw(), phone.State(), r.log)
		if strings.Contains(all, code) {
			t.Errorf("the code is in:\n%s", all)
		}
	}, listing("ada"), paused)
}

func TestAGuestCannotAnswerForAStudentOnTheRoster(t *testing.T) {
	inVirtualRoom(t, func(_ *testing.T, r *classroom) {
		r = r.restart(asNew, following)
		r.openQuestion()
		r.join("ADA", classCode).Type("2")
		r.wantMarks("ada 0 0 0", "ADA-2 1 0 0")
	}, listing("ada"), paused)
}

func TestARosterNeedsCodesAndMustBeTheFoldersOwnCourse(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.interrupt()
		try := func(state string, names ...string) string {
			options := r.options
			options.State = state
			options.Roster = rosterIn(t, t.TempDir(), strings.Join(names, "\n"))
			server, err := New(options)
			if err == nil {
				harness.OK(t, server.Serve(t.Context()))
			}
			return fmt.Sprint(err)
		}
		wantText(t, try(t.TempDir(), "a"), "`fixstep roster`")
		wantText(t, try(r.options.State, "a", "x", "y"), "only 1 of the 3 students")
		wantText(t, try(r.options.State, "x"), "--state")
		r.wantMarks("a 0 0 0", "b 0 0 0")
		wantText(t, try(r.options.State, "a", "x"), "<nil>")
		wantText(t, try(r.options.State, "a", "b", "x", "1", "2", "3", "4"), "<nil>") // it has only grown
	}, listing("a", "b"), paused)
}
