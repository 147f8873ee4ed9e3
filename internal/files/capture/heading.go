package capture

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"fixstep/internal/sim/setup"
)

// meaning is what a column's heading says of its numbers.
type meaning int

const (
	unsaid        meaning = iota // lengths, unless they start at 0 and rise
	lengths                      // each is one frame's
	times                        // since some start
	timesIfRising                // "time" and "elapsed" are used for both
)

// The names under which programs print these, best first, as key spells them.
var (
	lengthNames = []string{
		"frametime", "frametimes", "frameduration", "framelength", "framedelta", "frameinterval",
		"timeunscaleddeltatime", "timedeltatime", // Unity's
		"unscaleddeltatime", "deltatime", "deltatimes", "timedelta", "deltat", "delta", "deltas", "dt",
		"duration", "interval",
	}
	timeNames    = []string{"timestamp", "timestamps", "timesincestart", "totaltime", "clock"}
	eitherNames  = []string{"time", "times", "elapsed", "elapsedtime", "ticks", "t"}
	counterNames = []string{"frame", "frames", "framenumber", "frameno", "frameindex", "framecount", "index", "n", "i"}
)

// heading is the name of a column of frames, or the label before a number.
type heading struct {
	name    string
	unit    setup.Unit
	meaning meaning
}

// key spells a heading with letters and digits alone, so that "Frame time (µs)" is "frametimeus".
func key(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'µ' || r == 'μ':
			return 'u'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return r
		}
		return -1
	}, strings.ToLower(text))
}

// parseHeading reads a name that may have a unit after it, or a unit alone.
func parseHeading(text string) (heading, bool) {
	whole := key(text)
	// "times" and "frames" end like seconds, so "time_s" is told from them before it is spelt without its "_".
	if before, unit := cutMarkedUnit(text); unit != setup.NoUnit {
		if h, known := namedHeading(key(before), unit); known {
			return h, true
		}
	}
	if h, known := namedHeading(whole, setup.NoUnit); known {
		return h, true
	}
	for cut := range len(whole) {
		unit := unitWords[whole[cut:]]
		if unit == setup.NoUnit || whole == "frames" {
			continue
		}
		if h, known := namedHeading(strings.TrimSuffix(whole[:cut], "in"), unit); known {
			return h, true
		}
	}
	return heading{}, false
}

func namedHeading(name string, unit setup.Unit) (h heading, known bool) {
	h = heading{name: name, unit: unit}
	switch {
	case slices.Contains(lengthNames, name), name == "frame" && unit != setup.NoUnit:
		h.meaning = lengths
	case slices.Contains(timeNames, name):
		h.meaning = times
	case slices.Contains(eitherNames, name), name == "" && unit == setup.Seconds:
		h.meaning = timesIfRising
	case name == "" && unit != setup.NoUnit:
		h.meaning = unsaid
	default:
		return heading{}, false
	}
	return h, true
}

// markedUnit matches a last word that is set apart, as in "time (s)", "time_s", "time, s" or "time in s".
var markedUnit = regexp.MustCompile(`^(.*?)(?:\s*[(\[_,/]\s*|\s+in\s+|^)([\pL]+)[)\]]?[\s:="]*$`)

func cutMarkedUnit(text string) (before string, unit setup.Unit) {
	match := markedUnit.FindStringSubmatch(text)
	if match == nil {
		return text, setup.NoUnit
	}
	return match[1], unitWords[key(match[2])]
}

// header is the first row of a table.
type header struct {
	separator byte
	fields    []string
	keys      []string
}

func newHeader(text string, separator byte) header {
	h := header{separator: separator, fields: appendFields(nil, text, separator)}
	for _, field := range h.fields {
		h.keys = append(h.keys, key(field))
	}
	return h
}

const noColumn = -1

// column returns the first of these columns that is there, or noColumn.
func (h header) column(keys ...string) int {
	for _, wanted := range keys {
		if column := slices.Index(h.keys, wanted); column >= 0 {
			return column
		}
	}
	return noColumn
}

func (h header) hasAny(keys ...string) bool { return h.column(keys...) != noColumn }

// columns returns those of the columns that are there.
func (h header) columns(keys ...string) []int {
	var columns []int
	for _, wanted := range keys {
		if h.hasAny(wanted) {
			columns = append(columns, h.column(wanted))
		}
	}
	return columns
}
