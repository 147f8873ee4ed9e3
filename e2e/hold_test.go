//go:build linux

package e2e

import (
	"encoding/csv"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"fixstep/internal/class/store"
	"fixstep/internal/harness"
)

// endTheClass quits, and says yes to the question.
const endTheClass = ctrlC + down + enter

// lecture is a server with the teacher's console in a terminal.
type lecture struct {
	*harness.Program
	t       *testing.T
	state   string
	address string
}

func startLecture(t *testing.T, state string, flags ...string) *lecture {
	t.Helper()
	arguments := append([]string{"serve", "--listen", "127.0.0.1:0", "--state", state}, flags...)
	console := start(t, []string{"FIXSTEP_CODE=secret"}, arguments...)
	sees(t, console, "NAME@127.0.0.1")
	return &lecture{Program: console, t: t, state: state, address: addressIn(console.Screen())}
}

// startVote starts a class that follows, at a question with three choices.
func startVote(t *testing.T) *lecture {
	harness.NeedSSH(t)
	t.Helper()
	l := startLecture(t, t.TempDir(), "--follow")
	l.Type("l" + enter + "\x1b[6~")
	sees(t, l.Program, "How far does the second ball")
	return l
}

func (l *lecture) join(name, password string) *harness.Program {
	return inTerminal(l.t, harness.SSH(l.t.TempDir(), l.address, name, password))
}

func (l *lecture) signal(signal syscall.Signal) { harness.Must(0, l.Process.Signal(signal)) }

