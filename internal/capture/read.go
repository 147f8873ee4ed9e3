// Package capture reads files of frame times: a PresentMon CSV, a MangoHud log,
// or milliseconds one a line. Any of them may have been through a spreadsheet.
package capture

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"fixstep/internal/setup"
	"fixstep/internal/textfile"
	"fixstep/internal/words"
)

const (
	longestRow    = 64 << 10
	mostTitleRows = 50

	shortestMilliseconds = 0.0005 // a shorter frame is the zero that a tool writes when it has no time
)

var errNoFrames = errors.New("found no frame times; allowed: a PresentMon CSV (MsBetweenPresents or FrameTime), " +
	"a MangoHud log (frametime), or milliseconds one a line")

// Open reads a capture from a file.
func Open(path string) (*setup.Capture, error) {
	return textfile.WithFile(path, textfile.MaxStreamBytes, func(r io.Reader) (*setup.Capture, error) {
		return Read(path, r)
	})
}

// Read reads a capture from a stream. file names it in messages.
func Read(file string, stream io.Reader) (*setup.Capture, error) {
	r := reader{file: file, chains: chainSet{}}
	scanner := textfile.Lines(stream, longestRow)
	for scanner.Scan() {
		r.line++
		text, complete := strings.CutSuffix(scanner.Text(), "\n")
		if err := r.readLine(text, complete); err != nil {
			return nil, r.mistake(r.line, err.Error())
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return nil, r.mistake(r.line+1, "the line is longer than 64 KiB; this is not a capture")
	}
	if err := scanner.Err(); err != nil {
		return nil, err
	}
	return r.finish()
}

// reader takes a capture a line at a time: first any titles, and then a table or a plain list.
type reader struct {
	file string
	line int

	titles rowCount
	table  *table // set once a header is found
	isList bool   // set once a line is a lone number

	chains  chainSet
	commas  commaEvidence
	skipped rowCount
}

// rowCount counts the rows of one kind.
type rowCount struct {
	count     int
	firstLine int
}

func (c *rowCount) add(line int) {
	if c.count == 0 {
		c.firstLine = line
	}
	c.count++
}

// readLine reads one line, which is complete unless the file ended in the middle of it.
func (r *reader) readLine(text string, complete bool) error {
	switch {
	case isBlankOrComment(text):
		return nil
	case r.table != nil:
		return r.readRow(text, complete)
	case r.isList:
		return r.readListItem(text)
	default:
		return r.findLayout(text)
	}
}

// padding is what a spreadsheet may leave around a lone value.
const padding = " \t,;\"\u00a0"

func isBlankOrComment(text string) bool {
	const endOfFileMark = "\x1a"
	text = strings.TrimLeft(text, padding+endOfFileMark)
	return text == "" || text[0] == '#'
}

// findLayout reads a line that may be a list's first number, a table's header or a title.
func (r *reader) findLayout(text string) error {
	if _, isNumber := parseMilliseconds(strings.Trim(text, padding)); isNumber {
		r.isList = true
		r.skipped = r.titles // in a list, a title cannot be told from a spoilt number
		return r.readListItem(text)
	}
	r.table = tableFromHeader(text)
	if r.table != nil {
		return nil
	}
	r.titles.add(r.line)
	if r.titles.count > mostTitleRows {
		return errNoFrames
	}
	return nil
}

func (r *reader) readListItem(text string) error {
	return r.addFrame(strings.Trim(text, padding), nil)
}

func (r *reader) readRow(text string, complete bool) error {
	r.table.load(text)
	if !r.table.holdsFrame(complete) {
		r.skipped.add(r.line)
		return nil
	}
	if err := r.table.checkWidth(); err != nil {
		return err
	}
	return r.addFrame(r.table.frameLength(), r.table.chainName())
}

func (r *reader) addFrame(text string, chainName []byte) error {
	milliseconds, isNumber := parseMilliseconds(text)
	if !isNumber {
		r.skipped.add(r.line)
		return refuseSpoiltNumber(text, r.isList)
	}
	if milliseconds < shortestMilliseconds {
		r.skipped.add(r.line)
		return nil
	}
	if milliseconds > float64(setup.LongestCapturedFrame.Milliseconds()) {
		return fmt.Errorf("found a frame of %s ms; allowed: up to 24 hours", words.Quote(text))
	}
	r.commas.add(text, r.line)
	nanoseconds := math.Round(milliseconds * float64(time.Millisecond))
	return r.chains.add(chainName, time.Duration(nanoseconds))
}

func (r *reader) finish() (*setup.Capture, error) {
	if len(r.chains) == 0 {
		return nil, r.mistake(0, errNoFrames.Error())
	}
	if line, problem := r.commas.doubt(); problem != "" {
		return nil, r.mistake(line, problem)
	}
	result := &setup.Capture{Name: words.Plain(r.file), Chains: r.chains.longestFirst()}
	if r.skipped.count > 0 {
		rows := words.Count(r.skipped.count, "row")
		result.Skipped = fmt.Sprintf("skipped %s with no usable frame time (first: line %d)", rows, r.skipped.firstLine)
	}
	return result, nil
}

func (r *reader) mistake(line int, problem string) error {
	return &textfile.Error{File: r.file, Line: line, Problem: problem}
}
