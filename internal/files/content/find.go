package content

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fixstep/internal/files/capture"
	"fixstep/internal/files/toml"
	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// Scene returns the scene with this name or path.
func (l *Library) Scene(name string) (*setup.Scene, error) {
	if i := indexOfName(l.Scenes, words.Key(name), sceneName); i >= 0 {
		return l.Scenes[i], nil
	}
	root, err := l.openAsPath("scene", name, namesOf(l.Scenes, sceneName))
	if err != nil {
		return nil, err
	}
	return l.readSceneFile(root)
}

// Preset returns the preset with this name, number or path.
func (l *Library) Preset(name string) (*Preset, error) {
	name = strings.TrimSpace(name)
	if len(name) == 1 && name >= "1" && name <= "9" {
		return l.Presets[name[0]-'1'], nil
	}
	withDash := strings.Replace(name, "/", "-", 1) // rates are written 55/60, and their preset is 55-60
	for _, spelling := range []string{withDash, words.Key(name)} {
		if i := indexOfName(l.Presets, spelling, presetName); i >= 0 {
			return l.Presets[i], nil
		}
	}
	root, err := l.openAsPath("preset", name, namesOf(l.Presets, presetName))
	if err != nil {
		return nil, err
	}
	return l.readPreset(root)
}

// Lesson returns the lesson with this name or path.
func (l *Library) Lesson(name string) (*Lesson, error) {
	if i := indexOfName(l.Lessons, words.Key(name), lessonName); i >= 0 {
		return l.Lessons[i], nil
	}
	root, err := l.openAsPath("lesson", name, namesOf(l.Lessons, lessonName))
	if err != nil {
		return nil, err
	}
	return l.readLesson(root)
}

// openAsPath tries as a path what is none of the known names of its kind.
// A sealed library never looks at the disk, not even to see whether a file exists.
func (l *Library) openAsPath(kind, wanted string, known []string) (toml.Table, error) {
	looksLikePath := strings.ContainsAny(wanted, `./\`)
	switch {
	case l.sealed && looksLikePath:
		return toml.Table{}, fmt.Errorf("%w; allowed: %s", errSealed, words.List(known))
	case !l.sealed && (looksLikePath || isFile(wanted)):
		return openDocument(wanted)
	default:
		return toml.Table{}, words.Unknown(kind, wanted, known)
	}
}

// sceneBeside finds a scene that a file names: a known one, or else one next to that file.
func (l *Library) sceneBeside(file, name string) (*setup.Scene, error) {
	known := indexOfName(l.Scenes, words.Key(name), sceneName) >= 0
	if known || l.sealed {
		return l.Scene(name)
	}
	if path := beside(file, name+".toml"); isFile(path) {
		return l.Scene(path)
	}
	if filepath.Ext(name) != "" {
		return l.Scene(beside(file, name))
	}
	return l.Scene(name)
}

// Captures returns the way to open capture files, which a sealed library lacks.
func (l *Library) Captures() setup.OpenCapture { return l.capturesBeside("") }

func (l *Library) capturesBeside(file string) setup.OpenCapture {
	if l.sealed {
		return nil
	}
	return func(name string) (*setup.Capture, error) { return capture.Open(beside(file, name)) }
}

func sceneName(s *setup.Scene) string { return s.Name }
func presetName(p *Preset) string     { return p.Name }
func lessonName(l *Lesson) string     { return l.Name }

func indexOfName[T any](items []T, name string, nameOf func(T) string) int {
	return slices.IndexFunc(items, func(item T) bool { return nameOf(item) == name })
}

func namesOf[T any](items []T, nameOf func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = nameOf(item)
	}
	return names
}
