package class

import (
	"net"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
)

func withWeb(o *roomOptions) { o.hasWeb = true }

func inWebRoom(t *testing.T, test func(*testing.T, *classroom), changes ...option) {
	inVirtualRoom(t, test, append(changes, withWeb)...)
}

func (r *classroom) connectByWeb() net.Conn {
	conn := r.web.connect(schoolAddress)
	r.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func (r *classroom) openPage() *harness.Page { return harness.OpenPage(r.connectByWeb()) }

// browse joins as a phone does, and waits as long as a login can take.
func (r *classroom) browse(name, code string) *harness.Page {
	page := r.openPage().Join(name, code, harness.PhoneView)
	wait(3500 * time.Millisecond)
	return page
}

func wantFarewell(t *testing.T, page *harness.Page, reason string) {
	t.Helper()
	wait(3 * time.Second)
	if state := page.State(); state.Reason != reason || !state.Closed {
		t.Errorf("wanted the farewell %q, and the page has %+v", reason, state)
	}
}

func TestABrowserAndSSHShareSeatsAndVotes(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		phone := r.browse("Ada\x1b[2J", "TEST code")
		second := r.browse("ADA", classCode)
		names := phone.State().Name + second.State().Name
		if strings.Contains(names, "\x1b") || !strings.HasSuffix(names, "ADA-2") {
			t.Errorf("the names are %q", names)
		}
		ada.Type("1")
		second.Choose(second.State().Text.Question, 3)
		sees(t, second, "you answered 3: saved")
		r.wantVotes(1, 0, 1)

		sees(t, r.join("x", second.State().ResumeCode), "ADA-2", "you answered 3")
		wantFarewell(t, second, "taken-over")
	}, following)
}

func TestAPageIsToldWhyItIsOutside(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		wantFarewell(t, r.browse("ada", "wrong"), "wrong-code")
		wantFarewell(t, r.browse("ada", ""), "wrong-code")

		ada := r.join("ada", classCode)
		wantFarewell(t, r.browse("bo", classCode), "full")
		ada.hangUp()
		bo := r.browse("bo", classCode)
		said, _ := r.join("cy", classCode).finish()
		wantText(t, said, "the class is full: the limit is 1 connection (")

		r.remove("bo")
		wantFarewell(t, bo, "removed")
		wantFarewell(t, r.browse("bo", bo.State().ResumeCode), "removed")
		di := r.browse("di", classCode)
		r.Revoke(di.State().Token)
		wantFarewell(t, di, "left")
		di = r.browse("", di.State().ResumeCode)
		r.interrupt()
		wantFarewell(t, di, "interrupted")

		next := r.another(r.options.State, withWeb)
		di = next.browse("", di.State().ResumeCode)
		next.stop()
		wantFarewell(t, di, "class-over")
	}, withPlaces(1), paused)
}

func TestWrongCodesFromABrowserSlowSSHTooAndAreNotLogged(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		for range 10 {
			r.openPage().Join("eve", "a-guess", harness.PhoneView)
		}
		wait(5 * time.Second)
		start := time.Now()
		r.logIn("ada", classCode)
		if took := time.Since(start); took != time.Second {
			t.Errorf("after ten wrong codes a login took %v", took)
		}
		page := r.browse("bo", classCode)
		for _, code := range []string{"a-guess", classCode, page.State().ResumeCode} {
			if strings.Contains(r.log.String(), code) {
				t.Errorf("%q is in the log:\n%s", code, r.log)
			}
		}
	}, paused)
}

func TestALockedPhoneKeepsItsNameAndVotesForThreeHours(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		phone := r.browse("ada", classCode)
		phone.Type("2")
		sees(t, phone, "you answered 2: saved")
		code := phone.State().ResumeCode

		harness.OK(t, phone.Socket.CloseNow())
		wait(179 * time.Minute)
		if r.adasRun() != nil {
			t.Error("its run is kept too")
		}
		phone = r.browse("", code)
		sees(t, phone, "Name:ada", "you answered 2: saved")

		harness.OK(t, phone.Socket.CloseNow())
		wait(181 * time.Minute)
		r.wantNames()
	}, following, paused)
}

func TestAHiddenPageIsSentNothingAndItsRunRests(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		phone := r.browse("ada", classCode)
		hidden := harness.PhoneView
		hidden.Hidden = true
		phone.Show(hidden)
		wait(time.Second)
		before := phone.State().Bytes
		r.press("y 3 esc")
		wait(time.Hour)
		if state := phone.State(); state.Bytes != before || state.Closed {
			t.Errorf("it got %d bytes, and closed is %v", state.Bytes-before, state.Closed)
		}

		phone.Show(harness.PhoneView)
		wait(time.Second)
		if phone.State().Bytes == before {
			t.Error("shown again, it gets nothing")
		}
		harness.OK(t, phone.Socket.CloseNow())
		wait(time.Second)
		if now := r.adasRun().Run().Now(); now.Round(time.Second/2) != 4500*time.Millisecond {
			t.Errorf("its run is at %v", now)
		}
	})
}

func TestWordsAreSentWhenTheyChangeEvenIfThePictureStandsStill(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		phone := r.browse("ada", classCode)
		r.press("esc up")
		wait(time.Millisecond)
		r.press("up") // too soon after the last look at the words
		wait(time.Second)
		wantText(t, phone.State().Text.Rates, "physics 15 Hz")

		before := phone.State().Bytes
		phone.Send(map[string]bool{"ping": true})
		wait(time.Minute)
		if state := phone.State(); state.Bytes != before || state.Pongs != 1 {
			t.Errorf("a still screen got %d bytes and %d pongs", state.Bytes-before, state.Pongs)
		}
	}, following, paused)
}
