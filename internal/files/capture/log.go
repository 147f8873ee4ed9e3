package capture

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"fixstep/internal/files/text"
	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
	"fixstep/world"
)

// MostLogFrames is the longest log that is read. It is 27 minutes at 60 Hz.
const MostLogFrames = 100_000

// Log is where a game drew one object, frame by frame.
type Log struct {
	Name   string
	Frames []LogFrame
	Note   string // how the file was read

	HasDelta, HasTick, HasStalls bool
	YIsUp                        bool
}

// LogFrame is a row of a log. What its table has no column for is zero.
type LogFrame struct {
	Line     int
	Time     float64   // seconds since the first frame
	Position world.Vec // as it was drawn
	CameraX  float64
	Delta    float64 // the seconds that the game took this frame to be
	Tick     float64
	Stalls   bool // the logger made the game wait after this frame
}

// ErrNoPositions says that a file is no log. It may still be a capture.
var ErrNoPositions = errors.New("it has no header with a column x")

// OpenLog reads a log from a file.
func OpenLog(path string) (*Log, error) {
	log, err := text.WithFile(path, text.MaxStreamBytes, func(r io.Reader) (*Log, error) { return ReadLog(path, r) })
	if err == nil && log == nil {
		return nil, ErrNoPositions
	}
	return log, err
}

// ReadLog reads a log from a stream, and returns nil if that has no positions. file names it in messages.
func ReadLog(file string, stream io.Reader) (*Log, error) {
	log, err := readLog(bufio.NewReaderSize(text.AsUTF8(stream), longestLine))
	if mistake, isMistake := errors.AsType[*text.Error](err); isMistake {
		mistake.File = file
	}
	if log != nil {
		log.Name = words.Plain(file)
	}
	return log, err
}

func readLog(stream *bufio.Reader) (*Log, error) {
	start, _ := stream.Peek(longestLine) // reading the lines reports any failure
	if refuseBinary(start) != nil || isJSON(start) {
		return nil, nil
	}
	lines := newLineReader(stream)
	head, err := lines.head()
	if err != nil {
		return nil, err
	}
	table, rest, err := findLogTable(head)
	if table == nil {
		return nil, err
	}
	for l := range lines.after(rest) {
		if err := table.readRow(l); err != nil {
			return nil, err
		}
	}
	if err := lines.err(); err != nil {
		return nil, err
	}
	return table.log()
}

// logTable gathers the rows under a log's header.
type logTable struct {
	header
	logColumns
	frames        []LogFrame
	times, deltas []value
	lane          string
	counter       frameCounter
	commas        commaEvidence
	skipped       rowCount
}

func (t *logTable) readRow(l line) error {
	row := appendFields(nil, l.text, t.separator)
	if !t.holdsFrame(l, row) {
		t.skipped.add(l.number)
		return nil
	}
	if len(row) > len(t.fields) && strings.Join(row[len(t.fields):], "") != "" {
		return (&table{header: t.header, row: row}).refuseWidth(l)
	}
	if len(t.frames) == MostLogFrames {
		return mistakeAt(l.number, "found more than %d frames, which is the limit; ten seconds are enough",
			MostLogFrames)
	}
	cells := logRow{table: t, fields: row, line: l.number}
	t.times = append(t.times, cells.value(t.time))
	t.deltas = append(t.deltas, cells.value(t.delta))
	t.frames = append(t.frames, LogFrame{
		Line:     l.number,
		Position: world.Vec{X: cells.value(t.x).number, Y: cells.value(t.y).number},
		CameraX:  cells.value(t.cameraX).number,
		Tick:     cells.value(t.tick).number,
		Stalls:   slices.Contains([]string{"1", "true", "yes"}, strings.ToLower(cells.text(t.stall))),
	})
	t.counter.add(cells.text(t.frame))
	t.lane = cmp.Or(t.lane, cells.text(t.laneColumn))
	if cells.text(t.laneColumn) != t.lane {
		return mistakeAt(l.number, "found a second lane; allowed: one, as from fixstep trace --smoothing none")
	}
	return cells.err
}

// holdsFrame is false for a line of a game's other output, a total, and a last row that stops in mid line.
func (t *logTable) holdsFrame(l line, row []string) bool {
	cutShort := !l.complete && len(row) < len(t.fields)
	isTotal := slices.ContainsFunc(row, isTotalLabel)
	startsWithDigit := t.time < len(row) && strings.IndexAny(strings.TrimLeft(row[t.time], "'+-."), "0123456789") == 0
	hasPosition := t.x < len(row) && isNumber(row[t.x])
	return !cutShort && !isTotal && (startsWithDigit || hasPosition)
}

// logRow reads cells, and keeps the first mistake in them.
type logRow struct {
	table  *logTable
	fields []string
	line   int
	err    error
}

func (r *logRow) text(column int) string {
	if column == noColumn || column >= len(r.fields) {
		return ""
	}
	return r.fields[column]
}

// value refuses a cell with no number. Skipping its row would make up a long frame.
func (r *logRow) value(column int) value {
	const largest = 1e19 // over nanoseconds since 1970
	if column == noColumn {
		return value{}
	}
	v, isNumber := parseValue(r.text(column))
	if !isNumber || max(v.number, -v.number) > largest {
		r.err = cmp.Or(r.err, mistakeAt(r.line, "found %s under %s; allowed: a number, such as 16.7, in every row",
			words.Quote(r.text(column)), words.Quote(r.table.fields[column])))
	}
	if v.number != 0 {
		r.table.commas.add(r.text(column), r.line)
	}
	v.line = int32(r.line)
	return v
}

func (t *logTable) log() (*Log, error) {
	if share := t.counter.coverage(); share > 0 {
		return nil, mistakeAt(0, "the frame numbers have gaps, and only %.0f%% of the frames have a row; "+
			"allowed: a row for every frame", 100*share)
	}
	unit, err := t.fillInTimes()
	if err != nil {
		return nil, err
	}
	if err := t.commas.doubt(setup.NoUnit); err != nil {
		return nil, err
	}
	if t.delta != noColumn {
		deltaUnit := cmp.Or(t.headingOf(t.delta).unit, guessUnit(t.deltas))
		for i, delta := range t.deltas {
			t.frames[i].Delta = delta.seconds(deltaUnit)
		}
	}
	return &Log{
		Frames:    t.frames,
		Note:      t.note(unit),
		HasDelta:  t.delta != noColumn,
		HasTick:   t.tick != noColumn,
		HasStalls: t.stall != noColumn,
		YIsUp:     t.y != noColumn && slices.Contains([]string{"ym", "yup"}, t.keys[t.y]),
	}, nil
}
