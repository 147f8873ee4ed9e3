package text

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
)

const privateFolder = 0o700

// ReplaceFile gives a path its new contents, or leaves it as it was.
func ReplaceFile(path string, data []byte) error { return writeWhole(path, data, os.Rename) }

// CreateFile makes a new file. If there is one already, it stays, and the error is fs.ErrExist.
func CreateFile(path string, data []byte) error { return writeWhole(path, data, nameIfFree(os.Link)) }

// nameIfFree tries a link first, since of two programs that race only one can make it.
// A disk in FAT's format has no links.
func nameIfFree(link func(draft, path string) error) func(draft, path string) error {
	return func(draft, path string) error {
		if link(draft, path) == nil {
			return nil
		}
		if _, err := os.Lstat(path); err == nil {
			return fs.ErrExist
		}
		return os.Rename(draft, path)
	}
}

// writeWhole gives a draft the file's name only once all of it is on the disk.
func writeWhole(path string, data []byte, giveName func(draft, path string) error) error {
	folder := filepath.Dir(path)
	if err := MakeFolder(folder); err != nil {
		return err
	}
	draft, err := os.CreateTemp(folder, ".draft-*") // only its owner may read it
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // after a rename it has gone already

	_, writeErr := draft.Write(data)
	if err := cmp.Or(writeErr, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := giveName(draft.Name(), path); err != nil {
		return err
	}
	SyncFolder(folder)
	return nil
}

// MakeFolder makes a private folder, unless it exists.
func MakeFolder(folder string) error { return os.MkdirAll(folder, privateFolder) }

// SyncFolder makes a new file's name survive a power cut. Windows cannot sync a folder, so failure is no error.
func SyncFolder(folder string) {
	if opened, err := os.Open(folder); err == nil {
		_ = opened.Sync()
		_ = opened.Close()
	}
}
