// Package text reads a user's text files up to a limit on their size, reads and writes a spreadsheet's CSV,
// and writes files whole or not at all.
package text

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// The limits on files.
const (
	MaxFileBytes   = 1 << 20   // a scene, preset or lesson
	MaxStreamBytes = 256 << 20 // a file that is read a line at a time, such as a capture
)

// ReadText reads a small text file with plain line ends. Like AsUTF8, it leaves stray bytes to the caller.
func ReadText(path string) (string, error) {
	return WithFile(path, MaxFileBytes, readAllText)
}

// WithFile opens a file and hands it to read. Any error comes back as an *Error.
// A file of more than limit bytes is refused; math.MaxInt64 means no limit.
func WithFile[T any](path string, limit int64, read func(io.Reader) (T, error)) (T, error) {
	var nothing T
	file, err := os.Open(path)
	if err != nil {
		return nothing, inFile(path, err)
	}
	defer func() { _ = file.Close() }() // it was only read

	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return nothing, inFile(path, tooLarge(limit))
	}
	result, err := read(&limitedReader{reader: file, limit: limit})
	if err != nil {
		return nothing, inFile(path, err)
	}
	return result, nil
}

// inFile names the file in an error, unless the error has its place already.
func inFile(path string, err error) error {
	if _, placed := errors.AsType[*Error](err); placed {
		return err
	}
	return &Error{File: path, Problem: Reason(err).Error()}
}

func tooLarge(limit int64) error {
	return fmt.Errorf("the file is larger than the limit of %d MiB", limit>>20)
}

// limitedReader enforces the limit on a pipe, which has no size to ask for.
type limitedReader struct {
	reader    io.Reader
	limit     int64
	bytesRead int64
}

func (l *limitedReader) Read(p []byte) (int, error) {
	n, err := l.reader.Read(p)
	l.bytesRead += int64(n)
	if l.bytesRead > l.limit {
		return 0, tooLarge(l.limit)
	}
	return n, err
}
