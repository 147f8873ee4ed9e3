package term

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
)

const (
	// A link has room for tcell's frames if ours take it only so much of its time. That is less sure
	// once the round trip is taken off, since the measure of that may include a frame.
	spareLoad         = 0.4
	spareLoadFromAfar = 0.1
	// calmTime is how long it must have had that room, since each change of encoder paints the whole screen.
	calmTime = 5 * time.Second
)

func hasRoomForTcell(link host.Link) bool {
	load := link.Delay.Seconds() * link.Shown
	loadFromAfar := (link.Delay - link.RoundTrip).Seconds() * link.Shown
	return !link.Limited && (load < spareLoad || loadFromAfar < spareLoadFromAfar)
}

// tcell switches wrapping off and on again only if the terminal's description says how. Our encoder needs it off.
const (
	wrapOff = "\x1b[?7l"
	wrapOn  = "\x1b[?7h"
)

// localEncoder is tcell's screen, but our own encoder while the link is the limit. That sends about 0.6 as much.
type localEncoder struct {
	screen *Screen
	own    cells.Encoder

	usesOwn    bool
	usedOwn    bool
	lastBusyAt time.Time // when the link last had no room for tcell
}

// noteLink chooses the encoder. A link is known to be the limit only if its terminal answers, and so speaks ANSI.
func (e *localEncoder) noteLink(link host.Link) {
	if !hasRoomForTcell(link) {
		e.lastBusyAt = time.Now()
	}
	wantsOwn := link.Limited && link.Delay > 0 || e.usesOwn && time.Since(e.lastBusyAt) < calmTime
	if wantsOwn != e.usesOwn {
		e.usesOwn = wantsOwn
		e.Forget()
	}
}

func (e *localEncoder) Encode(grid *cells.Grid) []byte {
	if !e.usesOwn {
		return e.screen.Encode(grid)
	}
	frame := e.own.Encode(grid)
	if !e.usedOwn {
		e.usedOwn = true
		return append([]byte(wrapOff), frame...)
	}
	return frame
}

func (e *localEncoder) Forget() {
	e.screen.Forget()
	e.own.Forget()
}

// close returns the bytes that give the terminal back.
func (e *localEncoder) close() []byte {
	if e.usedOwn {
		return append([]byte(wrapOn), e.screen.Close()...)
	}
	return e.screen.Close()
}
