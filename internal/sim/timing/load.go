package timing

import (
	"time"

	"fixstep/loop"
)

// Load is what the modelled CPU and GPU did between two frames.
type Load struct {
	Length   time.Duration // 0 where the load is unknown
	CPU, GPU time.Duration
	Seen     bool // a refresh started with a new frame
}

// loadModel is what must be remembered from one frame to the next to work out a Load.
type loadModel struct {
	drawing time.Duration // of the last frame
	refresh time.Duration // the refresh that is waiting to show it; 0 if none
}

// measure returns the load from the last frame until the next one starts.
func (m *loadModel) measure(source frameSource, last *Times, next time.Duration) Load {
	length := next - last.At
	busy, known := source.busy(last, length)
	if !known || last.Number == 0 {
		return Load{}
	}
	return Load{Length: length, CPU: busy, GPU: m.drawing}
}

// present hands a finished frame to the display, and reports whether to count one as seen.
// While frames outrun a tearing display, only the last before each refresh counts.
// The others reach the eye as bands.
func (m *loadModel) present(kind SourceKind, display loop.Display, ready, drawing time.Duration) (seen bool) {
	m.drawing = drawing
	if kind != Tearing {
		m.refresh = 0
		return true
	}
	refresh := display.Next(ready - 1)
	seen = m.refresh != 0 && refresh != m.refresh
	m.refresh = refresh
	return seen
}
