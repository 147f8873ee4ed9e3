// Package panels draws what surrounds the lanes: the header, the badge, the sentence, the footer and the
// instruments. Each is a function of a view and a rectangle.
package panels

import (
	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

// Panel is one set of instruments.
type Panel struct {
	Rows func(v *view.View, screenHeight int) int
	Draw func(s view.Surface, area cells.Rect, v *view.View)
	// Text is set for a panel that has figures of its own.
	Text func(v *view.View) []host.Figures
	// FewestRows is set for a panel that can show a part of itself.
	FewestRows int
}

// Table holds every panel.
var Table = map[content.Panel]Panel{
	content.TimelinePanel: {Rows: timelineRows, Draw: drawTimeline},
	content.FramesPanel:   {Rows: framesRows, Draw: drawFrames, Text: framesText},
	content.DisplayPanel:  {Rows: displayRows, Draw: drawDisplay, Text: displayText},
	content.InputPanel:    {Rows: inputRows, Draw: drawInput, Text: inputText},
	content.EnergyPanel:   {Rows: energyRows, Draw: drawEnergy},
	content.DebuggerPanel: {Rows: debuggerRows, Draw: drawDebugger, FewestRows: fewestDebuggerRows},
}

const allLanes = "all lanes"

func machineName(lane *lab.LaneView, v *view.View) string {
	if v.MachineCount() > 1 || len(v.Lanes) == 1 {
		return v.Label(lane)
	}
	return allLanes
}

// nameMachine starts a row of a table that has one for each machine, and returns the rest.
func nameMachine(s view.Surface, row cells.Rect, lane *lab.LaneView, v *view.View) cells.Rect {
	name, style := machineName(lane, v), s.Theme.Quiet()
	if name != allLanes {
		style = s.Theme.Inked(v.Ink(lane, s.Theme))
	}
	s.Text(row.Inset(1, 0), cells.Fit(name, view.NameWidth-2), style)
	return row.Inset(view.NameWidth, 1)
}
