package class

import (
	"errors"
	"slices"
	"testing"
	"time"

	"fixstep/internal/class/roster"
	"fixstep/internal/harness"
)

func listing(names ...string) option { return func(o *roomOptions) { o.Roster = names } }

func (r *room) codeOf(name string) string {
	return harness.Must(roster.Codes(r.options.State, []string{name}))[name]
}

func TestWithARosterOnlyAPersonalCodeLetsAnyoneIn(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.teacherSees("The password is the personal code")
		for _, password := range []string{classCode, r.Invitation().Code, "", r.codeOf("eve")} {
			r.wantRefused(password)
		}
		sees(t, r.join("bo", r.codeOf("Ada King")), "Ada King")
		if rows := r.class.Students(); len(rows) != 2 || !rows[0].Present || rows[1].Present {
			t.Errorf("the roster is %v", rows)
		}
		if kept := harness.Must(roster.Kept(r.options.State)); !slices.Equal(kept, r.options.Roster) {
			t.Errorf("a report would list %q", kept)
		}
	}, listing("bo", "Ada King"), paused)
}

func TestAPersonalCodeResumesARunAndOutlastsIt(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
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
	inVirtualRoom(t, func(t *testing.T, r *room) {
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
	inVirtualRoom(t, func(_ *testing.T, r *room) {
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
	inVirtualRoom(t, func(t *testing.T, r *room) {
		wantOut := func(r *room) {
			said, _ := r.join("ada", r.codeOf("eve")).finish()
			wantText(t, said, "removed you")
			output, _ := r.logIn("ada", r.codeOf("eve")).run("trace x")
			wantText(t, output, "removed you")
			r.wantNames("ada")
		}
		r.join("eve", r.codeOf("eve"))
		r.class.Remove("eve")
		wantOut(r)
		next := r.restart(listing("ada", "EVE"))
		wantOut(next)
		next.restart(listing("ada", "eve"), asNew).wantNames("ada", "eve")
	}, listing("ada", "eve"), paused)
}

func TestAClassWithARosterDoesNotGoOnWithoutOne(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.interrupt()
		forgetful := r.options
		forgetful.Roster = nil
		if _, err := New(forgetful); !errors.Is(err, errRosterForgotten) {
			t.Fatalf("got %v", err)
		}
		wantText(t, r.another(r.options.State, listing("ada")).News(), "Going on")
	}, listing("ada"), paused)
}
