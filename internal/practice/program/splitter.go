package program

import (
	"bytes"
	"fmt"
	"io"

	"fixstep/internal/sim/protocol"
)

// longestRequest is in bytes. It has room for three of the largest numbers, written without exponents.
const longestRequest = 2048

var marker = []byte(protocol.Marker)

// splitter is written a program's stdout, in pieces of any size, and parts the requests from the program's own prints.
type splitter struct {
	own       io.Writer
	onRequest func(request protocol.Request, fault error)

	pending   []byte // a request with no end yet, or what may be the start of a marker
	inRequest bool
	overlong  bool // a request was too long, and nothing after it can be trusted
}

func (s *splitter) Write(piece []byte) (int, error) {
	s.pending = append(s.pending, piece...)
	for more := true; more; {
		switch {
		case s.overlong:
			s.pending = nil
			more = false
		case s.inRequest:
			more = s.takeRequest()
		default:
			more = s.takeOwnText()
		}
	}
	return len(piece), nil
}

func (s *splitter) takeOwnText() (foundMarker bool) {
	text, rest, found := bytes.Cut(s.pending, marker)
	if !found {
		end := len(text) - partialMarkerLength(text)
		text, rest = text[:end], text[end:]
	}
	_, _ = s.own.Write(text)
	s.pending = rest
	s.inRequest = found
	return found
}

// partialMarkerLength is how many bytes at the end of text could turn out to be a marker.
func partialMarkerLength(text []byte) int {
	length := len(marker) - 1
	for !bytes.HasSuffix(text, marker[:length]) {
		length--
	}
	return length
}

func (s *splitter) takeRequest() (foundEnd bool) {
	line, rest, found := bytes.Cut(s.pending, []byte("\n"))
	switch {
	case len(line) > longestRequest:
		s.overlong = true
		evidence := fmt.Sprintf("found a request of over %d bytes; allowed: one short line", longestRequest)
		s.onRequest(protocol.Request{}, &protocol.Fault{Name: protocol.BadRequest, Evidence: evidence})
	case found:
		s.pending = rest
		s.inRequest = false
		s.onRequest(protocol.Parse(string(line)))
	}
	return found
}

// finish shows what was held back when the stream ended.
func (s *splitter) finish() {
	if s.overlong {
		return
	}
	if s.inRequest {
		_, _ = s.own.Write(marker)
	}
	_, _ = s.own.Write(s.pending)
}
