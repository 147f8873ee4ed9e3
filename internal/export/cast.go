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
	header  string
	encoder cells.Encoder
}

func newCast(w io.Writer, width, height int, _ float64) animation {
	return &castWriter{out: w, header: fmt.Sprintf(`{"version": 2, "width": %d, "height": %d, "env": {"TERM": "xterm-256color"}}`+"\n", width, height)}
}

func (c *castWriter) add(g *cells.Grid, at time.Duration) error {
	output := string(c.encoder.Encode(g))
	if c.header != "" {
		output = "\x1b[?25l\x1b[?7l" + output
	}
	return c.event(at, output)
}

// finish leaves the last picture up, and the player's terminal usable.
func (c *castWriter) finish(at time.Duration) error { return c.event(at, "\x1b[0m\x1b[?7h\x1b[?25h") }

func (c *castWriter) event(at time.Duration, output string) error {
	if output == "" {
		return nil
	}
	quoted, err := json.Marshal(output)
	if err == nil {
		_, err = fmt.Fprintf(c.out, "%s[%.6f, \"o\", %s]\n", c.header, at.Seconds(), quoted)
	}
	c.header = ""
	return err
}
