// Package content reads scenes, presets and lessons, and keeps them in a library.
// The built-in ones are embedded in the formats that users write.
package content

import (
	"embed"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"fixstep/internal/setup"
	"fixstep/internal/textfile"
	"fixstep/internal/tomlfile"
)

//go:embed scenes/*.toml lessons/*.toml presets.toml
var builtInFiles embed.FS

// Library finds scenes, presets and lessons by name, or by path unless it is sealed.
type Library struct {
	Scenes  []*setup.Scene
	Presets []*Preset
	Lessons []*Lesson
	sealed  bool
}

// File is a parsed file of one of the three kinds.
type File struct {
	Scene  *setup.Scene
	Preset *Preset
	Lesson *Lesson
}

// BuiltIn returns the library of what is embedded, which may also open files.
func BuiltIn() (*Library, error) {
	l := &Library{sealed: true} // while it loads, so that no name is looked for on the disk

	// Scenes come first, since presets and lessons name them.
	if err := loadBuiltIn("scenes/*", l.add); err != nil {
		return nil, err
	}
	if err := loadBuiltIn("presets.toml", l.addBuiltInPresets); err != nil {
		return nil, err
	}
	if err := loadBuiltIn("lessons/*", l.add); err != nil {
		return nil, err
	}
	l.sealed = false
	return l, nil
}

func loadBuiltIn(pattern string, add func(root tomlfile.Table) error) error {
	paths, _ := fs.Glob(builtInFiles, pattern) // the patterns are well formed
	for _, path := range paths {
		data, err := builtInFiles.ReadFile(path)
		if err != nil {
			return err
		}
		root, err := parseDocument(path, string(data))
		if err != nil {
			return err
		}
		if err := add(root); err != nil {
			return err
		}
	}
	return nil
}

func (l *Library) addBuiltInPresets(root tomlfile.Table) error {
	for _, t := range root.Tables("preset") {
		l.Presets = append(l.Presets, l.readBuiltInPreset(t))
	}
	return root.Err()
}

// Sealed returns the same library with no way to reach a file, for served students.
func (l *Library) Sealed() *Library {
	sealed := *l
	sealed.sealed = true
	return &sealed
}

var errSealed = errors.New("files cannot be opened here")

// Open reads a scene, preset or lesson, telling which from its keys.
func (l *Library) Open(path string) (File, error) {
	if l.sealed {
		return File{}, errSealed
	}
	root, err := openDocument(path)
	if err != nil {
		return File{}, err
	}
	return l.readFile(root)
}

// AddFolder offers every .toml file in and under a folder by its name.
func (l *Library) AddFolder(folder string) error {
	if l.sealed {
		return errSealed
	}
	return filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return &textfile.Error{File: path, Problem: textfile.Reason(err).Error()}
		}
		hidden := path != folder && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return filepath.SkipDir
		}
		if hidden || entry.IsDir() || !strings.EqualFold(filepath.Ext(path), ".toml") {
			return nil
		}
		root, err := openDocument(path)
		if err != nil {
			return err
		}
		return l.add(root)
	})
}

func (l *Library) readFile(root tomlfile.Table) (file File, err error) {
	hasWorld := root.Has("body") || root.Has("wall")
	hasArrangement := slices.ContainsFunc(arrangementKeysAnd(), root.Has)
	switch {
	case root.Has("page") || root.Has("pages"): // the slip gets a lesson's hint
		file.Lesson, err = l.readLesson(root)
	case hasArrangement && !hasWorld:
		file.Preset, err = l.readPreset(root)
	case !hasWorld && hasOnly(root, "version", "title", "about"): // any of the three may have these
		err = &textfile.Error{File: root.File(), Problem: "the file is empty of anything to run; a scene needs a " +
			"[[body]], a lesson a [[page]], and a preset one of " + presetNeeds}
	default:
		file.Scene, err = l.readSceneFile(root)
	}
	return file, err
}

func (l *Library) readSceneFile(root tomlfile.Table) (*setup.Scene, error) {
	return readScene(root, l.capturesBeside(root.File()))
}

// add offers a file by its name, in place of any other of its kind with that name.
func (l *Library) add(root tomlfile.Table) error {
	file, err := l.readFile(root)
	if err != nil {
		return err
	}
	switch {
	case file.Scene != nil:
		file.Scene.Name = nameFromPath(root.File())
		l.Scenes = replaceOrAppend(l.Scenes, file.Scene, sceneName)
	case file.Preset != nil:
		file.Preset.Name = nameFromPath(root.File())
		file.Preset.Group = "Your own"
		l.Presets = replaceOrAppend(l.Presets, file.Preset, presetName)
	default:
		l.Lessons = replaceOrAppend(l.Lessons, file.Lesson, lessonName)
	}
	return nil
}

func replaceOrAppend[T any](items []T, item T, nameOf func(T) string) []T {
	i := indexOfName(items, nameOf(item), nameOf)
	if i < 0 {
		return append(items, item)
	}
	items[i] = item
	return items
}
