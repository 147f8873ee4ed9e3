package ui

import (
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func TestASlowLoginIsAdvisedToCompress(t *testing.T) {
	u := open("")
	u.link = host.Link{Shown: 11, Limited: true}
	u.sees(t, "slow link: 11.0 Hz", "!ssh -C") // a class's server cannot compress
	u.link.MayCompress = true
	u.sees(t, "try ssh -C, which compresses.")
	u.wait(9*time.Second).sees(t, "!ssh -C", "Physics is slower")
	u.wait(4*time.Second).sees(t, "try ssh -C")
}

func TestAStudentOfABusyServerIsToldWhy(t *testing.T) {
	u := open("")
	u.link = host.Link{Shown: 2.5, Busy: true}
	u.sees(t, "busy server: 2.5 Hz", "The server is busy.", "simpler scene (tab), or a smaller window.")
}

func TestASlowLoginIsAdvisedOnceInALessonButNotOverItsQuestion(t *testing.T) {
	alpha := harness.Must(harness.Library().Lesson("alpha"))
	u := opened(host.Opening{Lesson: alpha, Page: 1}, 0, 24)
	u.link = host.Link{Shown: 11, Limited: true, MayCompress: true}
	u.sees(t, "1) ").wait(time.Second).sees(t, "1) ", "!ssh -C")
	u.press("1").wait(time.Second).sees(t, "try ssh -C")
	u.wait(9*time.Second).sees(t, "!ssh -C")
}

func TestATeacherIsToldHowToEaseABusyServer(t *testing.T) {
	u, class := teacher(t, "")
	class.busy = true
	u.sees(t, "1 student following", "!server busy")
	u.press("f").sees(t, "NAME@192.0.2.10", "server busy: press f")
}
