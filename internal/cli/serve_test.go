//go:build unix

package cli

import (
	"context"
	"log"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fixstep/internal/class"
	"fixstep/internal/class/ssh"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func TestAChosenClassCodeIsNeverPrinted(t *testing.T) {
	t.Setenv("FIXSTEP_CODE", "secret-words")
	ctx, stop := context.WithCancel(t.Context())
	stop() // so that it only says how to join
	var output strings.Builder
	command := (&app{library: harness.Library()}).serveCommand()
	command.SetContext(ctx)
	command.SetOut(&output)
	command.SetErr(&output)

	options := class.Options{Code: chosenCode(), State: t.TempDir(), MaxConnections: 1}
	options.Log = log.New(&output, "", 0)
	options.Session = host.Config{Library: harness.Library(), Setup: harness.Setup("")}
	listener := harness.Must(net.Listen("tcp", "127.0.0.1:0"))
	bySSH := harness.Must(ssh.New(listener, options.State, ssh.Options{}))
	server := harness.Must(class.New(options, bySSH))
	err := serveWithoutScreen(command, server, options)
	if got := output.String(); err != nil || !strings.Contains(got, "host key: ") || strings.Contains(got, "secret") {
		t.Errorf("got %v, and %q", err, got)
	}
}

func TestOnlyTheTeacherCanReadTheLog(t *testing.T) {
	path := filepath.Join(t.TempDir(), "serve.log")
	harness.Must(logFile(path).Write([]byte("a line\n")))
	if mode := harness.Must(os.Stat(path)).Mode(); mode.Perm() != 0o600 {
		t.Errorf("its mode is %v", mode)
	}
}
