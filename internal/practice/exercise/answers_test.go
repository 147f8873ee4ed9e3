package exercise_test

import (
	"path/filepath"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
	"fixstep/internal/sim/protocol"
)

const framesInARun = 20

func runToTheEnd(t *testing.T, command []string) transcript {
	t.Helper()
	game := &mockGame{frames: framesInARun}
	all := converse(t, command, game.reply)
	draws := all.count(protocol.Draw)
	if all.status != 0 || all.stderr != "" || draws != framesInARun || game.simulated == 0 {
		t.Errorf("status %d after %d draws and %g s\n%s", all.status, draws, game.simulated, all.stderr)
	}
	return all
}

func TestEachStarterTakesOneStepAFrame(t *testing.T) {
	for _, language := range languages {
		t.Run(string(language), func(t *testing.T) {
			starter := harness.Must(exercise.Write(language, t.TempDir())).Starter.Path
			if steps := runToTheEnd(t, harness.Answer(t, starter)).count(protocol.Step); steps != framesInARun {
				t.Errorf("took %d steps", steps)
			}
		})
	}
}

// Whether they are right is for the judge's tests to say.
func TestAnswersInManyStylesRunOnTheKits(t *testing.T) {
	paths := harness.Must(filepath.Glob("testdata/unseen/[a-z]*"))
	if len(paths) != 20 {
		t.Fatalf("found %d answers", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { runToTheEnd(t, harness.Answer(t, path)) })
	}
}
