package main

import (
	"os/exec"
	"path/filepath"

	"fixstep/internal/harness"
)

// build is a binary of fixstep.
type build struct {
	name string
	path func() string
}

var present = build{name: "now", path: harness.Binary}

// builds are those that take part in a comparison.
var builds = []build{present}

// addBaseline has another binary take turns with the present one.
func addBaseline(path string) error {
	path, err := filepath.Abs(path)
	builds = append(builds, build{name: "baseline", path: func() string { return path }})
	return err
}

// output runs one of the build's commands, and returns what it prints.
func (b build) output(arguments ...string) []byte {
	return harness.Must(exec.Command(b.path(), arguments...).Output())
}
