package ui

import (
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

// BenchmarkAFrameInAClass goes round 200 sessions, so that each has left the processor's cache by its turn.
func BenchmarkAFrameInAClass(b *testing.B) {
	const frame = time.Second / 30
	sessions := make([]*Session, 200)
	encoders := make([]cells.Encoder, len(sessions))
	for i := range sessions {
		config := harness.Config("")
		config.HistoryBytes = 256 << 10
		sessions[i] = harness.Must(NewStudent(config, &fakeLeader{})).Session
		sessions[i].Seek(12*time.Second+time.Duration(i)*frame, nil)
	}
	var grid cells.Grid
	for turn := 0; b.Loop(); turn++ {
		i := turn % len(sessions)
		sessions[i].Advance(frame, nil)
		grid.Resize(80, 24)
		sessions[i].Draw(&grid, host.Link{Mode: cells.Palette256, Shown: 30})
		encoders[i].Encode(&grid)
	}
}
