package content

import (
	"fixstep/internal/files/toml"
)

// Preset is a named arrangement.
type Preset struct {
	Name, Group, About string
	Arrangement
	Mystery *Mystery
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
	t.Only(arrangementKeysAnd("name", "group", "about", "mystery")...)
	preset := &Preset{
		Name:        t.OneLine("name"),
		Group:       t.OneLine("group"),
		About:       t.OneLine("about"),
		Arrangement: l.readArrangement(t),
	}
	if t.Has("mystery") {
		preset.Mystery = readMystery(t.Child("mystery"), len(preset.Lanes))
	}
	return preset
}
