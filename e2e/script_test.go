// Package e2e tests the real binary from outside.
package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"fixstep/internal/harness"
)

func TestMain(m *testing.M) {
	defer harness.Clean()
	m.Run()
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			folder := filepath.Dir(harness.Binary())
			env.Setenv("PATH", folder+string(os.PathListSeparator)+env.Getenv("PATH"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus},
	})
}

// wantStatus is the script command `status N ARGUMENTS`, which runs fixstep and wants it to fail with N.
func wantStatus(script *testscript.TestScript, _ bool, arguments []string) {
	want := arguments[0]
	err := script.Exec("fixstep", arguments[1:]...)
	exit, failed := errors.AsType[*exec.ExitError](err)
	if !failed || strconv.Itoa(exit.ExitCode()) != want {
		script.Fatalf("got %v, want status %s", err, want)
	}
	if strings.Contains(script.ReadFile("stderr"), "panic:") { // a panic exits with 2 as well
		script.Fatalf("it panicked")
	}
}
