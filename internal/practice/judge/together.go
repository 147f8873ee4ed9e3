package judge

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// trialsAhead returns the trials that are worth running at once as a check begins.
// A loop that has got that far will probably need them all.
func (j *judgement) trialsAhead(check string) []*trial {
	var ahead []*trial
	switch check {
	case "pace":
		ahead = append(ahead, j.at144, j.at24, j.hitch, j.costly, j.lateStart)
	case "uptime":
		ahead = append(ahead, j.lateBurst, j.week)
		wanted := Checks(j.options.Exercise)
		if slices.Contains(wanted, "teleport") {
			ahead = append(ahead, j.teleports)
		}
		if slices.Contains(wanted, "input") {
			ahead = append(ahead, j.presses)
		}
	}
	return ahead
}

// recordTogether runs trials side by side, only to save time. It keeps no record with a fault, since two copies of a
// command can spoil each other, as when both compile to one file. Such a trial is run again, alone, when it is needed.
func (j *judgement) recordTogether(trials []*trial) {
	group, ctx := errgroup.WithContext(j.ctx)
	group.SetLimit(max(runtime.NumCPU(), 2))
	records := make([]*record, len(trials))
	for i, t := range trials {
		j.announce(t)
		group.Go(func() error {
			r, err := runTrial(ctx, t, j.options)
			if err != nil {
				return err
			}
			if r.fault != nil {
				return r.fault
			}
			records[i] = r
			return nil
		})
	}
	_ = group.Wait() // an error served only to stop the others
	for i, t := range trials {
		j.records[t] = records[i]
	}
}
