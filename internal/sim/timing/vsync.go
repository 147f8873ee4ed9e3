package timing

import (
	"time"
)

// waitsForDisplay is what the three kinds of V-Sync share.
type waitsForDisplay struct{ limiter }

// refreshFor returns the first refresh after a frame's start by which it is finished, and the one before is shown.
func (w waitsForDisplay) refreshFor(frame *Times, before time.Duration) time.Duration {
	return w.display.Next(max(frame.At, frame.Ready()-1, before)) // a frame that is ready just at a refresh catches it
}

func (w waitsForDisplay) busy(last *Times, length time.Duration) (time.Duration, bool) {
	return min(max(last.Work, w.gap), length), true
}

func (w waitsForDisplay) framesPerSecond() float64 { return w.display.Rate.PerSecond() }

// synced has two buffers, so a frame cannot start until the last is on the screen.
type synced struct{ waitsForDisplay }

func (s synced) schedule(frame *Times, before time.Duration) (seen, next time.Duration) {
	seen = s.refreshFor(frame, before)
	next = max(seen, s.allowedAfter(frame))
	if s.isOld {
		next = s.display.Next(next - 1)
	}
	return seen, next
}

func (synced) kind() SourceKind { return Synced }

// queued has three buffers, so one finished frame can wait while the next is drawn.
type queued struct{ waitsForDisplay }

func (q queued) schedule(frame *Times, before time.Duration) (seen, next time.Duration) {
	seen = q.refreshFor(frame, before)
	next = max(frame.Ready(), before, q.allowedAfter(frame), frame.At+idleCycle)
	return seen, next
}

func (queued) kind() SourceKind { return Queued }

// adaptive has a display that waits for the frame, and refreshes no faster than its rate.
type adaptive struct{ waitsForDisplay }

func (a adaptive) schedule(frame *Times, before time.Duration) (seen, next time.Duration) {
	soonest := before + a.display.Rate.TimeOf(1)
	if before == a.display.Last(before) { // counting from the epoch keeps the fraction of a nanosecond
		soonest = a.display.Next(before)
	}
	seen = max(frame.Ready(), soonest)
	return seen, max(seen, frame.At+a.gap)
}

func (adaptive) kind() SourceKind { return Adaptive }
