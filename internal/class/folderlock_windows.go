package class

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// isLockedByAnother takes the file's lock if it is free. The system frees it however the process ends.
func isLockedByAnother(file *os.File) bool {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{})
	return errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
