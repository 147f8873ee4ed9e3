package program

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"fixstep/internal/words"
)

const (
	linesKept   = 40   // of each stream
	longestLine = 1000 // in bytes; a longer one goes on in the next line
)

type stream int

const (
	stdout stream = iota
	stderr
)

// output keeps the last lines of both streams. They are tidied only when asked for, so a flood costs little.
type output struct {
	mutex  sync.Mutex
	tails  [2]tail
	writes int
}

type tail struct {
	lines      []line
	unfinished bool // the last line has had no newline yet
}

type line struct {
	text  []byte
	write int // the number of the write that last added to it
}

type streamWriter struct {
	output *output
	stream stream
}

func (o *output) writer(s stream) io.Writer { return streamWriter{o, s} }

func (w streamWriter) Write(text []byte) (int, error) {
	w.output.mutex.Lock()
	defer w.output.mutex.Unlock()
	w.output.writes++
	for _, b := range text {
		w.output.tails[w.stream].add(b, w.output.writes)
	}
	return len(text), nil
}

func (t *tail) add(b byte, write int) {
	if b == '\n' || b == '\r' {
		t.unfinished = false
		return
	}
	if !t.unfinished || t.last().isFullBefore(b) {
		t.startLine()
	}
	last := t.last()
	last.text = append(last.text, b)
	last.write = write
}

func (t *tail) last() *line { return &t.lines[len(t.lines)-1] }

func (t *tail) startLine() {
	t.lines = append(t.lines, line{})
	if len(t.lines) > linesKept {
		t.lines = t.lines[1:]
	}
	t.unfinished = true
}

// isFullBefore lets a line run a little over, so that it does not end inside a character.
func (l *line) isFullBefore(next byte) bool {
	if utf8.RuneStart(next) {
		return len(l.text) >= longestLine
	}
	return len(l.text) >= longestLine+utf8.UTFMax
}

func (o *output) merged() []string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	lines := slices.Concat(o.tails[stdout].lines, o.tails[stderr].lines)
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.write, b.write) })
	return tidy(lines)
}

func (o *output) apart() (stdoutLines, stderrLines []string) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return tidy(o.tails[stdout].lines), tidy(o.tails[stderr].lines)
}

// nodesOwnLine matches the end of Node's stack trace, which would push the error itself out of a short tail.
var nodesOwnLine = regexp.MustCompile(`^ +at (.*\()?node:|^Node\.js v\d`)

// tidy removes escape sequences, control characters and empty lines. It keeps indentation, which a traceback needs.
func tidy(lines []line) (tidied []string) {
	for _, l := range lines {
		text := string(bytes.ToValidUTF8(l.text, []byte("?")))
		text = words.Plain(ansi.Strip(text))
		text = strings.TrimRight(text, " ")
		if text != "" && !nodesOwnLine.MatchString(text) {
			tidied = append(tidied, text)
		}
	}
	return tidied
}
