package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

// lostText returns each text that was meant for the screen but is not whole on it, since
// it was cut off or drawn over. Text that is shortened with "…" is whole as it was written.
func (u *user) lostText() (lost []string) {
	type written struct {
		at   cells.Rect
		text string
	}
	var all []written
	u.buffers.onText = func(at cells.Rect, text string) { all = append(all, written{at, text}) }
	rows := strings.Split(u.look(), "\n")
	u.buffers.onText = nil

	taken := map[[2]int]bool{}
	for _, w := range all {
		text := []rune(strings.TrimRight(w.text, " "))
		if len(text) == 0 {
			continue
		}
		onScreen := w.at.H > 0 && w.at.Y < len(rows)
		whole := onScreen && strings.HasPrefix(string([]rune(rows[w.at.Y])[w.at.X:]), string(text))
		for i := range text {
			whole = whole && !taken[[2]int{w.at.X + i, w.at.Y}]
			taken[[2]int{w.at.X + i, w.at.Y}] = true
		}
		if !whole {
			lost = append(lost, fmt.Sprintf("%q at %d,%d", w.text, w.at.X, w.at.Y))
		}
	}
	return lost
}

func TestNoTextOverlapsOrIsCutWithoutAMark(t *testing.T) {
	for _, size := range [][2]int{{60, 16}, {80, 24}, {160, 45}} {
		check := func(name string, u *user) {
			for _, names := range []string{"", "", "i", "v", "v", "v", "v", "v z"} {
				if lost := u.press(names).wait(500 * time.Millisecond).lostText(); len(lost) > 0 {
					t.Errorf("%s at %v, after %q, loses %s:\n%s", name, size, names, lost, u.look())
					return
				}
			}
		}
		for _, scene := range harness.Library().Scenes {
			check(scene.Name, sit(harness.Config("scene="+scene.Name), size[0], size[1]))
		}
		for _, preset := range harness.Library().Presets {
			check(preset.Name, sit(harness.Config(""), size[0], size[1]).withPreset(preset.Name))
		}
	}
}

func TestEveryPresetsSentenceIsWholeAt80Columns(t *testing.T) {
	for _, preset := range harness.Library().Presets {
		u := open("view-speed=0.5").withPreset(preset.Name).wait(300 * time.Millisecond)
		if screen := u.look(); !strings.Contains(screen, preset.About) {
			t.Errorf("%s does not say %q:\n%s", preset.Name, preset.About, screen)
		}
	}
}
