package lab

import (
	"time"

	"fixstep/internal/sim/meter"
)

// Summary is a lane's figures over the whole run.
type Summary struct {
	Label   string
	Figures meter.Figures
}

// Summaries returns a summary for each lane.
func (r *Run) Summaries() []Summary {
	summaries := make([]Summary, len(r.lanes))
	for i, l := range r.lanes {
		summaries[i] = Summary{Label: l.label, Figures: l.meter.Total(l.standing(r.snapshotFor(l)))}
	}
	return summaries
}

// checkpoint is the summaries as they stood at a time that was asked for.
type checkpoint struct {
	wanted    bool
	at        time.Duration
	summaries []Summary
}

// SetCheckpoint has the run keep its summaries after its last frame at or before a time.
func (r *Run) SetCheckpoint(at time.Duration) { r.checkpoint = checkpoint{wanted: true, at: at} }

// Checkpoint returns those summaries, or nil if the run has not got there.
func (r *Run) Checkpoint() []Summary { return r.checkpoint.summaries }

func (r *Run) passCheckpoint() {
	if r.checkpoint.wanted && r.Next() > r.checkpoint.at {
		r.checkpoint = checkpoint{summaries: r.Summaries()}
	}
}
