package term

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// Served is a terminal that a server drives, with what only a server needs. Each extra may be left out.
type Served struct {
	Terminal

	// Query takes the place of the status query, for a far end that is no real terminal.
	// That answers as a terminal would, but without fail, and is asked nothing else.
	Query string
	// Events brings what a far end that is no terminal has no bytes for.
	Events <-chan []keys.Event
	// Judder is for such a far end too, if it times its pictures itself.
	Judder func() host.Culprit
	// Echo returns once all that was written has reached the far machine. It paces a terminal that answers no queries.
	Echo func() error
	// WritesInline spares a goroutine, for an Output whose stalled write fails in time. Keys wait meanwhile.
	WritesInline bool
	// StopWithin cuts short the wait for the last answers once the context has ended.
	StopWithin time.Duration

	Share float64 // of one core; 0 for no limit
	Turns *Turns  // shared with the server's other drivers
	// Patch returns all that has changed since the App last drew or gave a patch, or nil if it must draw.
	Patch func(host.Link) *cells.Patch
}

// PatchEncoder is an Encoder that can also take what changed, in place of a grid.
type PatchEncoder interface {
	EncodePatch(*cells.Patch) (frame []byte, ok bool)
}
