//go:build unix

package term

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

type panicking struct{ App }

func (panicking) Handle(keys.Event) host.Request { panic("on purpose") }

// The test runs itself again in a terminal, where a key makes it panic.
func TestTheTerminalIsGivenBackAfterAPanic(t *testing.T) {
	if os.Getenv("PANIC_ON_KEY") != "" {
		t.Fatal(Show(t.Context(), panicking{&stubApp{}}, cells.Palette256, make(chan struct{}, 1)))
	}
	command := exec.Command(os.Args[0], "-test.run", t.Name())
	command.Env = harness.Environment("PANIC_ON_KEY=1")
	program := harness.Start(command, 80, 24, true)
	defer program.Stop()
	harness.OK(t, program.Await(stubTitle))
	program.Type("x")
	status := program.Finish()
	raw := program.Raw()
	messageIsLost := strings.Index(raw, "on purpose") < strings.LastIndex(raw, "\x1b[?1049l")
	if status == 0 || !program.Restored() || messageIsLost {
		t.Errorf("status %d:\n%s", status, program.Screen())
	}
}
