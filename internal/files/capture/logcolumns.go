package capture

import (
	"regexp"
	"slices"
	"strings"

	"fixstep/internal/words"
)

// logColumns is where a log's table has what. Any but time and x may be noColumn.
type logColumns struct {
	time, x, y, delta, tick, cameraX, stall int
	frame, laneColumn                       int
}

// findLogTable returns nil if no line of the head is a header with positions. The rest is the lines under that.
func findLogTable(head []line) (found *logTable, rest []line, err error) {
	for i, l := range head[:min(len(head), mostTitles+1)] {
		for _, separator := range separators {
			h, rest := newHeader(l.text, separator), head[i+1:]
			if commented := newHeader(l.comment, separator); isLogHeader(commented, head[i:]) {
				h, rest = commented, head[i:]
			} else if !isLogHeader(h, rest) {
				continue
			}
			columns, err := logColumnsOf(h, l.number)
			if err != nil {
				return nil, nil, err
			}
			return &logTable{header: h, logColumns: columns}, rest, checkHeader(l.text, l.number)
		}
	}
	return nil, nil, nil
}

// isLogHeader is false for a title such as "Time and x, level 1", which no row of numbers fits.
func isLogHeader(h header, rows []line) bool {
	if len(h.fields) < 2 || slices.ContainsFunc(h.fields, isNumber) || len(axisColumns(h, "x")) == 0 {
		return false
	}
	if len(rows) == 0 {
		return true
	}
	fits := func(row line) bool {
		fields := appendFields(nil, row.text, h.separator)
		return len(fields) >= len(h.fields)-countOf(h.fields, isEmpty) && slices.ContainsFunc(fields, isNumber)
	}
	isTitle := len(axisColumns(newHeader(rows[0].text, h.separator), "x")) > 0
	if h.separator == spaces {
		return fitsFirstRow(h, rows)
	}
	return !isTitle && slices.ContainsFunc(rows, fits)
}

func isEmpty(field string) bool { return field == "" }

func logColumnsOf(h header, line int) (logColumns, error) {
	c := logColumns{
		time:       slices.IndexFunc(h.fields, namesClock),
		y:          noColumn,
		delta:      noColumn,
		tick:       h.column("tick", "physicsframes", "physicstick"),
		cameraX:    h.column("camerax", "camx"),
		stall:      h.column("stall"),
		frame:      h.column(counterNames...),
		laneColumn: h.column("lane"),
	}
	if best, heading := bestColumn(h.fields); best != noColumn && c.time == noColumn {
		c.time = best
	} else if heading.meaning == lengths && best != noColumn {
		c.delta = best
	}
	if c.time == noColumn {
		return c, mistakeAt(line, "found positions, but no column of times; name it time, or dt for frames' lengths")
	}
	xs, ys := axisColumns(h, "x"), axisColumns(h, "y")
	if len(xs) > 1 {
		return c, mistakeAt(line, "found both %s and %s; name the position to diagnose x, and the other something else",
			words.Quote(h.fields[xs[0]]), words.Quote(h.fields[xs[1]]))
	}
	c.x = xs[0]
	if len(ys) == 1 {
		c.y = ys[0]
	}
	return c, nil
}

var (
	// wordInHeading also parts playerX, and posx.
	wordInHeading = regexp.MustCompile(`(?i:pos(?:ition)?)|\p{Lu}?\p{Ll}+|\p{Lu}+`)
	notPosition   = regexp.MustCompile(`^(cam|camera|v|vel|velocity|speed|d|delta|acc|accel|scale|mouse|input|step)$`)
)

// axisColumns returns those that may hold the object's position along an axis. A plain x or x_m leaves no doubt.
func axisColumns(h header, axis string) (columns []int) {
	if plain := h.columns(axis, axis+"m", axis+"px", axis+"pos"); len(plain) > 0 {
		return plain[:1]
	}
	for column, field := range h.fields {
		parts := wordInHeading.FindAllString(field, -1)
		for i := range parts {
			parts[i] = strings.ToLower(parts[i])
		}
		const mostWords = 4
		if slices.Contains(parts, axis) && len(parts) <= mostWords &&
			!slices.ContainsFunc(parts, notPosition.MatchString) {
			columns = append(columns, column)
		}
	}
	return columns
}
