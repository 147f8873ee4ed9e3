package lab

import "slices"

// FailureOutside is Failure, for the worlds that none of some lanes looks at. It also returns that world's first lane.
func (r *Run) FailureOutside(excused []int) (lane int, err error) {
	for index, l := range r.lanes {
		sharesItsWorld := func(other int) bool {
			return other < len(r.lanes) && r.lanes[other].machineNumber == l.machineNumber
		}
		failure := r.machines[l.machineNumber].simulation.failure
		if failure != nil && !slices.ContainsFunc(excused, sharesItsWorld) {
			return index, failure
		}
	}
	return 0, nil
}

// FinishDespite is Finish, but runs on if the world of an excused lane fails.
func (r *Run) FinishDespite(excused []int, more func() bool) (lane int, err error) {
	for !r.Done() && err == nil && (more == nil || more()) {
		r.Advance(0, more)
		lane, err = r.FailureOutside(excused)
	}
	return lane, err
}
