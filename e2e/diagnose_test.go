//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/harness/browser"
)

var unblendedLog = harness.Must(filepath.Abs("../internal/practice/diagnose/testdata/engines/love-noblend-1.csv"))

// engine plays a game's source in a folder, and leaves its log there.
type engine struct {
	name, file string
	play       func(t *testing.T, folder, source string)
}

var engines = []engine{
	{"pygame", "game.py", func(t *testing.T, folder, source string) {
		for _, python := range []string{"python3", "/usr/bin/python3"} { // Debian's package is for its own
			if exec.Command(python, "-c", "import pygame").Run() == nil {
				playIn(t, folder, "game.py", source, "env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", python,
					"game.py")
				return
			}
		}
		harness.SkipAloud(t, "the test of pygame's logger needs pygame, which is not installed")
	}},
	{"love", "game.lua", func(t *testing.T, folder, source string) {
		harness.Need(t, "love", "xvfb-run")
		harness.WriteFile(t, filepath.Join(folder, "conf.lua"), "function love.conf(t) t.modules.audio = false end")
		playIn(t, folder, "main.lua", source, "env", "HOME="+folder, "xvfb-run", "-a", "love", ".")
	}},
	{"c", "game.c", func(t *testing.T, folder, source string) {
		harness.Need(t, "cc")
		playIn(t, folder, "game.c", source, "sh", "-c", "cc -o game game.c && ./game")
	}},
	{"javascript", "game.js", func(t *testing.T, folder, source string) {
		tab := browser.Open(t, browser.Laptop)
		tab.DownloadTo(folder)
		browser.Eval[bool](tab, source+"; true")
		harness.Eventually(func() bool {
			info, err := os.Stat(filepath.Join(folder, "fixstep-log.csv"))
			return err == nil && info.Size() > 0
		})
	}},
}

func playIn(t *testing.T, folder, file, source string, command ...string) {
	t.Helper()
	harness.WriteFile(t, filepath.Join(folder, file), source)
	game := exec.Command(command[0], command[1:]...)
	game.Dir = folder
	if output, err := game.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestEachLoggerLeadsToTheRightVerdict(t *testing.T) {
	for _, engine := range engines {
		for blends, want := range map[string]string{"(1 == 1)": "smooth", "(1 == 0)": "no-blend"} {
			t.Run(engine.name+" "+want, func(t *testing.T) {
				t.Parallel()
				logger := string(harness.Must(exec.Command(harness.Binary(), "print", "logger", engine.name).Output()))
				game := strings.ReplaceAll(harness.ReadFile("testdata/games/"+engine.file), "BLENDS", blends)
				folder := t.TempDir()
				engine.play(t, folder, regexp.MustCompile(`\S+ LOGGER`).ReplaceAllLiteralString(game, logger))

				rows, _ := run(t, "diagnose", "--json", filepath.Join(folder, "fixstep-log.csv"))
				var got struct {
					Verdict   string
					PhysicsHz float64 `json:"physics_hz"`
					Evidence  []string
				}
				harness.OK(t, json.Unmarshal([]byte(rows[0]), &got))
				hasEvidence := strings.Contains(fmt.Sprint(got.Evidence), "long frames of about 127 ms")
				if got.Verdict != want || !hasEvidence && math.Abs(got.PhysicsHz-50) > 0.5 {
					t.Errorf("it says %s", rows[0])
				}
			})
		}
	}
}

func TestALogIsWatchedAFrameAtATimeAndExported(t *testing.T) {
	watcher := start(t, nil, "diagnose", unblendedLog, "--watch")
	sees(t, watcher, "your game", "a right loop", "no-blend: ", "physics 50 Hz", "moved/frame")
	watcher.Type("x" + down + " .,")
	sees(t, watcher, " s back", "physics 50 Hz")
	watcher.Type("q")
	watcher.Finish()

	path := filepath.Join(t.TempDir(), "report.svg")
	run(t, "export", path, "--watch", unblendedLog)
	wantIn(t, harness.ReadFile(path), "a right loop", "judder")
}
