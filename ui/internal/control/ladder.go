package control

import (
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/sim/setup"
)

// Climb moves a setting one rung along its ladder: up for 1, down for -1. It
// reports whether there is a ladder; if not, a value has to be typed.
func (c *Controller) Climb(setting *setup.Setting, direction int) (hasLadder bool) {
	if setting.Name == setup.SceneName {
		c.ChooseScene(c.nextScene(direction))
		return true
	}
	ladder := setting.Ladder
	if setting.Name == setup.SmoothingName { // its first rung is "auto", which gives three lanes
		ladder = append([]string{"auto"}, ladder...)
	}
	if len(ladder) == 0 {
		return false
	}
	next := nextRung(ladder, c.ValueText(setting), direction)
	if setting.Cyclic {
		next = (next + len(ladder)) % len(ladder)
	}
	if next >= 0 && next < len(ladder) {
		c.Do(setup.Change(setup.Must(setting.Name, ladder[next])))
	}
	return true
}

// RemoveValue takes back the user's value of a setting.
func (c *Controller) RemoveValue(setting *setup.Setting) {
	if setting.Name != setup.SceneName {
		c.Do(setup.Change(setup.Must(setting.Name, "auto")))
		return
	}
	if scene, err := c.library.Scene(setting.Default); c.report(err) {
		c.ChooseScene(scene)
	}
}

func (c *Controller) nextScene(direction int) *setup.Scene {
	scenes, name := c.library.Scenes, c.Run().Scene().Name
	at := slices.IndexFunc(scenes, func(scene *setup.Scene) bool { return scene.Name == name })
	if at < 0 && direction < 0 { // a scene from a file lies between the last and the first
		at = 0
	}
	return scenes[(at+direction+len(scenes))%len(scenes)]
}

// ValueText returns a setting's shared value as the user would type it.
func (c *Controller) ValueText(setting *setup.Setting) string {
	plan := c.Run().Setup()
	shared := plan.Shared()
	switch {
	case setting.Name == setup.SceneName:
		return plan.Scene.Name
	case setting.Name == setup.SmoothingName && !shared.Has(setup.SmoothingName):
		return "auto"
	}
	return shared.Text(setting)
}

// nextRung returns the rung next to a value, which need not be on the ladder
// itself. Past either end, it returns an index that is not on the ladder.
func nextRung(ladder []string, value string, direction int) int {
	if at := slices.Index(ladder, value); at >= 0 {
		return at + direction
	}
	isAbove := func(rung string) bool { return rung == "off" || magnitude(rung) > magnitude(value) }
	above := slices.IndexFunc(ladder, isAbove)
	if above < 0 {
		above = len(ladder)
	}
	if direction > 0 {
		return above
	}
	below := above - 1
	if below >= 0 && magnitude(ladder[below]) == magnitude(value) {
		below-- // that rung is the same value, spelt another way
	}
	return below
}

func magnitude(text string) float64 {
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return number
	}
	low, _, _ := strings.Cut(text, "..")
	length, _ := setup.ParseTime(low) // a word such as "off" gives 0
	return length.Seconds()
}
