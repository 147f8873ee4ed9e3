package classroom

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// The files here are private, and get their names only once they are whole and on the disk.

// createWhole fails with fs.ErrExist if there is such a file already.
func createWhole(path string, data []byte) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".new")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // it may have been renamed
	if err := writeAndClose(draft, data); err != nil {
		return err
	}

	// A link, unlike a rename, never replaces a file. Some file systems have no links.
	err = os.Link(draft.Name(), path)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		err = os.Rename(draft.Name(), path)
	}
	syncFolder(filepath.Dir(path))
	return err
}

func writeAndClose(file *os.File, data []byte) error {
	_, writeErr := file.Write(data)
	syncErr := file.Sync()
	closeErr := file.Close()
	return cmp.Or(writeErr, syncErr, closeErr)
}

// syncFolder makes a new name outlast a power cut, where the system allows it. Windows does not.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
