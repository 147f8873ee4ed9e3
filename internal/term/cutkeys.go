package term

import (
	"bytes"
	"regexp"
	"time"

	"fixstep/internal/term/keys"
)

// A slow link may cut a key's bytes in two. This file decides how long the parser waits for the rest.

const (
	// A lone Esc may yet turn out to start a sequence, for a time between these that depends on the link.
	shortestEscapeWait = 60 * time.Millisecond
	longestEscapeWait  = 2 * time.Second
	// sequenceWait ends a sequence or paste that never ends, so that it cannot swallow later keys.
	sequenceWait = 500 * time.Millisecond
)

// However late these come, they are the rest of a sequence that a slow link has cut, and not keys.
var (
	tailOfEscape   = regexp.MustCompile(`^(\[|O[A-FHMP-S])`)
	tailOfSequence = regexp.MustCompile(`^([0-9;<?]+$|[0-9;<?]*[A-Z~mn$])`)
)

// takeInterruptions takes out answers that come in the middle of a key. tmux sends its own, whatever the link is doing.
func (p *parser) takeInterruptions(data []byte, now time.Time) (rest []byte) {
	for p.state != inText && p.state != inString && bytes.HasPrefix(data, []byte(statusAnswer)) {
		p.answers.takeStatus()
		if !p.interrupted { // the link may only now have come out of a stall
			p.since = now
		}
		p.interrupted = true
		data = data[len(statusAnswer):]
	}
	return data
}

// expire gives up on a sequence whose rest is overdue. next is the input that has just come, if any.
func (p *parser) expire(next []byte, now time.Time) {
	if p.state == afterEscape && p.escapeIsAKey(next, now) {
		p.addKey(keys.Escape)
		p.state = afterLoneEscape
	}
	if len(next) > 0 {
		p.state = p.stateFor(next, now)
	}
}

// escapeIsAKey reports that the Esc which is being held starts no sequence.
func (p *parser) escapeIsAKey(next []byte, now time.Time) bool {
	waited := now.Sub(p.since)
	if len(next) == 0 {
		return waited >= p.waitInSilence(now)
	}
	mayBeAlt := waited < shortestEscapeWait && !p.interrupted
	return !mayBeAlt && !tailOfEscape.Match(next)
}

// stateFor says whether new input goes on with an unfinished sequence, or starts afresh.
func (p *parser) stateFor(next []byte, now time.Time) parserState {
	isTail := (p.state == inCSI || p.state == inSS3) && tailOfSequence.Match(next)
	isOverdue := now.Sub(p.since) >= sequenceWait
	switch {
	case p.state == afterEscape:
		return afterEscape
	case p.state == afterLoneEscape && tailOfEscape.Match(next):
		return afterEscape
	case p.state == afterLoneEscape, isOverdue && !isTail:
		return inText
	}
	return p.state
}

// waitInSilence is how long an Esc with nothing after it is held. A lost packet takes about two round trips.
// If answers that are due have stopped coming as well, the link has stalled, and may hold the rest of a key.
func (p *parser) waitInSilence(now time.Time) time.Duration {
	if p.answers.anyCame && p.answers.onTheirWay(now) && !p.interrupted {
		return longestEscapeWait
	}
	return min(shortestEscapeWait+2*p.linkDelay, longestEscapeWait)
}

// pasteIsOverdue reports that a paste has brought nothing for so long that its end must have been lost.
func (p *parser) pasteIsOverdue(now time.Time) bool {
	return p.pasting && now.Sub(p.pastedAt) >= sequenceWait
}

// timeout returns how soon the parser needs another look even if nothing arrives.
func (p *parser) timeout() (wait time.Duration, pending bool) {
	if p.state == afterEscape {
		return shortestEscapeWait, true
	}
	return sequenceWait, p.pasting
}
