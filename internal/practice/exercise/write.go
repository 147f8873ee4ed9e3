package exercise

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Outcome is what Write did about one file.
type Outcome struct {
	Path    string
	Written bool // if not, it was there already
	Differs bool // it was there already, and is not what Write would have written
}

// Result is what Write did.
type Result struct{ Starter, Kit Outcome }

// ErrNothingToWrite is wrapped by Write's error when the starter and the kit are both there.
var ErrNothingToWrite = errors.New("nothing was written")

// Write puts a language's starter and kit into a folder, which it makes if need be. It never overwrites:
// of the two, it writes only what is missing.
func Write(language Language, dir string) (Result, error) {
	language, err := ParseLanguage(string(language))
	if err != nil {
		return Result{}, err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return Result{}, fmt.Errorf("cannot make the folder %s: %w", dir, withoutPath(err))
	}
	files := filesOf[language]
	var result Result
	starter := withWording(embedded(files.starterSource))
	result.Starter, err = writeIfMissing(filepath.Join(dir, files.starterName), starter)
	if err != nil {
		return result, err
	}
	result.Kit, err = writeIfMissing(filepath.Join(dir, path.Base(files.kit)), embedded(files.kit))
	if err != nil {
		return result, err
	}
	if !result.Starter.Written && !result.Kit.Written {
		return result, fmt.Errorf("%s is already there, so %w", result.Starter.Path, ErrNothingToWrite)
	}
	return result, nil
}

func writeIfMissing(path, text string) (Outcome, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return compare(path, text)
	}
	if err != nil {
		return Outcome{}, fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
	}
	_, err = file.WriteString(text)
	if err := errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // half a file would be in the way of the next try
		return Outcome{}, fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
	}
	return Outcome{Path: path, Written: true}, nil
}

// compare looks at a file that is already there.
func compare(path, text string) (Outcome, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return Outcome{}, fmt.Errorf("cannot write %s: something that is not a file has that name", path)
	}
	found, err := os.ReadFile(path)
	if err != nil {
		return Outcome{}, fmt.Errorf("cannot read %s: %w", path, withoutPath(err))
	}
	return Outcome{Path: path, Differs: strings.ReplaceAll(string(found), "\r\n", "\n") != text}, nil
}

func withoutPath(err error) error {
	if pathError, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		return pathError.Err
	}
	return err
}
