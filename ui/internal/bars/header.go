// Package bars draws the single rows of text around the picture: the header,
// the class's badge, the sentence and the footer.
package bars

import (
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/keys"
	"fixstep/internal/setup"
	"fixstep/ui/internal/draw"
	"fixstep/ui/internal/view"
)

// DrawHeader names the scene and gives the two rates, with their keys if the reader can use them.
func DrawHeader(s draw.Surface, row cells.Rect, v *view.View, shared *setup.Settings, withKeys bool) {
	const keysWidth, namesWidth = 16, 19
	t := s.Theme
	plain, quiet := t.OnBar(t.Plain()), t.OnBar(t.Quiet())
	s.Fill(row, plain)

	physics, display := rateTexts(shared, v.Secret.Rates)
	afterPhysics, afterDisplay := "   ", ""
	room := row.W - statusWidth - len(physics) - len(display) - 1
	if withKeys && !v.Secret.Settings && room >= keysWidth {
		afterPhysics = " " + v.Keys.Label(keys.Physics) + afterPhysics
		afterDisplay = " " + v.Keys.Label(keys.Display)
	}
	room -= cells.Width(afterPhysics + afterDisplay)

	names := row.Inset(1, row.W-room)
	if room >= namesWidth {
		names = s.Text(names, "fixstep  ", t.OnBar(t.Strong()))
	}
	if names.W > 2 {
		s.Text(names, cells.Fit(sceneName(v.Scene), names.W-1), quiet)
	}

	centred := max(22, row.W/2-22)
	rest := row.Inset(max(min(room, centred), 1), 0)
	rest = s.Text(rest, physics, plain)
	rest = s.Text(rest, afterPhysics, quiet)
	rest = s.Text(rest, display, plain)
	s.Text(rest, afterDisplay, quiet)
}

func rateTexts(shared *setup.Settings, secret bool) (physics, display string) {
	if secret {
		return "physics ? Hz", "display ? Hz"
	}
	physics = "physics " + shared.Physics.String() + " Hz"
	if shared.Capture != nil {
		return physics, "display: capture"
	}
	return physics, "display " + shared.Display.String() + " Hz"
}

func sceneName(scene *setup.Scene) string {
	if isPath := strings.ContainsAny(scene.Name, `./\`); isPath && scene.Title != "" {
		return scene.Title
	}
	return scene.Name
}
