//go:build unix

package program

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/protocol"
)

// testPatience is well under the life of the sleeping children, or a test could pass by waiting for them.
const testPatience = 20 * time.Second

func startScript(t *testing.T, script string) *Process {
	p := harness.Must(Start([]string{"sh", "-c", script}))
	t.Cleanup(p.Close)
	return p
}

// answerAll replies to every request with its kind, until the program ends.
func answerAll(t *testing.T, p *Process) *protocol.Fault {
	t.Helper()
	timeout := time.After(testPatience)
	for {
		select {
		case request, open := <-p.Requests():
			if !open {
				return p.Fault()
			}
			p.Reply(string(request.Kind))
		case <-timeout:
			t.Fatal("the program's end was never reported")
		}
	}
}

func TestRequestsAreAnsweredAndPrintsAreKept(t *testing.T) {
	p := startScript(t, `printf 'a@fx now\n'; read r; echo "got $r"; echo '@fx frame' >&2; exit 7`)
	fault := answerAll(t, p)
	if fault.Name != protocol.Ended || fault.Evidence != "the program ended with exit status 7" {
		t.Errorf("got %+v", *fault)
	}
	printed, errors := p.Streams()
	if !slices.Equal(printed, []string{"agot now"}) || !slices.Equal(errors, []string{"@fx frame"}) {
		t.Errorf("got %q and %q", printed, errors)
	}
	if len(p.Output()) != 2 {
		t.Errorf("got %q", p.Output())
	}
}

func TestEachFaultIsNamed(t *testing.T) {
	for script, want := range map[string]string{
		`kill -s KILL $$`:                      "ended: the program was ended by a signal: killed",
		`echo '@fx step nan 0'; exec sleep 45`: "bad-number: step was given",
		`echo '@fx jump'; exit 0`:              "bad-request: found \"jump\"",
		`exec yes '@fx now'`:                   "bad-request: the program does not read its replies",
		`sleep 45 & exit 3`:                    "ended: the program ended with exit status 3",
	} {
		fault := answerAll(t, startScript(t, script))
		if got := string(fault.Name) + ": " + fault.Evidence; !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", script, got, want)
		}
	}
}

func TestCloseEndsAProgramWhateverItIsDoing(t *testing.T) {
	for _, script := range []string{`exec yes`, `yes >&2`, `echo '@fx now'; trap '' TERM; sleep 45`} {
		p := startScript(t, "echo started; "+script)
		harness.Eventually(func() bool { return len(p.Output()) > 0 })
		if p.Fault() != nil {
			t.Errorf("%s has a fault while it runs: %v", script, p.Fault())
		}
		p.Close()
		p.Close()
		p.Reply("too late")
		if _, open := <-p.Requests(); open || p.child.command.ProcessState == nil {
			t.Errorf("%s is still running", script)
		}
	}
}

func TestACommandThatCannotStartGetsAPlainMessage(t *testing.T) {
	t.Chdir(t.TempDir())
	_ = os.WriteFile("loop.py", nil, 0o600)
	_ = os.Mkdir("folder", 0o700)
	for name, want := range map[string]string{
		"":                          "there is no command",
		"python\x1b99":              "python99 is not installed, or is not on the PATH",
		"python3 loop.py":           "without quotes",
		"loop.py":                   "put its interpreter first",
		"./loop.py":                 "(permission denied); put its interpreter first",
		"./folder":                  "it is a folder",
		filepath.Join("no", "such"): "cannot run no/such: there is no such file",
	} {
		if _, err := Start([]string{name}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", name, err, want)
		}
	}
}
