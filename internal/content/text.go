package content

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fixstep/internal/words"
)

// The limits on files.
const (
	MaxFileBytes   = 1 << 20   // a scene, preset or lesson
	MaxStreamBytes = 256 << 20 // a capture or recording
)

// Error is a mistake in a user's file.
type Error struct {
	File    string
	Line    int // 0 if it concerns the whole file
	Problem string
}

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

func tooLarge(limit int64) error {
	return fmt.Errorf("the file is larger than the limit of %d MiB", limit>>20)
}

// withFile hands a file to read, and refuses one past the limit before reading it.
func withFile[T any](path string, limit int64, read func(io.Reader) (T, error)) (result T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return result, &Error{File: path, Problem: Reason(err).Error()}
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return result, &Error{File: path, Problem: tooLarge(limit).Error()}
	}
	result, err = read(&limitedReader{file, limit, limit})
	if _, placed := errors.AsType[*Error](err); err != nil && !placed {
		err = &Error{File: path, Problem: Reason(err).Error()}
	}
	return result, err
}

// limitedReader enforces the limit on a pipe, which has no size to ask for.
type limitedReader struct {
	reader      io.Reader
	left, limit int64
}

func (l *limitedReader) Read(p []byte) (int, error) {
	n, err := l.reader.Read(p)
	if l.left -= int64(n); l.left < 0 {
		return 0, tooLarge(l.limit)
	}
	return n, err
}

// decoded reads UTF-8 or UTF-16, with or without a byte-order mark, as plain UTF-8.
func decoded(r io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(r, 64<<10)
	start, _ := buffered.Peek(4) // a failure comes again with the next read
	utf16 := func(order unicode.Endianness) io.Reader {
		return transform.NewReader(buffered, unicode.UTF16(order, unicode.UseBOM).NewDecoder())
	}
	switch {
	case bytes.HasPrefix(start, []byte("\xef\xbb\xbf")):
		_, _ = buffered.Discard(3)
	case bytes.HasPrefix(start, []byte("\xff\xfe")), len(start) > 1 && start[0] != 0 && start[1] == 0:
		return utf16(unicode.LittleEndian)
	case bytes.HasPrefix(start, []byte("\xfe\xff")), len(start) > 1 && start[0] == 0 && start[1] != 0:
		return utf16(unicode.BigEndian)
	}
	return buffered
}

// readText reads a whole text file, however it was saved, as UTF-8 with plain line ends.
func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(decoded(r))
	if err != nil {
		return "", err
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is not a text file")
	}
	if !utf8.Valid(data) { // what older Windows editors call ANSI
		if data, err = charmap.Windows1252.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	data = bytes.ReplaceAll(bytes.TrimRight(data, "\x1a"), []byte("\r\n"), []byte("\n"))
	return string(bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))), nil
}

// ReadText reads a small text file, however it was saved.
func ReadText(path string) (string, error) { return withFile(path, MaxFileBytes, readText) }

// lines returns a scanner for a stream whose lines may end in LF, CRLF or CR.
// Each token keeps one "\n" at its end, unless the stream ended first.
func lines(r io.Reader, longest int) *bufio.Scanner {
	scanner := bufio.NewScanner(decoded(r))
	scanner.Buffer(make([]byte, 0, 64<<10), longest)
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		end := bytes.IndexAny(data, "\r\n")
		switch {
		case end < 0 && atEOF && len(data) > 0:
			return len(data), data, nil
		case end < 0, data[end] == '\r' && end+1 == len(data) && !atEOF:
			return 0, nil, nil
		}
		length := end + 1
		if data[end] == '\r' && length < len(data) && data[length] == '\n' {
			length++
		}
		data[end] = '\n'
		return length, data[:end+1], nil
	})
	return scanner
}
