package ui

import (
	"testing"
	"time"

	"fixstep/internal/host"
)

func TestASlowLoginIsAdvisedToCompress(t *testing.T) {
	u := open("")
	u.link = host.Link{Shown: 11, Limited: true}
	u.sees(t, "slow link: 11.0 Hz", "!ssh -C") // a class's server cannot compress
	u.link.MayCompress = true
	u.sees(t, "try ssh -C, which compresses.")
	u.wait(4*time.Second).sees(t, "!ssh -C", "Physics is slower")
}

func TestAStudentOfABusyServerIsToldWhy(t *testing.T) {
	u := open("")
	u.link = host.Link{Shown: 2.5, Busy: true}
	u.sees(t, "busy server: 2.5 Hz", "The server is busy.", "gets more pictures.")
}
