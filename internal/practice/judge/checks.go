package judge

import (
	"fmt"
	"slices"
)

// LastExercise is the highest exercise's number. The first is 1.
const LastExercise = 6

type check struct {
	name     string
	exercise int
	needs    string                    // a check that must have passed
	run      func(*judgement) *failure // returns nil for a pass
}

var checks = []check{
	{"runs", 1, "", checkRuns},
	{"pace", 1, "runs", checkPace},
	{"start", 1, "pace", checkStart},
	{"fixed", 2, "pace", checkFixed},
	{"stall", 3, "fixed", checkStall},
	{"spiral", 3, "stall", checkSpiral},
	{"uptime", 3, "stall", checkUptime},
	{"smooth", 4, "fixed", checkSmooth},
	{"input", 5, "fixed", checkInput},
	{"teleport", 6, "smooth", checkTeleport},
	{"angle", 6, "smooth", checkAngle},
}

// Checks names an exercise's checks, in order. Each exercise keeps those of the ones before it.
func Checks(exercise int) (names []string) {
	for _, c := range checksOf(exercise) {
		names = append(names, c.name)
	}
	return names
}

func checksOf(exercise int) []check {
	return slices.DeleteFunc(slices.Clone(checks), func(c check) bool { return c.exercise > exercise })
}

func checkNamed(name string) check {
	return checks[slices.IndexFunc(checks, func(c check) bool { return c.name == name })]
}

type failure struct {
	mistake  mistake
	evidence string
	output   []string
}

func fail(m mistake, format string, values ...any) *failure {
	return &failure{mistake: m, evidence: fmt.Sprintf(format, values...)}
}
