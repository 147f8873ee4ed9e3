package text_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fixstep/internal/files/text"
	"fixstep/internal/harness"
)

var errFull = errors.New("the disk is full")

// oldFile returns the path of a file that is alone in its folder.
func oldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "slide.svg")
	harness.OK(t, os.WriteFile(path, []byte("old"), 0o600))
	return path
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got := string(harness.Must(os.ReadFile(path))); got != want {
		t.Errorf("the file holds %.20q, want %q", got, want)
	}
}

func isAlone(t *testing.T, path string) {
	t.Helper()
	if files := harness.Must(os.ReadDir(filepath.Dir(path))); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestAFailedExportSpoilsNothing(t *testing.T) {
	path := oldFile(t)
	err := text.WriteFile(path, func(w io.Writer) error {
		harness.Must(w.Write(make([]byte, 1<<20))) // more than a buffer holds
		holds(t, path, "old")
		return errFull
	})
	if !errors.Is(err, errFull) {
		t.Errorf("the error is %v", err)
	}
	holds(t, path, "old")
	isAlone(t, path)
}

func TestAReplacedFileKeepsItsLinkAndItsMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege there, and files have no modes")
	}
	path := oldFile(t)
	link := filepath.Join(t.TempDir(), "link.svg")
	harness.OK(t, os.Symlink(path, link))
	harness.OK(t, text.WriteFile(link, writeNew))
	holds(t, path, "new")
	isAlone(t, path)
	if mode := harness.Must(os.Stat(path)).Mode(); mode != 0o600 {
		t.Errorf("its mode is %v", mode)
	}
}

func TestAPathThatCannotBeAFileIsRefusedBeforeAnyWork(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{folder, filepath.Join(folder, "missing", "slide.svg")} {
		err := text.WriteFile(path, func(io.Writer) error {
			t.Errorf("%s: the work was done", path)
			return nil
		})
		if err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path) {
			t.Errorf("the error is %v", err)
		}
	}
}

func TestAFileThatCannotTakeItsPlaceIsReported(t *testing.T) {
	path := filepath.Join(t.TempDir(), "slide.svg")
	err := text.WriteFile(path, func(io.Writer) error { return os.Mkdir(path, 0o700) })
	if err == nil {
		t.Error("a folder was in the way, but there is no error")
	}
	isAlone(t, path)
}
