// Package capture reads files of frame times, any of which may have been through a spreadsheet.
//
// It works in three stages. The head of the file decides its format (shape.go, and a file for each format).
// The format picks one number out of each line. Only when all are in is it decided what they mean, and in
// which unit (frames.go).
package capture

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"fixstep/internal/files/text"
	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// Open reads a capture from a file.
func Open(path string) (*setup.Capture, error) {
	return text.WithFile(path, text.MaxStreamBytes, func(r io.Reader) (*setup.Capture, error) {
		return Read(path, r)
	})
}

// Read reads a capture from a stream. file names it in messages.
func Read(file string, stream io.Reader) (*setup.Capture, error) {
	capture, err := read(bufio.NewReaderSize(text.AsUTF8(stream), longestLine))
	if mistake, isMistake := errors.AsType[*text.Error](err); isMistake {
		mistake.File = file
	}
	if err != nil {
		return nil, err
	}
	capture.Name = words.Plain(file)
	return capture, nil
}

func read(text *bufio.Reader) (*setup.Capture, error) {
	start, err := text.Peek(longestLine)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if err := refuseBinary(start); err != nil {
		return nil, err
	}
	if isJSON(start) {
		return readJSON(text)
	}

	lines := newLineReader(text)
	head, err := lines.head()
	if err != nil {
		return nil, err
	}
	found := &findings{}
	format, rest, err := findShape(head, found)
	if err != nil {
		return nil, err
	}
	for l := range lines.after(rest) {
		if err := format.readLine(l, found); err != nil {
			return nil, err
		}
	}
	if err := lines.err(); err != nil {
		return nil, err
	}
	return found.capture(format.describe())
}

// A format picks the frames' numbers out of the lines of one kind of file.
type format interface {
	readLine(l line, found *findings) error
	// describe is called after the last line.
	describe() description
}

// description is what a format knows about its numbers.
type description struct {
	name     string
	unit     setup.Unit // NoUnit if the file gives none
	meaning  meaning
	coverage float64 // the share of the frames that the rows hold, if they are only a sample; else 0
	remark   string
}

// mistakeAt returns an error in the file, which Read will name. Line 0 means the whole file.
func mistakeAt(line int, format string, args ...any) error {
	return &text.Error{Line: line, Problem: fmt.Sprintf(format, args...)}
}
