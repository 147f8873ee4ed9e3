package loop

import "time"

// Display is a screen that refreshes at Rate, counting from Epoch. The rate has no default.
type Display struct {
	Rate  Rate
	Epoch time.Duration
}

// Last returns the time of the latest refresh at or before t.
// Before the epoch it returns the epoch.
func (d Display) Last(t time.Duration) time.Duration {
	refreshes := d.Rate.countIn(t - d.Epoch)
	return d.Epoch + d.Rate.TimeOf(refreshes)
}

// Next returns the time of the first refresh after t. Under V-Sync, that is
// when the next frame starts.
func (d Display) Next(t time.Duration) time.Duration {
	refreshes := d.Rate.countIn(t - d.Epoch)
	return d.Epoch + d.Rate.TimeOf(refreshes+1)
}
