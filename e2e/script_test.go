// Package e2e tests the real binary from outside.
package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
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
			env.Setenv("PATH", filepath.Dir(harness.Binary())+string(os.PathListSeparator)+env.Getenv("PATH"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// status N ARGUMENTS runs fixstep, and wants it to exit with N.
			"status": func(script *testscript.TestScript, _ bool, arguments []string) {
				if exit, failed := errors.AsType[*exec.ExitError](script.Exec("fixstep", arguments[1:]...)); !failed || strconv.Itoa(exit.ExitCode()) != arguments[0] {
					script.Fatalf("got %v, want status %s", exit, arguments[0])
				}
			},
		},
	})
}
