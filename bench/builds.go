package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"fixstep/internal/harness"
)

// releasedCommit is the build that the present one is compared with.
const releasedCommit = "66428e2"

// build is a binary of fixstep.
type build struct {
	name   string
	path   func() string
	hasWeb bool
}

var (
	present  = build{name: "now", path: harness.Binary, hasWeb: true}
	released = build{name: releasedCommit, path: sync.OnceValue(buildReleased)}
)

// builds are those that take part in a comparison.
var builds = []build{present, released}

// buildReleased needs the clone's history. It builds beside the present binary, so that harness.Clean removes both.
func buildReleased() string {
	folder := filepath.Join(filepath.Dir(harness.Binary()), releasedCommit)
	archive := folder + ".tar"
	harness.Must(0, os.Mkdir(folder, 0o700))
	for _, command := range [][]string{
		{"git", "-C", "..", "archive", "--output", archive, releasedCommit},
		{"tar", "-C", folder, "-xf", archive},
		{"go", "build", "-C", folder, "-o", "fixstep", "."},
	} {
		step := exec.Command(command[0], command[1:]...)
		step.Stderr = os.Stderr
		harness.Must(0, step.Run())
	}
	return filepath.Join(folder, "fixstep")
}
