package content

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fixstep/internal/files/text"
)

// Folder is a teacher's own files, offered by name beside those of another library.
// It is not safe for concurrent use, but each library that it returns is.
type Folder struct {
	path     string
	base     *Library
	seen     map[string]fileStamp // every file, as it was when last read
	lastGood map[string]File      // each .toml file, as it was when it last had no mistake
}

// fileStamp changes when a file does.
type fileStamp struct {
	size     int64
	modified int64 // in Unix nanoseconds
}

// NewFolder returns a folder that has not been read yet.
func NewFolder(path string, base *Library) *Folder { return &Folder{path: path, base: base} }

// Changed reports whether any file has come, gone or been saved since Read.
// Files of every kind count, since a lesson may name a capture.
func (f *Folder) Changed() bool {
	now, _ := stampFiles(f.path) // Read reports what cannot be listed
	return !maps.Equal(now, f.seen)
}

// Read returns a new library with every .toml file in and under the folder.
// A file with a mistake is offered as it last was without one, if it ever was.
func (f *Folder) Read() (library *Library, mistakes []error) {
	if f.base.sealed {
		return f.base, []error{errSealed}
	}
	library = f.base.clone()
	var err error
	f.seen, err = stampFiles(f.path)
	if err != nil {
		for _, path := range sortedKeys(f.lastGood) {
			library.offer(path, f.lastGood[path])
		}
		return library, []error{err}
	}

	good := map[string]File{}
	for _, path := range slices.SortedFunc(maps.Keys(f.seen), comparePaths) {
		if !strings.EqualFold(filepath.Ext(path), ".toml") {
			continue
		}
		file, err := library.Open(path)
		if err != nil {
			mistakes = append(mistakes, err)
			file = f.lastGood[path]
		} else if file.Lesson != nil {
			file.Lesson.Folder, _ = filepath.Abs(f.path) // fails only with no working folder
		}
		good[path] = file
		library.offer(path, file)
	}
	f.lastGood = good
	return library, mistakes
}

// comparePaths orders paths folder by folder. Of two files with one name, the later is offered.
func comparePaths(a, b string) int {
	const separator = string(filepath.Separator)
	return slices.Compare(strings.Split(a, separator), strings.Split(b, separator))
}

// stampFiles lists the files in and under a folder, but not hidden ones.
func stampFiles(folder string) (map[string]fileStamp, error) {
	stamps := map[string]fileStamp{}
	root := folder
	if info, err := os.Stat(folder); err == nil && info.IsDir() {
		root += string(filepath.Separator) // so that it is entered even if it is a symbolic link
	}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return &text.Error{File: filepath.Clean(path), Problem: text.Reason(err).Error()}
		}
		hidden := path != root && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return filepath.SkipDir
		}
		if !hidden && !entry.IsDir() {
			stamps[path] = stampOf(path)
		}
		return nil
	})
	return stamps, err
}

func stampOf(path string) fileStamp {
	info, err := os.Stat(path)
	if err != nil {
		return fileStamp{} // reading it will say why
	}
	return fileStamp{size: info.Size(), modified: info.ModTime().UnixNano()}
}
