package recording

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// seedPrefix comes before the seed of a reset.
const seedPrefix = "seed="

// readEvent reads a line of what happened while the run went on.
func (r *reader) readEvent(kind, rest string) (err error) {
	switch kind {
	case "command":
		return r.readTimed(&r.replay.Commands, rest)
	case "input", "cut", "hashes", "sum":
		return r.readLogLine(kind, rest)
	case "frame":
		at, err := parseWhole(rest, 1, latest)
		r.replay.Frames = append(r.replay.Frames, at)
		return err
	case "reached":
		r.replay.End, err = parseWhole(rest, 0, latest)
		return err
	case "end":
		r.ended = true
		return nil
	}
	return fmt.Errorf("found %s, which is no line of a running recording", words.Quote(kind))
}

func (r *reader) readLogLine(kind, text string) error {
	worldText, rest, _ := strings.Cut(text, " ")
	world, err := parseWhole(worldText, 1, setup.MaxLanes)
	if err != nil {
		return err
	}
	for len(r.replay.Logs) < world {
		r.replay.Logs = append(r.replay.Logs, setup.TickLog{})
	}
	log := &r.replay.Logs[world-1]
	switch kind {
	case "input":
		return r.readInput(log, rest)
	case "cut":
		return readCut(log, rest)
	case "sum":
		return readSum(log, rest)
	}
	return readHashes(log, rest)
}

func parseCount(text string) (int64, error) { return parseWhole[int64](text, 0, math.MaxInt64) }

func (r *reader) readInput(log *setup.TickLog, text string) error {
	tickText, inputText, _ := strings.Cut(text, " ")
	tick, tickErr := parseCount(tickText)
	input, err := r.parseInput(inputText)
	input.Tick = tick
	log.Inputs = append(log.Inputs, input)
	return cmp.Or(tickErr, err)
}

func (r *reader) parseInput(text string) (input setup.Input, err error) {
	if secondsText, found := strings.CutPrefix(text, string(setup.StepLength)+"="); found {
		input.Verb = setup.StepLength
		input.Seconds, err = parseStepLength(secondsText)
		return input, err
	}
	if thrustText, found := strings.CutPrefix(text, string(setup.StepThrust)+"="); found {
		input.Verb = setup.StepThrust
		input.Thrust, err = parseStepThrust(thrustText)
		return input, err
	}
	if seedText, found := strings.CutPrefix(text, string(setup.Reset)+" "+seedPrefix); found {
		input.Verb = setup.Reset
		input.Seed, err = parseCount(seedText)
		return input, err
	}
	input.Command, err = setup.ParseRecordedCommand(text, nil)
	switch {
	case err != nil:
		return input, err
	case input.Verb == setup.Set && !input.Sets(setup.IntegratorName) && !input.Sets(setup.DecayName):
		return input, fmt.Errorf("%s is not an input to a world", input.Value.Setting.Name)
	case input.Verb == setup.Reset && r.version > 1:
		return input, fmt.Errorf("found a reset with no seed; allowed: reset %sN", seedPrefix)
	}
	return input, nil
}

func parseStepLength(text string) (float64, error) {
	seconds, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(seconds) || seconds < 1e-5 || seconds > 1 {
		return 0, fmt.Errorf("found %s; allowed: a step of 0.1 ms to 1 s, in seconds", words.Quote(text))
	}
	return seconds, nil
}

func parseStepThrust(text string) (float64, error) {
	thrust, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(thrust) || thrust < 0 || thrust > 1e9 {
		return 0, fmt.Errorf("found %s; allowed: a thrust from 0 to 1e9", words.Quote(text))
	}
	return thrust, nil
}

func readCut(log *setup.TickLog, text string) error {
	tickText, fountainText, _ := strings.Cut(text, " ")
	tick, tickErr := parseCount(tickText)
	fountainTick, fountainErr := parseCount(fountainText)
	log.Cuts = append(log.Cuts, setup.Cut{Tick: tick, FountainTick: fountainTick})
	return cmp.Or(tickErr, fountainErr)
}

func readHashes(log *setup.TickLog, text string) error {
	for field := range strings.FieldsSeq(text) {
		hash, err := strconv.ParseUint(field, 16, 32)
		if err != nil {
			return fmt.Errorf("found %s; allowed: a hash of eight hexadecimal digits", words.Quote(field))
		}
		log.Hashes = append(log.Hashes, uint32(hash))
	}
	return nil
}

func readSum(log *setup.TickLog, text string) error {
	tickText, valueText, _ := strings.Cut(text, " ")
	tick, err := parseCount(tickText)
	if err != nil {
		return err
	}
	value, err := strconv.ParseFloat(valueText, 64)
	if err != nil {
		return fmt.Errorf("found %s; allowed: a number", words.Quote(valueText))
	}
	log.Sums = append(log.Sums, setup.Sum{Tick: tick, Value: value})
	return nil
}
