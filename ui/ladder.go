package ui

import (
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/lab"
)

// climb moves a setting one rung along its ladder.
func (s *Session) climb(setting *lab.Setting, direction int) {
	setup := s.run.Setup()
	if setting.Name == lab.SceneName {
		scenes := s.config.Library.Scenes
		at := slices.IndexFunc(scenes, func(scene *lab.Scene) bool { return scene.Name == setup.Scene.Name })
		s.chooseScene(scenes[(max(at, -max(direction, 0))+direction+len(scenes))%len(scenes)])
		return
	}
	ladder, now := setting.Ladder, s.valueText(setting)
	if setting.Name == lab.SmoothingName {
		ladder = append([]string{"auto"}, ladder...)
	}
	if len(ladder) == 0 {
		s.openPrompt(string(setting.Name) + "=")
		return
	}
	next := rungFrom(ladder, now, direction)
	if setting.Cyclic {
		next = (next + len(ladder)) % len(ladder)
	}
	if next >= 0 && next < len(ladder) {
		s.do(lab.Change(lab.Must(setting.Name, ladder[next])))
	}
}

// valueText returns a setting's shared value as the user would type it.
func (s *Session) valueText(setting *lab.Setting) string {
	setup := s.run.Setup()
	switch shared := setup.Shared(); {
	case setting.Name == lab.SceneName:
		return setup.Scene.Name
	case setting.Name == lab.SmoothingName && !shared.Has(lab.SmoothingName):
		return "auto"
	default:
		return shared.Text(setting)
	}
}

// rungFrom returns the rung next to a value, which need not be on the ladder itself.
func rungFrom(ladder []string, value string, direction int) int {
	if at := slices.Index(ladder, value); at >= 0 {
		return at + direction
	}
	above := slices.IndexFunc(ladder, func(rung string) bool { return rung == "off" || magnitude(rung) > magnitude(value) })
	if above < 0 {
		above = len(ladder)
	}
	if direction < 0 && above > 0 && magnitude(ladder[above-1]) == magnitude(value) {
		above-- // the same value, spelt another way
	}
	return above + min(direction, 0)
}

func magnitude(text string) float64 {
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return number
	}
	low, _, _ := strings.Cut(text, "..")
	length, _ := lab.ParseTime(low) // a word counts as nothing
	return length.Seconds()
}
