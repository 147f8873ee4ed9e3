package export

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"fixstep/internal/cells"
)

// castWriter writes asciicast v2, with the very bytes that a served student gets.
type castWriter struct {
	out     io.Writer
	header  string // written with the first event, and empty after that
	rows    int    // of the picture
	encoder cells.Encoder
}

const (
	castHeader = `{"version": 2, "width": %d, "height": %d, "env": {"TERM": "xterm-256color"}}` + "\n"
	castStart  = "\x1b[?25l\x1b[?7l" // no cursor, and no wrapping

	// castEnd leaves the last picture up, and the player's terminal usable. It goes to the picture's last
	// row and starts a new line, which works even in a window that has no row to spare.
	castEnd = "\x1b[0m\x1b[%dH\r\n\x1b[?7h\x1b[?25h"
)

func newCast(w io.Writer, width, height int, _ float64) animation {
	windowHeight := height + 1 // a row for the cursor to end on, or the last picture would scroll
	return &castWriter{out: w, header: fmt.Sprintf(castHeader, width, windowHeight), rows: height}
}

func (c *castWriter) add(g *cells.Grid, at time.Duration) error {
	output := string(c.encoder.Encode(g))
	if c.header != "" {
		output = castStart + output
	}
	return c.event(at, output)
}

func (c *castWriter) finish(at time.Duration) error { return c.event(at, fmt.Sprintf(castEnd, c.rows)) }

func (c *castWriter) event(at time.Duration, output string) error {
	if output == "" {
		return nil
	}
	quoted, err := json.Marshal(output)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.out, "%s[%.6f, \"o\", %s]\n", c.header, at.Seconds(), quoted)
	c.header = ""
	return err
}
