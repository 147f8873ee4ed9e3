package export

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"fixstep/internal/textfile"
)

// WriteFile gives a path its new contents all at once, or leaves it as it was.
func WriteFile(path string, write func(io.Writer) error) error {
	cannot := func(err error) error { return fmt.Errorf("cannot write %s: %w", path, textfile.Reason(err)) }
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, statErr := os.Stat(target)
	if statErr == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not an ordinary file", path)
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(target), ".fixstep-"+rand.Text()[:8]), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannot(err)
	}
	defer func() { // both fail harmlessly once the draft is in place
		_ = draft.Close()
		_ = os.Remove(draft.Name())
	}()
	if statErr == nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	buffered := bufio.NewWriterSize(draft, 64<<10)
	writeErr := write(buffered)
	if err := cmp.Or(buffered.Flush(), draft.Sync(), draft.Close()); err != nil {
		return cannot(err)
	}
	if writeErr != nil {
		return writeErr
	}
	if err := os.Rename(draft.Name(), target); err != nil {
		return cannot(err)
	}
	return nil
}
