package text

import (
	"bufio"
	"bytes"
	"io"
)

const bufferBytes = 64 << 10

// Lines returns a scanner for a stream whose lines may end in LF, CRLF or CR.
// Each line keeps one "\n" at its end, unless the stream ended first.
//
// A line of more than longest bytes, which must be 64 KiB or more, stops the
// scanner with bufio.ErrTooLong.
func Lines(r io.Reader, longest int) *bufio.Scanner {
	scanner := bufio.NewScanner(AsUTF8(r))
	scanner.Buffer(make([]byte, 0, bufferBytes), longest)
	scanner.Split(splitLine)
	return scanner
}

// splitLine is a bufio.SplitFunc: it returns no line to ask for more data.
func splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	if end < 0 {
		if atEOF && len(data) > 0 {
			return len(data), data, nil
		}
		return 0, nil, nil
	}
	advance = end + 1
	if data[end] == '\r' {
		if advance == len(data) && !atEOF {
			return 0, nil, nil // an LF may be about to follow
		}
		if advance < len(data) && data[advance] == '\n' {
			advance++
		}
		data[end] = '\n'
	}
	return advance, data[:end+1], nil
}
