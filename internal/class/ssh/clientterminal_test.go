package ssh

import (
	"strings"
	"testing"

	"fixstep/internal/cells"
	"fixstep/internal/harness"

	"golang.org/x/crypto/ssh"
)

func TestOnlyShortValuesOfATerminalsVariablesAreKept(t *testing.T) {
	long := strings.Repeat("x", 1000)
	terminal := newClientTerminal(nil)
	terminal.apply(&ssh.Request{Type: "pty-req", Payload: ssh.Marshal(ptyRequest{Term: long})})
	for _, name := range []string{"LANG", "PATH"} {
		terminal.apply(&ssh.Request{Type: "env", Payload: ssh.Marshal(envRequest{Name: name, Value: long})})
	}

	if len(terminal.environment) != 2 {
		t.Errorf("%d variables are kept, where TERM and LANG should be", len(terminal.environment))
	}
	for name, value := range terminal.environment {
		if length := len([]rune(value)); length > 64 {
			t.Errorf("%s has %d characters", name, length)
		}
	}
}

func TestColoursDependOnTheClientsVariablesAndNotTheServers(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	terminal := newClientTerminal(nil)
	terminal.apply(&ssh.Request{Type: "pty-req", Payload: ssh.Marshal(ptyRequest{Term: "xterm"})})
	if mode := harness.Must(terminal.mode()); mode != cells.Palette256 {
		t.Errorf("a plain terminal has the mode %v", mode)
	}

	terminal.apply(&ssh.Request{Type: "env", Payload: ssh.Marshal(envRequest{Name: "COLORTERM", Value: "truecolor"})})
	if mode := harness.Must(terminal.mode()); mode != cells.TrueColor {
		t.Errorf("with COLORTERM, it has the mode %v", mode)
	}
}
