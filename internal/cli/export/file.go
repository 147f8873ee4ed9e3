package export

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"fixstep/internal/files/text"
)

// WriteFile gives a path its new contents all at once, or leaves it as it was.
func WriteFile(path string, write func(io.Writer) error) error {
	cannot := func(err error) error { return fmt.Errorf("cannot write %s: %w", path, text.Reason(err)) }
	target := path // a link stays a link, and the file that it leads to is replaced
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, err := os.Stat(target)
	replacing := err == nil
	if replacing && !old.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not an ordinary file", path)
	}
	// The draft lies beside the target, since a rename cannot cross file systems.
	draftPath := filepath.Join(filepath.Dir(target), ".fixstep-"+rand.Text()[:8])
	draft, err := os.OpenFile(draftPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannot(err)
	}
	defer func() { // both fail harmlessly once the draft is in place
		_ = draft.Close()
		_ = os.Remove(draftPath)
	}()
	if replacing {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	buffered := bufio.NewWriterSize(draft, 64<<10)
	writeErr := write(buffered)
	// A full disk is reported first, since it is then the cause of writeErr too.
	if err := cmp.Or(buffered.Flush(), draft.Sync(), draft.Close()); err != nil {
		return cannot(err)
	}
	if writeErr != nil {
		return writeErr
	}
	if err := os.Rename(draftPath, target); err != nil {
		return cannot(err)
	}
	return nil
}
