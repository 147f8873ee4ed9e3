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

	"fixstep/internal/keys"
)

var folder string

// Binary builds fixstep once, and returns its path. Clean removes it.
var Binary = sync.OnceValue(func() string {
	folder = Must(os.MkdirTemp("", "fixstep-test"))
	path := filepath.Join(folder, "fixstep")
	module := strings.TrimSpace(string(Must(exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "fixstep").Output())))
	if output, err := exec.Command("go", "build", "-C", module, "-o", path, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("cannot build fixstep: %v\n%s", err, output))
	}
	return path
})

// Clean removes what Binary made.
func Clean() {
	if folder != "" {
		_ = os.RemoveAll(folder)
	}
}

// Keys returns the real table of keys. It lives in package main, which nothing can import.
var Keys = sync.OnceValue(func() (keymap keys.Map) {
	for line := range strings.Lines(string(Must(exec.Command(Binary(), "list", "keys").Output()))) {
		fields := append(strings.Split(strings.TrimSuffix(line, "\n"), "\t"), "")
		binding := keys.Binding{Help: fields[1], Context: keys.Context(fields[2]), Action: keys.Action(fields[3]), Footer: fields[4]}
		for key := range strings.FieldsSeq(fields[0]) {
			binding.Keys = append(binding.Keys, keys.Key(key))
		}
		keymap = append(keymap, binding)
	}
	return keymap
})

// Must stops a test whose set-up failed.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
