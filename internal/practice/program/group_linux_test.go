package program

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"fixstep/internal/harness"
)

// parentVariable makes the test binary stand in for fixstep: it runs the script, and prints the script's first line.
const parentVariable = "FIXSTEP_TEST_SCRIPT"

func TestMain(m *testing.M) {
	if script := os.Getenv(parentVariable); script != "" {
		p := harness.Must(Start([]string{"sh", "-c", script}))
		fmt.Println(firstLine(p))
		time.Sleep(time.Minute)
		return
	}
	m.Run()
}

func firstLine(p *Process) string {
	harness.Eventually(func() bool { return len(p.Output()) > 0 })
	return p.Output()[0]
}

// startParent runs a script under a stand-in for fixstep that has a terminal.
func startParent(t *testing.T, script string) (parent *exec.Cmd, firstLine string) {
	parent = exec.Command(os.Args[0])
	parent.Env = append(os.Environ(), parentVariable+"="+script)
	terminal := harness.Must(pty.Start(parent))
	t.Cleanup(func() {
		_ = parent.Process.Kill()
		_ = parent.Wait()
		_ = terminal.Close()
	})
	return parent, strings.TrimSpace(harness.Must(bufio.NewReader(terminal).ReadString('\n')))
}

func isRunning(id string) bool {
	status, err := os.ReadFile("/proc/" + id + "/stat")
	return err == nil && !strings.Contains(string(status), ") Z ")
}

func awaitEnd(t *testing.T, id string) {
	t.Helper()
	harness.Must(strconv.Atoi(id))
	for start := time.Now(); isRunning(id); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > testPatience {
			t.Fatalf("process %s is still running", id)
		}
	}
}

func TestChildrenEndWithTheProgram(t *testing.T) {
	closed := startScript(t, `sleep 45 & echo $!; wait`)
	id := firstLine(closed)
	closed.Close()
	awaitEnd(t, id)
	awaitEnd(t, firstLine(startScript(t, `sleep 45 & echo $!`)))
}

func TestAChildThatLeavesTheGroupCannotHangUs(t *testing.T) {
	p := startScript(t, `setsid sh -c 'echo $$; echo @fx now; exec sleep 45' & read reply`)
	id := harness.Must(strconv.Atoi(firstLine(p)))
	defer func() { _ = syscall.Kill(id, syscall.SIGKILL) }()
	if fault := answerAll(t, p); !strings.Contains(fault.Evidence, "exit status 0") {
		t.Errorf("got %v", fault)
	}
}

func TestGrandchildrenEndWhenFixstepIsKilled(t *testing.T) {
	parent, id := startParent(t, `sleep 45 & echo $!; wait`)
	_ = parent.Process.Kill()
	awaitEnd(t, id)
}

func TestTheProgramEndsEvenIfTheWatchdogIsKilledToo(t *testing.T) {
	parent, id := startParent(t, `echo $$; exec sleep 45`)
	watchdog := exec.Command("pgrep", "-P", strconv.Itoa(parent.Process.Pid), "-f", "read -r line")
	found, err := watchdog.Output()
	if watchdog.Err != nil {
		t.Skip("pgrep is not installed")
	}
	watchdogID := strings.TrimSpace(string(harness.Must(found, err)))
	_ = syscall.Kill(harness.Must(strconv.Atoi(watchdogID)), syscall.SIGKILL)
	awaitEnd(t, watchdogID)
	_ = parent.Process.Kill()
	awaitEnd(t, id)
}

func TestTheProgramHasNoTerminal(t *testing.T) {
	if _, line := startParent(t, `(echo spoiled >/dev/tty) 2>/dev/null || echo refused`); line != "refused" {
		t.Errorf("the terminal shows %q", line)
	}
}

func TestTheProgramOutlivesTheThreadThatAskedForIt(t *testing.T) {
	started := make(chan *Process)
	for range 8 { // the first may get the main thread, which never ends
		go func() {
			runtime.LockOSThread() // and never unlocks, so the thread ends with this goroutine
			started <- startScript(t, `read go; echo '@fx now'; read reply; exit 4`)
		}()
		p := <-started
		p.Reply("go")
		if fault := answerAll(t, p); !strings.Contains(fault.Evidence, "exit status 4") {
			t.Fatalf("got %v", fault)
		}
	}
}
