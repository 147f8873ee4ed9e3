package content

import (
	"maps"
	"slices"

	"fixstep/internal/files/text"
	"fixstep/internal/files/toml"
	"fixstep/world"
)

// formatVersion is the newest version of scenes, presets and lessons that this build reads.
const formatVersion = 1

func openDocument(path string) (toml.Table, error) {
	text, err := text.ReadText(path)
	if err != nil {
		return toml.Table{}, err
	}
	return parseDocument(path, text)
}

// parseDocument returns the top table of a scene, preset or lesson whose version this build reads.
func parseDocument(file, text string) (toml.Table, error) {
	root, err := toml.Parse(file, text)
	if err != nil {
		return root, err
	}
	if version := root.Number("version", formatVersion); version != formatVersion {
		root.Fail("version", "version %g is not one that this fixstep reads; allowed: %d", version, formatVersion)
	}
	return root, root.Err()
}

// hasOnly reports whether a table has no keys but these.
func hasOnly(t toml.Table, keys ...string) bool {
	isOther := func(key string) bool { return !slices.Contains(keys, key) }
	return !slices.ContainsFunc(t.Keys(), isOther)
}

// firstKeyOf returns the first key of a table that is one of these.
func firstKeyOf(t toml.Table, keys []string) (key string, found bool) {
	for _, key := range t.Keys() {
		if slices.Contains(keys, key) {
			return key, true
		}
	}
	return "", false
}

func readVec(t toml.Table, key string) world.Vec {
	xy := t.Tuple(key, "x", "y")
	return world.Vec{X: xy[0], Y: xy[1]}
}

// readVecs never returns nil, since a body with nil vertices is a circle.
func readVecs(t toml.Table, key string) []world.Vec {
	vecs := []world.Vec{}
	for _, xy := range t.Tuples(key, "x", "y") {
		vecs = append(vecs, world.Vec{X: xy[0], Y: xy[1]})
	}
	return vecs
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
