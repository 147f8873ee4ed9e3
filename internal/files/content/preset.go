package content

import (
	"fixstep/internal/files/toml"
	"fixstep/internal/sim/setup"
)

// Preset is a named arrangement.
type Preset struct {
	Name, Group, About string
	Arrangement
	// ScreenLanes take the place of the lanes wherever the preset is drawn. They
	// add the cure beside a fault, and leave the preset's trace as it was released.
	ScreenLanes []setup.Values
	Mystery     *Mystery
}

// OnScreen returns the preset as it is drawn.
func (p *Preset) OnScreen() Arrangement {
	arrangement := p.Arrangement
	if len(p.ScreenLanes) > 0 {
		arrangement.Lanes = p.ScreenLanes
	}
	return arrangement
}

const presetNeeds = "scene, [settings], [[lane]], at and panel"

// readPreset reads a user's file, which holds one preset.
func (l *Library) readPreset(root toml.Table) (*Preset, error) {
	root.Only(arrangementKeysAnd("version", "title", "about")...)
	if hasOnly(root, "version") {
		root.Fail("scene", "the preset is empty; it needs one of %s", presetNeeds)
	}
	preset := &Preset{
		Name:        root.File(),
		About:       root.OneLine("about"),
		Arrangement: l.readArrangement(root),
	}
	return preset, root.Err()
}

// readBuiltInPreset reads one [[preset]] of presets.toml.
func (l *Library) readBuiltInPreset(t toml.Table) *Preset {
	t.Only(arrangementKeysAnd("name", "group", "about", "screen", "mystery")...)
	preset := &Preset{
		Name:        t.OneLine("name"),
		Group:       t.OneLine("group"),
		About:       t.OneLine("about"),
		Arrangement: l.readArrangement(t),
	}
	preset.ScreenLanes = readLanes(t.Child("screen"), nil)
	if t.Has("mystery") {
		preset.Mystery = readMystery(t.Child("mystery"))
	}
	return preset
}
