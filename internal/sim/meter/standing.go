package meter

import "time"

// Standing is where a lane stands at present: what its figures need besides the samples.
type Standing struct {
	Counts
	Sim             float64
	Clock           time.Duration
	Parted          float64 // metres from the first lane's body
	Apex, ExactApex float64
	PixelsPerMetre  float64 // for error_px
	X, Y            float64 // of the watched body
	EnergyGain      float64
	CameraGap       float64 // NaN for a fixed camera
	ExplodedAt      float64 // NaN if it has not
	HasGun          bool
}

// Counts is the running count of what happens now and then in a world.
type Counts struct {
	Presses, PressesSeen int64
	Steps, StickSamples  int64
	Drops, Shots, Passed int64
	Depths               float64 // of all the drops together
}

func (c Counts) since(start Counts) Counts {
	return Counts{
		Presses:      c.Presses - start.Presses,
		PressesSeen:  c.PressesSeen - start.PressesSeen,
		Steps:        c.Steps - start.Steps,
		StickSamples: max(c.StickSamples-start.StickSamples, 0), // a reset starts this count again
		Drops:        c.Drops - start.Drops,
		Shots:        c.Shots - start.Shots,
		Passed:       c.Passed - start.Passed,
		Depths:       c.Depths - start.Depths,
	}
}
