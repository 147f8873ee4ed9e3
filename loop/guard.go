package loop

import "time"

// Clamp cuts a frame down to longest, so that one slow frame cannot ask for
// steps that make the next frame slower still. The price is the time dropped:
// the world falls behind the clock by that much, for good.
func Clamp(frame, longest time.Duration) (kept, dropped time.Duration) {
	kept = min(frame, longest)
	return kept, frame - kept
}
