package capture

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"

	"fixstep/internal/files/text"
)

const (
	longestLine = 64 << 10
	mostTitles  = 50
	headLength  = mostTitles + 30 // lines enough to see the file's shape

	// padding is what a spreadsheet may leave around a lone value.
	padding = " \t,;\"\u00a0"
)

// line is one that is neither blank nor a comment.
type line struct {
	number   int
	text     string
	complete bool   // false if the file ended in the middle of it
	comment  string // the comment just above it, which may be a header
}

// lone returns the line without the quotes and empty cells around it.
func (l line) lone() string { return strings.Trim(l.text, padding) }

type lineReader struct {
	scanner *bufio.Scanner
	number  int
}

func newLineReader(file io.Reader) *lineReader {
	return &lineReader{scanner: text.Lines(file, longestLine)}
}

func (r *lineReader) next() (l line, found bool) {
	const endOfFileMark = "\x1a"
	for r.scanner.Scan() {
		r.number++
		l.number = r.number
		l.text, l.complete = strings.CutSuffix(r.scanner.Text(), "\n")
		l.text = strings.TrimRight(l.text, "\x00"+endOfFileMark) // a crash can leave a tail of zeros
		content := strings.TrimLeft(l.text, padding)
		switch {
		case content == "":
		case isComment(content):
			l.comment = strings.TrimLeft(content, "#/ ")
		default:
			return l, true
		}
	}
	return line{}, false
}

// notComment matches the rows that start with # as a cell: a spreadsheet's error, such as #DIV/0! or ####,
// or the heading of a column of frame numbers.
var notComment = regexp.MustCompile(`^(#\S{2,12}?[!?]|#N/A)"?($|[,;\t|])|^#+(NV)?"?[,;\t|]+"?[\pL\d]`)

func isComment(content string) bool {
	if strings.HasPrefix(content, "#") {
		return !notComment.MatchString(content)
	}
	return strings.HasPrefix(content, "//")
}

// head reads the first lines.
func (r *lineReader) head() ([]line, error) {
	var head []line
	for len(head) < headLength {
		l, found := r.next()
		if !found {
			break
		}
		head = append(head, l)
	}
	return head, r.err()
}

// after yields the given lines, and then those not yet read.
func (r *lineReader) after(first []line) iter.Seq[line] {
	return func(yield func(line) bool) {
		for _, l := range first {
			if !yield(l) {
				return
			}
		}
		for {
			l, found := r.next()
			if !found || !yield(l) {
				return
			}
		}
	}
}

func (r *lineReader) err() error {
	if errors.Is(r.scanner.Err(), bufio.ErrTooLong) {
		return mistakeAt(r.number+1, "the line is longer than 64 KiB; this is not a capture")
	}
	return r.scanner.Err()
}
