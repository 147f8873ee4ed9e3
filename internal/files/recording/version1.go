package recording

import (
	"slices"
	"time"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// migrateVersion1 makes the logs of a version 1 recording say what version 2 would have.
func migrateVersion1(plan *setup.Setup) {
	for i := range plan.Replay.Logs {
		log := &plan.Replay.Logs[i]
		log.Inputs = withoutLostKicks(log.Inputs)
	}
	fillInSeeds(plan)
}

// withoutLostKicks does to a log what happened to its world: in a version 1
// run, a kick was lost if the step grew longer at the same tick.
func withoutLostKicks(inputs []setup.Input) []setup.Input {
	lengthenedAt := map[int64]int{} // for a tick, the index of the input that did it
	stepLength := 0.0
	for i, input := range inputs {
		if input.Verb != setup.StepLength {
			continue
		}
		if stepLength > 0 && input.Seconds > stepLength {
			lengthenedAt[input.Tick] = i
		}
		stepLength = input.Seconds
	}
	kept := inputs[:0]
	for i, input := range inputs {
		lost := i < lengthenedAt[input.Tick]
		if lost && input.Verb == setup.Throw {
			input.Vec = world.Vec{} // the body is still let go, but not thrown
		}
		if !lost || input.Verb != setup.Jump {
			kept = append(kept, input)
		}
	}
	return kept
}

// fillInSeeds gives each reset its seed, which version 1 left to the settings of the moment.
func fillInSeeds(plan *setup.Setup) {
	seeds := seedCollector{resets: make([][]*setup.Input, len(plan.Replay.Logs))}
	firstSeed := plan.Shared().Settings().Seed
	for number, log := range plan.Replay.Logs {
		for i := range log.Inputs {
			if input := &log.Inputs[i]; input.Verb == setup.Reset {
				input.Seed = firstSeed
				seeds.resets[number] = append(seeds.resets[number], input)
			}
		}
	}
	setsSeed := func(command setup.Timed) bool { return command.Sets(setup.SeedName) }
	if slices.ContainsFunc(plan.Schedule, setsSeed) || slices.ContainsFunc(plan.Replay.Commands, setsSeed) {
		seeds.collect(*plan)
	}
}

// seedCollector is a lab.Recorder that notes the seed of each reset.
type seedCollector struct {
	resets [][]*setup.Input // for each world, those still to come
}

// collect plays the recording under its own frames, since only they tell
// whether a change of seed came before a reset or after it.
func (c *seedCollector) collect(plan setup.Setup) {
	replay := *plan.Replay
	replay.FromSettings.Seed = true
	plan.Replay = &replay
	run, err := lab.Start(plan, lab.Options{Recorder: c})
	if err != nil {
		return // the replay itself will say why
	}
	defer run.Close()
	waiting := func(resets []*setup.Input) bool { return len(resets) > 0 }
	for !run.Done() && slices.ContainsFunc(c.resets, waiting) {
		run.Advance(0, nil)
	}
}

func (c *seedCollector) Input(world int, input setup.Input) {
	if input.Verb == setup.Reset && world < len(c.resets) && len(c.resets[world]) > 0 {
		c.resets[world][0].Seed = input.Seed
		c.resets[world] = c.resets[world][1:]
	}
}

func (*seedCollector) Command(setup.Timed)       {}
func (*seedCollector) Cut(int, setup.Cut)        {}
func (*seedCollector) Step(int, uint32, float64) {}
func (*seedCollector) Frame(time.Duration, bool) {}
