package panels

import (
	"strings"
	"testing"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

func TestAPanelNeedsOnlyAViewAndARectangle(t *testing.T) {
	options := lab.Options{HistoryBytes: host.DefaultHistory} // with none, a run keeps nothing to draw
	run := harness.Must(lab.Start(harness.Setup("physics=60 display=20 for:1s"), options))
	defer run.Close()
	harness.OK(t, run.Finish(nil))
	v := &view.View{Scene: run.Scene(), Lanes: run.View(nil, setup.Forever)}

	var grid cells.Grid
	panel := Table[content.FramesPanel]
	grid.Resize(80, panel.Rows(v, 24))
	panel.Draw(view.On(&grid, &view.Buffers{}), grid.Bounds(), v)
	if !strings.Contains(grid.String(), "50.0 ms, 3 steps, dropped 0.00 s") {
		t.Errorf("the panel is\n%s", grid.String())
	}
}
