package ui

import (
	"slices"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
	"fixstep/internal/words"
)

// commandLine returns the words that start the present set-up.
func (s *Session) commandLine() []string {
	setup := s.run.Setup()
	line := []string{"fixstep"}
	flag := func(name lab.Name, value string) { line = append(line, "--"+string(name)+" "+words.ShellQuote(value)) }
	flag(lab.SceneName, setup.Scene.Name)
	rates := lab.Values{lab.Must(lab.PhysicsName, s.run.Settings().Physics.String()), lab.Must(lab.DisplayName, s.run.Settings().Display.String())}
	for _, value := range rates.With(slices.Concat(setup.Preset, setup.User)...) {
		flag(value.Setting.Name, value.Text)
	}
	for _, lane := range setup.Lanes {
		flag("lane", lane.String())
	}
	for _, timed := range setup.Schedule {
		if timed.Verb != lab.Set || timed.At > s.run.Now() { // a change that is past is among the flags
			flag("at", timed.String())
		}
	}
	return line
}

func (s *Session) openCommandLine() {
	s.menu = &menu{title: "This screen's command line", page: func(c *screen, area cells.Rect, scroll int) int {
		lines := []string{""}
		for _, word := range s.commandLine() {
			last := &lines[len(lines)-1]
			if *last != "" && cells.Width(*last+word)+1 > area.W {
				*last += `\`
				lines = append(lines, "  "+word+" ")
			} else {
				*last += word + " "
			}
		}
		var rows []string
		for _, line := range lines {
			rows = append(rows, cells.Wrap(line, area.W)...)
		}
		area.TakeTop(1)
		c.paragraph(area.TakeBottom(2), "Put trace after fixstep for the numbers, or export FILE for a picture. Most terminals select text while Shift is held.", c.theme.quiet())
		farthest := max(len(rows)-area.H, 0)
		for _, row := range rows[min(scroll, farthest):] {
			c.grid.Text(area.TakeTop(1), strings.TrimRight(row, " "), c.theme.text())
		}
		return farthest
	}}
}
