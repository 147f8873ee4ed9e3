// Package content reads what users write: scenes, presets, lessons, frame-time
// captures and recordings. The built-in ones are embedded in the same formats.
package content

import (
	"embed"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fixstep/internal/capture"
	"fixstep/internal/lab"
	"fixstep/internal/textfile"
	"fixstep/internal/tomlfile"
	"fixstep/internal/words"
)

//go:embed scenes/*.toml lessons/*.toml presets.toml
var builtIn embed.FS

// Library finds scenes, presets and lessons by name, or by path unless it is sealed.
type Library struct {
	Scenes  []*lab.Scene
	Presets []*Preset
	Lessons []*Lesson
	sealed  bool
}

// BuiltIn returns the library of what is embedded, which may also open files.
func BuiltIn() (*Library, error) {
	l := &Library{sealed: true}
	for _, pattern := range []string{"scenes/*", "presets.toml", "lessons/*"} {
		files, _ := fs.Glob(builtIn, pattern) // the patterns are well formed
		for _, file := range files {
			data, err := builtIn.ReadFile(file)
			if err == nil {
				err = l.addBuiltIn(file, string(data))
			}
			if err != nil {
				return nil, err
			}
		}
	}
	l.sealed = false
	return l, nil
}

func (l *Library) addBuiltIn(file, text string) error {
	if file != "presets.toml" {
		return l.add(file, text)
	}
	root, err := parseDocument(file, text)
	if err != nil {
		return err
	}
	for _, t := range root.Tables("preset") {
		l.Presets = append(l.Presets, l.readPreset(t, "name group about mystery"))
	}
	return root.Err()
}

// Sealed returns the same library with no way to reach a file, for served students.
func (l *Library) Sealed() *Library {
	sealed := *l
	sealed.sealed = true
	return &sealed
}

// nameOf makes a name of a file's: "lessons/03-delta-time.toml" is "delta-time".
func nameOf(file string) string {
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	if number, rest, found := strings.Cut(name, "-"); found && len(number) == 2 && strings.Trim(number, "0123456789") == "" {
		name = rest
	}
	return words.Key(words.Plain(name))
}

// File is a parsed file of one of the three kinds.
type File struct {
	Scene  *lab.Scene
	Preset *Preset
	Lesson *Lesson
}

// Open reads a scene, preset or lesson, telling which from its keys.
func (l *Library) Open(path string) (File, error) {
	text, err := textfile.ReadText(path)
	if err != nil {
		return File{}, err
	}
	return l.parse(path, text)
}

func (l *Library) parse(path, text string) (file File, err error) {
	root, err := parseDocument(path, text)
	switch {
	case err != nil:
	case root.Has("page") || root.Has("pages"):
		file.Lesson, err = l.lessonFrom(root)
	case !root.Has("body") && !root.Has("wall") && (root.Has("scene") || root.Has("settings") || root.Has("lane")):
		file.Preset, err = l.presetFrom(root)
	default:
		file.Scene, err = sceneFrom(root, l.capturesBeside(path))
	}
	return file, err
}

// add shelves a file under its name, in place of any that had that name.
func (l *Library) add(path, text string) error {
	file, err := l.parse(path, text)
	name := nameOf(path)
	switch {
	case err != nil:
	case file.Scene != nil:
		file.Scene.Name = name
		l.Scenes = shelve(l.Scenes, file.Scene, sceneName)
	case file.Preset != nil:
		file.Preset.Name, file.Preset.Group = name, "Your own"
		l.Presets = shelve(l.Presets, file.Preset, presetName)
	default:
		l.Lessons = shelve(l.Lessons, file.Lesson, lessonName)
	}
	return err
}

// AddFolder offers every .toml file in and under a folder by its name.
func (l *Library) AddFolder(folder string) error {
	return filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		switch hidden := err == nil && path != folder && strings.HasPrefix(entry.Name(), "."); {
		case err != nil:
			return &textfile.Error{File: path, Problem: textfile.Reason(err).Error()}
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case hidden || entry.IsDir() || !strings.EqualFold(filepath.Ext(path), ".toml"):
			return nil
		}
		text, err := textfile.ReadText(path)
		if err != nil {
			return err
		}
		return l.add(path, text)
	})
}

func sceneName(s *lab.Scene) string { return s.Name }
func presetName(p *Preset) string   { return p.Name }
func lessonName(l *Lesson) string   { return l.Name }

func shelve[T any](shelf []T, item T, name func(T) string) []T {
	if i := slices.IndexFunc(shelf, func(old T) bool { return name(old) == name(item) }); i >= 0 {
		shelf[i] = item
		return shelf
	}
	return append(shelf, item)
}

// find looks on a shelf first, and then for a file.
func find[T any](l *Library, kind, wanted string, shelf []T, name func(T) string, read func(root tomlfile.Table) (T, error)) (item T, err error) {
	names := make([]string, len(shelf))
	for i := range shelf {
		if names[i] = name(shelf[i]); names[i] == words.Key(wanted) {
			return shelf[i], nil
		}
	}
	looksLikePath := strings.ContainsAny(wanted, `./\`)
	if l.sealed && looksLikePath {
		return item, errors.New("files cannot be opened here; allowed: " + words.List(names))
	}
	if l.sealed || !looksLikePath && !isFile(wanted) {
		return item, words.Unknown(kind, wanted, names)
	}
	text, err := textfile.ReadText(wanted)
	if err != nil {
		return item, err
	}
	root, err := parseDocument(wanted, text)
	if err != nil {
		return item, err
	}
	return read(root)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// Scene returns the scene with this name or path.
func (l *Library) Scene(name string) (*lab.Scene, error) {
	return find(l, "scene", name, l.Scenes, sceneName, func(root tomlfile.Table) (*lab.Scene, error) {
		return sceneFrom(root, l.capturesBeside(root.File()))
	})
}

// Preset returns the preset with this name, number or path.
func (l *Library) Preset(name string) (*Preset, error) {
	if name = strings.TrimSpace(name); len(name) == 1 && name >= "1" && name <= "9" {
		return l.Presets[name[0]-'1'], nil
	}
	if byRates := strings.Replace(name, "/", "-", 1); slices.ContainsFunc(l.Presets, func(p *Preset) bool { return p.Name == byRates }) {
		name = byRates
	}
	return find(l, "preset", name, l.Presets, presetName, l.presetFrom)
}

// Lesson returns the lesson with this name or path.
func (l *Library) Lesson(name string) (*Lesson, error) {
	return find(l, "lesson", name, l.Lessons, lessonName, l.lessonFrom)
}

// Captures returns the way to open capture files, which a sealed library lacks.
func (l *Library) Captures() lab.OpenCapture { return l.capturesBeside("") }

func (l *Library) capturesBeside(file string) lab.OpenCapture {
	if l.sealed {
		return nil
	}
	return func(name string) (*lab.Capture, error) { return capture.Open(beside(file, name)) }
}

// sceneBeside finds a scene that a file names: a known one, or else one next to that file.
func (l *Library) sceneBeside(file, name string) (*lab.Scene, error) {
	known := slices.ContainsFunc(l.Scenes, func(s *lab.Scene) bool { return s.Name == words.Key(name) })
	switch {
	case known || l.sealed:
	case isFile(beside(file, name+".toml")):
		name = beside(file, name+".toml")
	case filepath.Ext(name) != "":
		name = beside(file, name)
	}
	return l.Scene(name)
}

// beside resolves a path that is written inside a file.
func beside(file, path string) string {
	if file == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")))
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
