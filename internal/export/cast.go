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
	encoder cells.Encoder
}

const (
	castHeader = `{"version": 2, "width": %d, "height": %d, "env": {"TERM": "xterm-256color"}}` + "\n"
	castStart  = "\x1b[?25l\x1b[?7l"        // no cursor, and no wrapping
	castEnd    = "\x1b[0m\x1b[?7h\x1b[?25h" // leaves the last picture up, and the player's terminal usable
)

func newCast(w io.Writer, width, height int, _ float64) animation {
	return &castWriter{out: w, header: fmt.Sprintf(castHeader, width, height)}
}

func (c *castWriter) add(g *cells.Grid, at time.Duration) error {
	output := string(c.encoder.Encode(g))
	if c.header != "" {
		output = castStart + output
	}
	return c.event(at, output)
}

func (c *castWriter) finish(at time.Duration) error { return c.event(at, castEnd) }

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
