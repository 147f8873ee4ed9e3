package panels

import (
	"math"
	"slices"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/keys"
	"fixstep/loop"
	"fixstep/ui/internal/view"
)

// rate is one of the header's two rates.
type rate struct{ text, keys string }

const rateGap = 3

func (r rate) width() int { return len(r.text) + cells.Width(r.keys) }

// DrawHeader names the scene and gives the two rates, with their keys if the reader can use them.
func DrawHeader(s view.Surface, row cells.Rect, v *view.View, shared *setup.Settings, withKeys bool) {
	t := s.Theme
	s.Fill(row, t.OnBar(t.Plain()))
	physics, display := ratesOf(v, shared, withKeys)
	room := func() int { return row.W - statusWidth - physics.width() - rateGap - display.width() }
	const leastForNames = 9
	if room() < leastForNames {
		physics.keys = ""
		display.keys = ""
	}

	centred := max(22, row.W/2-22)
	start := max(min(room(), centred), 1)
	drawNames(s, row.Inset(1, row.W-start+nameGap), v.Scene)
	rest := row.Inset(start, 0)
	for _, r := range []rate{physics, display} {
		rest = s.Text(rest, r.text, t.OnBar(t.Plain()))
		rest = s.Text(rest, r.keys, t.OnBar(t.Quiet())).Inset(rateGap, 0)
	}
}

// DrawPlainHeader is the header of a screen that has no run.
func DrawPlainHeader(s view.Surface, row cells.Rect) {
	s.Fill(row, s.Theme.OnBar(s.Theme.Plain()))
	s.Text(row.Inset(1, 1), program, s.Theme.OnBar(s.Theme.Strong()))
}

// Rates returns the header's two rates, without their keys.
func Rates(v *view.View, shared *setup.Settings) string {
	physics, display := ratesOf(v, shared, false)
	return physics.text + ", " + display.text
}

const (
	program = "fixstep"
	nameGap = 2
)

// drawNames leaves out the program's name before it cuts the scene's.
func drawNames(s view.Surface, area cells.Rect, scene *setup.Scene) {
	name := SceneName(scene)
	if len(program)+nameGap+cells.Width(name) <= area.W {
		area = s.Text(area, program, s.Theme.OnBar(s.Theme.Strong())).Inset(nameGap, 0)
	}
	if area.W > 2 {
		s.Fitted(area, name, s.Theme.OnBar(s.Theme.Quiet()))
	}
}

// SceneName prefers a scene's title to the path of its file.
func SceneName(scene *setup.Scene) string {
	if isPath := strings.ContainsAny(scene.Name, `./\`); isPath && scene.Title != "" {
		return scene.Title
	}
	return scene.Name
}

func ratesOf(v *view.View, shared *setup.Settings, withKeys bool) (physics, display rate) {
	if v.Secret.Rates {
		return rate{text: "physics ? Hz"}, rate{text: "display ? Hz"}
	}
	if footage := v.Scene.Footage; footage != nil {
		return loggedRate("physics", footage.PhysicsHz), loggedRate("display", footage.FrameHz)
	}
	physics = laneRates(v, setup.PhysicsName, shared, func(s *setup.Settings) loop.Rate { return s.Physics })
	display = laneRates(v, setup.DisplayName, shared, func(s *setup.Settings) loop.Rate { return s.Display })
	if shared.Capture != nil {
		display.text = "display: capture"
	}
	followsFrames := !slices.ContainsFunc(v.Lanes, hasPhysicsRate)
	if followsFrames {
		physics.text = "a step a frame"
	}
	if !withKeys || v.Secret.Settings {
		return physics, display
	}
	if !v.EachLaneSets(setup.PhysicsName) && !followsFrames {
		physics.keys = " " + v.Keys.Label(keys.Physics)
	}
	if !v.EachLaneSets(setup.DisplayName) {
		display.keys = " " + v.Keys.Label(keys.Display)
	}
	return physics, display
}

func loggedRate(name string, hertz float64) rate {
	if math.IsNaN(hertz) {
		return rate{text: name + " ? Hz"}
	}
	return rate{text: name + " " + view.Padded(hertz, 1, 0) + " Hz"}
}

func hasPhysicsRate(lane lab.LaneView) bool { return lane.Settings.Loop != setup.Variable }

// laneRates gives the rates that the lanes really have: "60", "60 vs 144" or "10 to 60".
func laneRates(v *view.View, name setup.Name, shared *setup.Settings, pick func(*setup.Settings) loop.Rate) rate {
	rates := make([]loop.Rate, 0, setup.MaxLanes)
	for i := range v.Lanes {
		settings := shared
		if v.Lanes[i].Own.Has(name) {
			settings = v.Lanes[i].Settings
		}
		if !slices.Contains(rates, pick(settings)) {
			rates = append(rates, pick(settings))
		}
	}
	numbers := rates[0].String()
	switch {
	case len(rates) == 2:
		numbers += " vs " + rates[1].String()
	case len(rates) > 2:
		numbers = slices.Min(rates).String() + " to " + slices.Max(rates).String()
	}
	return rate{text: string(name) + " " + numbers + " Hz"}
}
