package lab

import (
	"testing"
	"time"

	"fixstep/internal/sim/setup"
)

// Made one by one, so many presses would never end.
func TestPressesThatFindNoRoomAreCountedAtOnce(t *testing.T) {
	var b button
	b.pressEvery(time.Nanosecond, 0, setup.Year)
	if b.made != int64(setup.Year) || len(b.waiting) != mostWaiting {
		t.Errorf("%d were made, and %d wait", b.made, len(b.waiting))
	}
}