// limitFiles makes the server's writes fail as on a full disk, past a size in bytes.
func (l *lecture) limitFiles(size uint64) {
	var limit unix.Rlimit
	harness.Must(0, unix.Prlimit(l.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(size, limit.Max)
	harness.Must(0, unix.Prlimit(l.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

// savedChoices returns each student's last choice in the record.
func (l *lecture) savedChoices() map[string]int {
	choices := map[string]int{}
	rows, _ := run(l.t, "report", "--by", "answer", "--state", l.state)
	for _, row := range harness.Must(csv.NewReader(strings.NewReader(strings.Join(rows[1:], "\n"))).ReadAll()) {
		choices[row[1]] = harness.Must(strconv.Atoi(row[5]))
	}
	return choices
}

var resumeCodePattern = regexp.MustCompile(`\w{4}-\w{4}-\w{4}`)

func resumeCodeOn(t *testing.T, student *harness.Program) string {
	t.Helper()
	sees(t, student, "press a digit")
	return resumeCodePattern.FindString(student.Screen())
}

func savedAs(choice int) string { return fmt.Sprintf("you answered %d: saved", choice) }

// unwrapped is a screen's text as if no line had been too long for it.
func unwrapped(program *harness.Program) string {
	return strings.Join(strings.Fields(program.Screen()), "")
}

func wantSaid(t *testing.T, program *harness.Program, text string) {
	t.Helper()
	if !strings.Contains(unwrapped(program), strings.ReplaceAll(text, " ", "")) {
		t.Errorf("%q is missing from:\n%s", text, program.Screen())
	}
}

func TestNoSavedAnswerIsLostWhenTheServerIsKilledInMidVote(t *testing.T) {
	t.Parallel()
	first := startVote(t)
	var students []*harness.Program
	var codes []string
	for i := range 8 {
		students = append(students, first.join(fmt.Sprint("s", i), "secret"))
	}
	for _, student := range students {
		codes = append(codes, resumeCodeOn(t, student))
	}
	choiceOf := func(i int) int { return i%3 + 1 }
	for i, student := range students {
		student.Type(fmt.Sprint(choiceOf(i)))
		if i == 0 || i == 4 { // the votes after these are still on their way
			sees(t, student, savedAs(choiceOf(i)))
		}
	}
	first.signal(syscall.SIGKILL)
	first.Finish()

	second := startLecture(t, first.state)
	sees(t, second.Program, "Going on with the class")
	saved := second.savedChoices()
	for i, student := range students {
		student.Finish()
		back := second.join("whoever", codes[i])
		sees(t, back, "How far does the second ball", fmt.Sprint(" s", i))
		if strings.Contains(student.Screen(), savedAs(choiceOf(i))) {
			sees(t, back, savedAs(choiceOf(i)))
			if saved[fmt.Sprint("s", i)] != choiceOf(i) {
				t.Errorf("s%d saw their answer saved, and the record has %v", i, saved)
			}
		}
		back.Type(fmt.Sprint(choiceOf(i)))
		sees(t, back, savedAs(choiceOf(i)))
	}
	if !harness.Eventually(func() bool { return strings.Contains(second.Screen(), "8 of 8") }) {
		t.Errorf("not everyone counts once:\n%s", second.Screen())
	}
}

func TestAFullDiskStopsNothingAndLosesNoSavedAnswer(t *testing.T) {
	t.Parallel()
	first := startVote(t)
	ada := first.join("ada", "secret")
	adaCode := resumeCodeOn(t, ada)
	ada.Type("1")
	sees(t, ada, savedAs(1))

	first.limitFiles(6000) // the next write is cut short
	bo := first.join("bo", "secret")
	boCode := resumeCodeOn(t, bo)
	bo.Type("3")
	sees(t, bo, "you answered 3")
	sees(t, first.Program, "NOT saved")
	if strings.Contains(bo.Screen(), savedAs(3)) {
		t.Errorf("an answer that is not on the disk is shown as saved:\n%s", bo.Screen())
	}

	first.limitFiles(unix.RLIM_INFINITY)
	sees(t, bo, savedAs(3))
	first.limitFiles(0)
	first.signal(syscall.SIGKILL)
	first.Finish()

	second := startLecture(t, first.state)
	if saved := second.savedChoices(); saved["ada"] != 1 || saved["bo"] != 3 {
		t.Errorf("the record has %v", saved)
	}
	sees(t, second.join("ada", adaCode), savedAs(1))
	sees(t, second.join("bo", boCode), savedAs(3))
}

func TestAClassThatEndsOnAFullDiskDoesNotGoOn(t *testing.T) {
	t.Parallel()
	first := startLecture(t, t.TempDir())
	first.limitFiles(0)
	first.Type(endTheClass)
	endsWith(t, first.Program, 0)
	second := startLecture(t, first.state)
	sees(t, second.Program, "the teacher ended the last")
	second.signal(syscall.SIGKILL)
	second.Finish()
	sees(t, startLecture(t, first.state).Program, "Going on with the class")
}

func TestOnlyTheTeachersQuitEndsAClass(t *testing.T) {
	t.Parallel()
	letChildrenGetHangups()
	l := startVote(t)
	ada := l.join("ada", "secret")
	code := resumeCodeOn(t, ada)
	ada.Type("2")
	sees(t, ada, savedAs(2))

	l.signal(syscall.SIGTERM)
	endsWith(t, l.Program, 0)
	wantSaid(t, l.Program, "the answers are in "+filepath.Join(l.state, store.FileName))
	endsWith(t, ada, 0)
	wantSaid(t, ada, "come back with the same command and the password "+code)

	l = startLecture(t, l.state)
	sees(t, l.Program, "Going on with the class")
	l.signal(syscall.SIGHUP)
	l.Finish()

	l = startLecture(t, l.state)
	sees(t, l.Program, "Going on with the class")
	l.Type(endTheClass)
	endsWith(t, l.Program, 0)
	sees(t, startLecture(t, l.state).Program, "the teacher ended the last")
}

func TestASignalToSuspendDoesNotFreezeAClass(t *testing.T) {
	t.Parallel()
	l := startLecture(t, t.TempDir())
	l.signal(syscall.SIGTSTP)
	sees(t, l.join("ada", "secret"), "physics 8 Hz")
	sees(t, l.Program, "1 student")

	// The system never stops an orphaned process group, which this one is, so the signal's setting is read as well.
	status := string(harness.Must(os.ReadFile(fmt.Sprintf("/proc/%d/status", l.Process.Pid))))
	var ignored uint64
	harness.Must(fmt.Sscanf(status[strings.Index(status, "SigIgn:"):], "SigIgn: %x", &ignored))
	if ignored&(1<<(syscall.SIGTSTP-1)) == 0 {
		t.Error("SIGTSTP is not ignored")
	}
}

func TestAListedStudentJoinsWithTheCodeThatRosterPrints(t *testing.T) {
	t.Parallel()
	state := t.TempDir()
	list := filepath.Join(t.TempDir(), "students.csv")
	harness.OK(t, os.WriteFile(list, []byte("name\nAda King\nBo Chen\n"), 0o600))
	rows, _ := run(t, "roster", list, "--state", state)
	l := startLecture(t, state, "--roster", list, "--follow")
	l.Type("l" + enter + "\x1b[6~")
	ada := l.join("x", resumeCodePattern.FindString(rows[1]))
	sees(t, ada, "Ada King", "press a digit")
	ada.Type("1")
	sees(t, ada, savedAs(1))
	if status := l.join("eve", "secret").Finish(); status != 255 {
		t.Errorf("with the class code, ssh ends with the status %d", status)
	}
	report, _ := run(t, "report", "--state", state)
	if !slices.ContainsFunc(report, func(row string) bool { return strings.Contains(row, "Bo Chen") }) {
		t.Errorf("the report leaves out a student who never came: %q", report)
	}
}

func TestABadRosterIsRefusedWithItsLine(t *testing.T) {
	t.Parallel()
	list := filepath.Join(t.TempDir(), "students.csv")
	harness.OK(t, os.WriteFile(list, []byte("name\nada\nADA\n"), 0o600))
	command := exec.Command(harness.Binary(), "serve", "--listen", "127.0.0.1:0", "--state", t.TempDir(),
		"--roster", list)
	output, _ := command.CombinedOutput() // the status says how it ended
	if status := command.ProcessState.ExitCode(); status != 2 || !strings.Contains(string(output), list+":3: ") {
		t.Errorf("the status is %d: %s", status, output)
	}
}
