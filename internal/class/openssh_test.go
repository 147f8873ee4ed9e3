package class

import (
	"fmt"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

// These tests run the real OpenSSH client, in real time.

// ssh joins a room on loopback at 80x24.
func (r *classroom) ssh(name, password string) *harness.Program {
	return r.sshAt(r.address, name, password, 80, 24)
}

func (r *classroom) sshAt(address, name, password string, width, height int) *harness.Program {
	command := harness.SSH(r.t.TempDir(), address, name, password)
	program := harness.Start(command, width, height, true)
	r.t.Cleanup(program.Stop)
	return program
}

// wantEnd checks that ssh ends with a status and a message, and leaves its terminal fit for a shell.
func wantEnd(t *testing.T, student *harness.Program, status int, message string) {
	t.Helper()
	if got := student.Finish(); got != status {
		t.Errorf("the status is %d, not %d", got, status)
	}
	if !student.Restored() {
		t.Error("the terminal was not given back")
	}
	wantText(t, student.Screen(), message)
}

func TestAWrongCodeGetsNothing(t *testing.T) {
	r := openRealRoom(t)
	guesser := r.ssh("eve", "wrong")
	if status := guesser.Finish(); status != 255 {
		t.Errorf("the status is %d", status)
	}
	wantText(t, guesser.Screen(), "Permission denied")
	sees(t, r.ssh("ada", classCode), "physics 8 Hz")
}

func TestStudentsHaveTheirOwnRunsAndGetThemBack(t *testing.T) {
	r := openRealRoom(t)
	r.teacherSees(r.Invitation().Fingerprint)
	first := r.ssh("ada", " TEST code")
	sees(t, first, "physics 8 Hz", "resume code")
	second := r.sshAt(r.address, "Ada", classCode, 120, 45)
	first.Type("\x1b[A ")
	sees(t, first, "physics 11 Hz", "paused")
	sees(t, second, "physics 8 Hz", "Ada-2", "moved/frame")
	if raw := first.Raw(); !strings.Contains(raw, "38;5;") || strings.Contains(raw, "38;2;") {
		t.Error("the student did not get 256 colours")
	}

	left := first.Screen()
	first.Stop()
	r.press("u")
	r.teacherSees("away")
	back := r.ssh("whoever", resumeCodeOf(t, first))
	if !harness.Eventually(func() bool { return back.Screen() == left }) {
		t.Errorf("left:\n%s\nfound:\n%s", left, back.Screen())
	}

	r.stop()
	wantEnd(t, back, 0, "the class has ended")
	wantEnd(t, second, 0, "the class has ended")
}

func TestTheTeacherLeadsHandsOutAndRemoves(t *testing.T) {
	r := openRealRoom(t)
	small := r.ssh("ada", classCode)
	large := r.sshAt(r.address, "bo", classCode, 130, 36)
	r.teacherSees("2 students")

	r.press("esc tab up f s")
	for _, student := range []*harness.Program{small, large} {
		sees(t, student, "bounce", "physics 15 Hz", "following the teacher")
		student.Type("\x1b[A\t?") // of these, a follower has only the help
		sees(t, student, "Keys")
		student.Type("?")
	}

	r.press("esc h")
	sees(t, small, "handed you", "physics 15 Hz")
	small.Type("\x1b[A")
	sees(t, small, "physics 20 Hz")

	r.press("u")
	r.teacherSees("bounce 20/30")
	r.teacherSees("bounce 15/30")
	r.press("enter down enter")
	wantEnd(t, small, 1, "removed you")
	if rows := r.names(); len(rows) != 1 {
		t.Errorf("the list is %v", rows)
	}
}

func TestAKeyIsNotStuckBehindPicturesOnASlowLink(t *testing.T) {
	const bytesPerSecond = 256_000 / 8
	r := openRealRoom(t, running("display=120"))
	proxy := harness.Link{BytesPerSecond: bytesPerSecond}.Proxy(r.address)
	defer func() { _ = proxy.Close() }()
	student := r.sshAt(proxy.Addr().String(), "ada", classCode, 80, 24)
	sees(t, student, "slow link")
	harness.Eventually(func() bool { return len(student.Raw()) > 5*bytesPerSecond })

	// Lag is counted in the bytes that come first, which the machine's speed cannot raise.
	before := len(student.Raw())
	student.Type(" ")
	sees(t, student, "paused")
	ahead := strings.Index(student.Raw()[before:], "paused")
	if ahead > 0.4*bytesPerSecond {
		t.Errorf("%d bytes came before the key's answer", ahead)
	}
}

func TestOneStudentsWildRunCostsTheOthersNothing(t *testing.T) {
	r := openRealRoom(t)
	ada := r.ssh("ada", classCode)
	for line, outcome := range map[string]string{
		"step-cost=1s max-frame=off physics=1000": "work takes",
		"scene=spring physics=2 time-scale=10":    "exploded",
	} {
		wild := r.ssh("wild", classCode)
		sees(t, wild, "physics 8 Hz")
		wild.Type(":" + line + "\r")
		sees(t, wild, outcome)
	}
	sees(t, ada, "physics 8 Hz")
	ada.Type("\x1b[A")
	sees(t, ada, "physics 11 Hz")
}

func TestThirtyAtOnce(t *testing.T) {
	r := openRealRoom(t, running("display=4"))
	var students []*harness.Program
	for i := range 30 {
		students = append(students, r.ssh(fmt.Sprint("s", i), classCode))
	}
	for _, student := range students {
		sees(t, student, "physics 8 Hz")
		student.Type("\x1b[B")
	}
	for _, student := range students {
		sees(t, student, "physics 5 Hz")
	}
	r.press("esc down down f")
	for _, student := range students {
		sees(t, student, "physics 3 Hz", "following")
		student.Type("q")
		wantEnd(t, student, 0, "to find your run")
	}
}
