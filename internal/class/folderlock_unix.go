//go:build unix

package class

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// isLockedByAnother takes the file's lock if it is free. The system frees it however the process ends.
func isLockedByAnother(file *os.File) bool {
	err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	return errors.Is(err, unix.EWOULDBLOCK)
}
