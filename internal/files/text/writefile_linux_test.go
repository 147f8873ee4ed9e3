package text_test

import (
	"io"
	"syscall"
	"testing"

	"fixstep/internal/files/text"
	"fixstep/internal/harness"
)

// A limit on the size of files stands in for a full disk.
func TestAFullDiskSpoilsNothing(t *testing.T) {
	const room = 1 << 20
	path := oldFile(t)
	var usual syscall.Rlimit
	harness.OK(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	harness.OK(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: usual.Max}))
	err := text.WriteFile(path, func(w io.Writer) error {
		harness.Must(w.Write(make([]byte, room)))
		return writeNew(w) // this stays in the buffer, and fails only at the end
	})
	harness.OK(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if err == nil {
		t.Error("there is no error")
	}
	holds(t, path, "old")
	isAlone(t, path)
}
