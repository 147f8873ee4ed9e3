package text

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Who may use a new file or folder.
const (
	PrivateFile   fs.FileMode = 0o600
	privateFolder fs.FileMode = 0o700
	ordinaryFile  fs.FileMode = 0o666 // less the user's umask
)

// WriteFile gives a path its new contents all at once, or leaves it as it was.
func WriteFile(path string, write func(io.Writer) error) error {
	file := wholeFile{path: path, mode: ordinaryFile, write: write, giveName: os.Rename}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		file.path = resolved // A link stays a link, and the file that it leads to is replaced.
	}
	if old, err := os.Stat(file.path); err == nil {
		if !old.Mode().IsRegular() {
			return fmt.Errorf("cannot write %s: it is not an ordinary file", path)
		}
		file.mode = old.Mode().Perm()
		file.ignoresUmask = true
	}
	return file.save()
}

// CreateFile makes a file that only its owner may read. If there is one already, it stays, and the error is
// fs.ErrExist.
func CreateFile(path string, data []byte) error { return writePrivate(path, data, nameIfFree(os.Link)) }

func writePrivate(path string, data []byte, giveName func(draft, path string) error) error {
	if err := MakeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	write := func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
	return wholeFile{path: path, mode: PrivateFile, write: write, giveName: giveName}.save()
}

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

// wholeFile is a file that is never seen half written, even after a crash or on a full disk.
type wholeFile struct {
	path         string
	mode         fs.FileMode
	ignoresUmask bool
	write        func(io.Writer) error
	giveName     func(draft, path string) error
}

// syncFile is a variable so that a test can see when it is called.
var syncFile = (*os.File).Sync

// save writes a draft, and gives it the file's name only once all of it is on the disk.
func (f wholeFile) save() error {
	// The draft lies beside the file, since a rename cannot cross file systems.
	folder := filepath.Dir(f.path)
	draftPath := filepath.Join(folder, ".fixstep-"+rand.Text()[:8])
	draft, err := os.OpenFile(draftPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, f.mode)
	if err != nil {
		return f.cannotWrite(err)
	}
	defer func() { // Both fail harmlessly once the draft is in place.
		_ = draft.Close()
		_ = os.Remove(draftPath)
	}()
	if f.ignoresUmask {
		_ = draft.Chmod(f.mode) // Some file systems have no modes.
	}

	buffered := bufio.NewWriterSize(draft, 64<<10)
	writeErr := f.write(buffered)
	// A full disk is reported first, since it is then the cause of writeErr too.
	if err := cmp.Or(buffered.Flush(), syncFile(draft), draft.Close()); err != nil {
		return f.cannotWrite(err)
	}
	if writeErr != nil {
		return writeErr
	}
	if err := f.giveName(draftPath, f.path); err != nil {
		return f.cannotWrite(err)
	}
	SyncFolder(folder)
	return nil
}

func (f wholeFile) cannotWrite(err error) error {
	return fmt.Errorf("cannot write %s: %w", f.path, Reason(err))
}

// MakeFolder makes a private folder, unless it exists.
func MakeFolder(folder string) error { return os.MkdirAll(folder, privateFolder) }

// SyncFolder makes a new file's name survive a power cut. Windows cannot sync a folder, so failure is no error.
func SyncFolder(folder string) {
	if opened, err := os.Open(folder); err == nil {
		_ = syncFile(opened)
		_ = opened.Close()
	}
}
