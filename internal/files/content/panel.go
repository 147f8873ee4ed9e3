package content

import (
	"slices"

	"fixstep/internal/words"
)

// Panel names a panel of the screen. Empty leaves the choice to the screen.
type Panel string

// The panels.
const (
	NoPanel       Panel = "none"
	TimelinePanel Panel = "instruments"
	FramesPanel   Panel = "frames"
	DisplayPanel  Panel = "display"
	InputPanel    Panel = "input"
	EnergyPanel   Panel = "energy"
	DebuggerPanel Panel = "debugger"
)

// Panels lists the panels.
var Panels = []Panel{NoPanel, TimelinePanel, FramesPanel, DisplayPanel, InputPanel, EnergyPanel, DebuggerPanel}

// ParsePanel reads a panel's name.
func ParsePanel(name string) (Panel, error) {
	if panel := Panel(words.Key(name)); slices.Contains(Panels, panel) {
		return panel, nil
	}
	return "", words.Unknown("panel", name, Panels)
}
