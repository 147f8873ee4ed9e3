package lab

import "time"

// load follows the modelled CPU and GPU from one frame to the next, and which
// frames the display got to show.
type load struct {
	drawing time.Duration // of the last frame
	refresh time.Duration // the refresh that is waiting to show it; 0 if none

	// The interval that ended with this frame. It is 0 long where it is unknown.
	length, cpu, gpu time.Duration
	seen             bool
}

func (l *load) closeInterval(source frameSource, last *Timing, at time.Duration) {
	l.length, l.cpu, l.gpu = 0, 0, 0
	if busy, known := source.busy(last, at-last.At); known && last.Number > 0 {
		l.length, l.cpu, l.gpu = at-last.At, busy, l.drawing
	}
}

// openInterval counts a frame as seen if a refresh starts with it. While frames
// outrun a tearing display, the others reach the eye only as bands.
func (l *load) openInterval(m *machine, drawing time.Duration) {
	l.drawing = drawing
	if m.source.kind() != Tearing {
		l.seen, l.refresh = true, 0
		return
	}
	refresh := m.display.Next(m.timing.At + m.timing.Work - 1)
	l.seen, l.refresh = l.refresh != 0 && refresh != l.refresh, refresh
}
