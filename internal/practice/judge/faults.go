package judge

import (
	"fmt"

	"fixstep/internal/sim/protocol"
)

var faultHints = map[protocol.FaultName]string{
	protocol.Silent: "Does the command run your loop, and does the loop use the kit? " +
		"A kit of your own must flush each request.",
	protocol.Stuck: "Look for a loop that cannot finish, a long sleep, or a wait for the keyboard.",
	protocol.Ended: "If it crashed or could not start, its last lines say why. " +
		"Otherwise, the loop must go on until running() is false.",
	protocol.BadRequest: "A line that holds @fx is read as a request, and each request has one reply to read. " +
		"Leave both to the kit.",
	protocol.BadNumber: "Every number must be finite, and a step cannot be negative. " +
		"Look for a division by 0, a variable with no value yet, or a subtraction the wrong way round.",
	protocol.Runaway: "The stepping loop does not stop. Does each step take DT off the accumulator, " +
		"and are both in seconds? Is DT above 0, and is the condition accumulator >= DT?",
	protocol.NeverEndsFrame: "Call running() once in every frame. It does the waiting, so do not wait for the clock.",
}

// HintFor says what to look for after a fault.
func HintFor(name protocol.FaultName) string { return faultHints[name] }

// faultIn runs trials, and fails at the first that the program does not finish.
// If it returns nil, the record of each has all of its frames.
func (j *judgement) faultIn(trials ...*trial) *failure {
	for _, t := range trials {
		if r := j.record(t); r.fault != nil {
			evidence := fmt.Sprintf("%s: %s", r.placeOfFault(), r.fault.Evidence)
			return &failure{mistake: r.mistakeBehindFault(), evidence: evidence, output: r.output}
		}
	}
	return nil
}

func (r *record) placeOfFault() string {
	if r.unfinished.length == 0 {
		return "before the first frame"
	}
	return fmt.Sprintf("in frame %d, with %s", len(r.frames)+1, r.about)
}

func (r *record) mistakeBehindFault() mistake {
	if r.fault.Name == protocol.Runaway {
		switch {
		case r.deltaKeepsGrowing():
			return lastNotUpdated
		case len(r.frames) > 2 && r.isOffByAThousand():
			return wrongUnits
		case len(r.unfinished.steps) < protocol.RequestsInAFrame/10:
			return unknown // the steps are too many, but each frame's do stop
		}
	}
	return mistake{string(r.fault.Name), HintFor(r.fault.Name)}
}
