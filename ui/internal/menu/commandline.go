package menu

import (
	"slices"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
	"fixstep/ui/internal/view"
)

const commandLineAdvice = "Put trace after fixstep for the numbers, or export FILE for a picture. " +
	"Most terminals select text while Shift is held."

// CommandLine shows the command that starts the present run as it stands.
func CommandLine(run func() *lab.Run) *Menu {
	page := func(s view.Surface, area cells.Rect, scroll int) (farthest int) {
		rows := shellRows(commandParts(run()), area.W)
		area.TakeTop(1)
		s.Paragraph(area.TakeBottom(2), commandLineAdvice, s.Theme.Quiet())
		farthest = max(len(rows)-area.H, 0)
		for _, row := range rows[min(scroll, farthest):] {
			s.Text(area.TakeTop(1), strings.TrimRight(row, " "), s.Theme.Plain())
		}
		return farthest
	}
	passages := func() []host.Passage {
		return []host.Passage{{Tone: host.CommandTone, Text: strings.Join(commandParts(run()), " \\\n  ")}}
	}
	return &Menu{Title: "This screen's command line", page: page, passages: passages}
}

// commandParts returns the program's name, and each flag with its value.
func commandParts(run *lab.Run) []string {
	parts := []string{"fixstep"}
	addFlag := func(name setup.Name, value string) {
		parts = append(parts, "--"+string(name)+" "+words.ShellQuote(value))
	}
	plan := run.Setup()
	addFlag(setup.SceneName, plan.Scene.Name)
	rates := setup.Values{
		setup.Must(setup.PhysicsName, run.Settings().Physics.String()),
		setup.Must(setup.DisplayName, run.Settings().Display.String()),
	}
	for _, value := range rates.With(slices.Concat(plan.Preset, plan.User)...) {
		addFlag(value.Setting.Name, value.Text)
	}
	for _, lane := range plan.Lanes {
		addFlag("lane", lane.String())
	}
	for _, timed := range plan.Schedule {
		if timed.Verb != setup.Set || timed.At > run.Now() { // a change that is past is among the flags
			addFlag("at", timed.String())
		}
	}
	return parts
}

// shellRows breaks a command between its parts, with the backslashes that a shell needs.
func shellRows(parts []string, width int) []string {
	var rows []string
	line := ""
	for _, part := range parts {
		if line != "" && cells.Width(line+part)+1 > width {
			rows = append(rows, cells.Wrap(line+`\`, width)...)
			line = "  "
		}
		line += part + " "
	}
	return append(rows, cells.Wrap(line, width)...)
}
