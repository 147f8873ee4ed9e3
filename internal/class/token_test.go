package class

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/class/store"
	"fixstep/internal/harness"
)

func TestATokenOutlastsACrashButNotItsRevoking(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		token := r.browse("ada", classCode).State().Token
		next := r.another(r.filesNow(), withWeb, paused)
		page := next.browse("", token)
		if state := page.State(); state.Name != "ada" || state.Token != token {
			t.Fatalf("after a crash the page has %+v", state)
		}

		next.Revoke(token)
		last := next.another(next.filesNow(), withWeb, paused)
		wantFarewell(t, page, "left")
		wantFarewell(t, next.browse("", token), "wrong-code")
		wantFarewell(t, last.browse("", token), "wrong-code")
		sees(t, last.browse("", page.State().ResumeCode), "Name:ada")
	}, paused)
}

func TestComingInByACodeEndsTheTokenLeftOnAnotherComputer(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		inTheLab := r.browse("", r.codeOf("Ada")).State().Token
		atHome := r.browse("", r.codeOf("Ada"))
		wantFarewell(t, r.browse("", inTheLab), "wrong-code")
		r.Revoke(inTheLab)
		r.Revoke(r.codeOf("Ada"))
		r.Revoke("")
		wait(time.Second)
		if state := atHome.State(); state.Closed || strings.Contains(state.Token, r.codeOf("Ada")) {
			t.Errorf("at home the page has %+v", state)
		}
	}, listing(twoStudents), paused)
}

func TestLeavingAPageDoesNotEndTheSameStudentsSSH(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		page := r.browse("ada", classCode).State()
		terminal := r.join("x", page.ResumeCode)
		sees(t, terminal, "ada")
		r.Revoke(page.Token)
		wait(5 * time.Second)
		if !terminal.connected() || terminal.messages.String() != "" {
			t.Errorf("it was told %q", terminal.messages)
		}
	}, paused)
}

func TestANewCodeEndsTheOldOnesTokenWhetherOrNotTheServerRuns(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		token := r.browse("", r.codeOf("Ada")).State().Token
		stopped := r.filesNow()
		for _, state := range []string{stopped, r.options.State} {
			course, _, err := store.Open(state)
			harness.OK(t, err)
			harness.OK(t, course.Reissue(&harness.Must(course.Enrol(r.options.Roster))[0]))
			harness.OK(t, course.Close())
		}
		wait(2 * time.Second)
		wantFarewell(t, r.browse("", token), "wrong-code")
		next := r.another(stopped, withWeb, paused, listing(twoStudents))
		wantFarewell(t, next.browse("", token), "wrong-code")
	}, listing(twoStudents), paused)
}

func TestQuittingIsLeftToThePage(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		page := r.browse("ada", classCode)
		page.Type("q")
		wait(time.Second)
		if state := page.State(); !state.IsAskedToLeave || state.Closed {
			t.Errorf("the page has %+v", state)
		}
	}, paused)
}
