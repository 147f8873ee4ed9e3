// Package harness is what tests and benchmarks share: the real binary, a
// terminal emulator, and a bad link. The product does not import it.
package harness

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"fixstep/internal/term/keys"
)

// binaryFolder is empty until Binary is called.
var binaryFolder string

// Binary builds fixstep once, and returns its path. Clean removes it.
var Binary = sync.OnceValue(func() string {
	binaryFolder = Must(os.MkdirTemp("", "fixstep-test"))
	path := filepath.Join(binaryFolder, "fixstep")
	module := strings.TrimSpace(outputOf("go", "list", "-m", "-f", "{{.Dir}}", "fixstep"))
	build := exec.Command("go", "build", "-C", module, "-ldflags=-w", "-o", path, ".") // -w links faster
	if output, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("cannot build fixstep: %v\n%s", err, output))
	}
	return path
})

// Clean removes what Binary made.
func Clean() {
	if binaryFolder != "" {
		_ = os.RemoveAll(binaryFolder)
	}
}

// Keys returns the real table of keys. It lives in package main, which nothing can import.
var Keys = sync.OnceValue(func() (keymap keys.Map) {
	for line := range strings.Lines(outputOf(Binary(), "list", "keys")) {
		keymap = append(keymap, parseBinding(strings.TrimSuffix(line, "\n")))
	}
	return keymap
})

// parseBinding reads a row of `fixstep list keys`.
func parseBinding(row string) keys.Binding {
	fields := strings.Split(row, "\t")
	fields = append(fields, "") // the footer may be missing
	binding := keys.Binding{
		Help:    fields[1],
		Context: keys.Context(fields[2]),
		Action:  keys.Action(fields[3]),
		Footer:  fields[4],
	}
	for key := range strings.FieldsSeq(fields[0]) {
		binding.Keys = append(binding.Keys, keys.Key(key))
	}
	return binding
}

func outputOf(program string, arguments ...string) string {
	command := exec.Command(program, arguments...)
	return string(Must(command.Output()))
}

// Must stops a test whose set-up failed.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
