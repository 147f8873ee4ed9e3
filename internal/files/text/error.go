package text

import (
	"errors"
	"fmt"
	"io/fs"

	"fixstep/internal/words"
)

// Error is a mistake in a user's file.
type Error struct {
	File    string
	Line    int // 0 if it concerns the whole file
	Problem string
}

// Error gives FILE:LINE: PROBLEM, with no control codes that a terminal would obey.
func (e *Error) Error() string {
	if e.Line == 0 {
		return words.Plain(e.File + ": " + e.Problem)
	}
	return words.Plain(fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Problem))
}

// Reason strips the operation and path from an error of the file system.
func Reason(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
