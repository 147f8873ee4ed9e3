// Package content reads scenes, presets and lessons, and keeps them in a library.
// The built-in ones are embedded in the formats that users write.
package content

import (
	"embed"
	"errors"
	"io/fs"
	"slices"

	"fixstep/internal/files/text"
	"fixstep/internal/files/toml"
	"fixstep/internal/sim/setup"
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
	for _, lesson := range l.Lessons {
		lesson.isBuiltIn = true
	}
	l.sealed = false
	return l, nil
}

func loadBuiltIn(pattern string, add func(root toml.Table) error) error {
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

func (l *Library) addBuiltInPresets(root toml.Table) error {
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

// ForStudents returns a sealed library without the lessons that are held, except those named in handedOut.
func (l *Library) ForStudents(handedOut []string) *Library {
	isKept := func(lesson *Lesson) bool { return lesson.Held && !slices.Contains(handedOut, lesson.Name) }
	theirs := l.clone()
	theirs.sealed = true
	theirs.Lessons = slices.DeleteFunc(theirs.Lessons, isKept)
	return theirs
}

// clone returns a library whose lists can be changed without changing l's.
func (l *Library) clone() *Library {
	return &Library{
		Scenes:  slices.Clone(l.Scenes),
		Presets: slices.Clone(l.Presets),
		Lessons: slices.Clone(l.Lessons),
		sealed:  l.sealed,
	}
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

func (l *Library) readFile(root toml.Table) (file File, err error) {
	hasWorld := root.Has("body") || root.Has("wall")
	hasArrangement := slices.ContainsFunc(arrangementKeysAnd(), root.Has)
	switch {
	case root.Has("page") || root.Has("pages"): // a file that says "pages" by mistake gets a lesson's error
		file.Lesson, err = l.readLesson(root)
	case hasArrangement && !hasWorld:
		file.Preset, err = l.readPreset(root)
	case !hasWorld && hasOnly(root, "version", "title", "about"): // any of the three may have these
		err = &text.Error{File: root.File(), Problem: "the file is empty of anything to run; a scene needs a " +
			"[[body]], a lesson a [[page]], and a preset one of " + presetNeeds}
	default:
		file.Scene, err = l.readSceneFile(root)
	}
	return file, err
}

func (l *Library) readSceneFile(root toml.Table) (*setup.Scene, error) {
	return readScene(root, l.capturesBeside(root.File()))
}

func (l *Library) add(root toml.Table) error {
	file, err := l.readFile(root)
	if err == nil {
		l.offer(root.File(), file)
	}
	return err
}

// offer puts a file under the name that its path gives it, in place of any other of its kind with that name.
// It copies what it names, since an older library may hold the same file.
func (l *Library) offer(path string, file File) {
	switch {
	case file.Scene != nil:
		scene := *file.Scene
		scene.Name = nameFromPath(path)
		l.Scenes = replaceOrAppend(l.Scenes, &scene, sceneName)
	case file.Preset != nil:
		preset := *file.Preset
		preset.Name = nameFromPath(path)
		preset.Group = "Your own"
		l.Presets = replaceOrAppend(l.Presets, &preset, presetName)
	case file.Lesson != nil:
		l.Lessons = replaceOrAppend(l.Lessons, file.Lesson, lessonName)
	}
}

func replaceOrAppend[T any](items []T, item T, nameOf func(T) string) []T {
	i := indexOfName(items, nameOf(item), nameOf)
	if i < 0 {
		return append(items, item)
	}
	items[i] = item
	return items
}
