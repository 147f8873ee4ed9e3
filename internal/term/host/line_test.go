package host_test

import (
	"fmt"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func TestALineKeepsItsSceneApartFromItsCommands(t *testing.T) {
	open := host.Openers{Scene: harness.Library().Sealed().Scene}
	line := harness.Must(host.ParseLine("physics=59,94, scene=pegs; --label=a b", open))
	if line.Scene == nil || line.Scene.Name != "pegs" || fmt.Sprint(line.Commands) != "[physics=59.94 label=a b]" {
		t.Errorf("got %v", line)
	}
	for _, text := range []string{"physics=30 scene=nowhere", "physics=30 display=0"} {
		if line, err := host.ParseLine(text, open); err == nil || len(line.Commands) > 0 {
			t.Errorf("%q gave %v and %v", text, line, err)
		}
	}
}
