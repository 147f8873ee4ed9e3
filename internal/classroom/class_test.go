package classroom

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/harness"
)

var resumeCode = regexp.MustCompile(`resume code (\S+)`)

func TestStudentsHaveTheirOwnRunsAndGetThemBack(t *testing.T) {
	t.Setenv("NO_COLOR", "1") // the server's environment must not matter
	r := openRoom(t, "", nil)
	r.teacherSees(r.Invitation().Fingerprint)
	first := r.join("ada", " TEST code")
	sees(t, first, "physics 8 Hz", "resume code")
	second := r.joinAt(r.address, "Ada", code, 120, 45)
	first.Type("\x1b[A ")
	sees(t, first, "physics 11 Hz", "paused")
	sees(t, second, "physics 8 Hz", "Ada-2", "moved/frame")
	if raw := first.Raw(); !strings.Contains(raw, "38;5;") || strings.Contains(raw, "38;2;") {
		t.Error("the student did not get 256 colours")
	}

	left := first.Screen()
	first.Stop()
	r.teacher("u")
	r.teacherSees("away")
	back := r.join("whoever", resumeCode.FindStringSubmatch(left)[1])
	if !harness.Eventually(func() bool { return back.Screen() == left }) {
		t.Errorf("left:\n%s\nfound:\n%s", left, back.Screen())
	}
	r.stop()
	for _, student := range []*harness.Program{back, second} {
		if status := student.Finish(); status != 0 || !student.Restored() || !strings.Contains(student.Screen(), "the class has ended") {
			t.Errorf("status %d, on this screen:\n%s", status, student.Screen())
		}
	}
}

func TestASeatIsKeptForTenMinutes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &class{maxAway: 1}
		seat := c.join("ada", &occupant{left: make(chan struct{})})
		c.leave(seat, true)
		time.Sleep(resumeTime - time.Second)
		before := c.hasSeat(seat.resumeCode)
		if time.Sleep(2 * time.Second); !before || c.hasSeat(seat.resumeCode) {
			t.Errorf("known before: %v; after: %v", before, c.hasSeat(seat.resumeCode))
		}
	})
}

func TestTheTeacherLeadsHandsOutAndRemoves(t *testing.T) {
	r := openRoom(t, "", nil)
	small, large := r.join("ada", code), r.joinAt(r.address, "bo", code, 130, 36)
	r.teacherSees("2 students")
	r.teacher("esc tab up f s")
	for _, student := range []*harness.Program{small, large} {
		sees(t, student, "bounce", "physics 15 Hz", "following the teacher")
		if student.Type("\x1b[A\t?"); strings.Contains(student.Screen(), "Settings") {
			t.Error("a follower sees the teacher's menu")
		}
		sees(t, student, "Keys")
		student.Type("?")
	}
	r.teacher("esc h")
	sees(t, small, "handed you", "physics 15 Hz")
	small.Type("\x1b[A")
	sees(t, small, "physics 20 Hz")
	r.teacher("u")
	r.teacherSees("bounce 20/30")
	r.teacherSees("bounce 15/30")
	r.teacher("enter down enter")
	if small.Finish(); !small.Restored() || !strings.Contains(small.Screen(), "removed you") || len(r.class.Roster()) != 1 {
		t.Errorf("the roster is %v, and the screen:\n%s", r.class.Roster(), small.Screen())
	}
}

func TestVotesAreSavedAsTheyArriveAndThenRevealed(t *testing.T) {
	r := openRoom(t, "", func(o *Options) { o.Follow = true })
	r.teacher("l enter pgdn")
	const hostile = "=cmd|'x';=1+1,\"\x1b[2J"
	client, output, input := r.shell(hostile, 80, 24)
	defer func() { _ = client.Close() }()
	odd, ada := harness.Attach(output, input, 80, 24, true), r.join("ada", code)
	sees(t, ada, "How fast does the ball", "press a digit")
	ada.Type("92")
	sees(t, ada, "you answered 2")
	harness.Must(0, odd.Await("press a digit"))
	odd.Type("3")
	r.teacherSees("2 votes")

	var rows [][]string
	harness.Eventually(func() bool {
		text, _ := os.ReadFile(filepath.Join(r.options.State, "votes.csv"))
		rows, _ = csv.NewReader(strings.NewReader(string(text))).ReadAll()
		return len(rows) == 3
	})
	if got := fmt.Sprint(rows[1][1:4], rows[1][5:], rows[2][1]); got != `[ada two-clocks 2] [2 just as fast true 1]'=cmd|'x';=1+1,"[2J` || strings.Contains(r.log.String(), "\x1b") {
		t.Errorf("saved %s, and logged %q", got, r.log)
	}
	ada.Stop()
	ada = r.join("ada", resumeCode.FindStringSubmatch(ada.Screen())[1])
	sees(t, ada, "you answered 2")
	if screen := r.teacher("enter"); !regexp.MustCompile(`slower than before +0 .*\n.*just as fast +1 .*\n.*faster +1 `).MatchString(screen) {
		t.Errorf("no histogram:\n%s", screen)
	}
	r.teacher("enter")
	sees(t, ada, "The answer: just as fast", "Measured")
}

func TestAKeyIsNotStuckBehindPicturesOnASlowLink(t *testing.T) {
	const speed = 256_000 / 8
	r := openRoom(t, "display=120", nil)
	proxy := harness.Link{BytesPerSecond: speed}.Proxy(r.address)
	defer func() { _ = proxy.Close() }()
	student := r.joinAt(proxy.Addr().String(), "ada", code, 80, 24)
	sees(t, student, "slow link")
	harness.Eventually(func() bool { return len(student.Raw()) > 5*speed })
	// Lag is counted in the bytes that come first, which the machine's speed cannot raise.
	before := len(student.Raw())
	student.Type(" ")
	sees(t, student, "paused")
	if ahead := strings.Index(student.Raw()[before:], "paused"); ahead > speed*4/10 {
		t.Errorf("%d bytes came before the key's answer", ahead)
	}
}

func TestThirtyAtOnce(t *testing.T) {
	r := openRoom(t, "display=4", nil)
	var students []*harness.Program
	for i := range 30 {
		students = append(students, r.join(fmt.Sprint("s", i), code))
	}
	for _, student := range students {
		sees(t, student, "physics 8 Hz")
		student.Type("\x1b[B")
	}
	for _, student := range students {
		sees(t, student, "physics 5 Hz")
	}
	r.teacher("esc down down f")
	for _, student := range students {
		sees(t, student, "physics 3 Hz", "following")
		if student.Type("q"); student.Finish() != 0 || !student.Restored() {
			t.Errorf("the terminal was not given back:\n%s", student.Screen())
		}
	}
}
