package capture

import (
	"math"
	"slices"

	"fixstep/internal/sim/setup"
)

// mangoHud recognises a header that starts with fps and frametime.
func mangoHud(h header, rows []line) format {
	const fpsColumn, frameColumn = 0, 1
	if h.keys[fpsColumn] != "fps" || h.keys[frameColumn] != "frametime" {
		return nil
	}
	var frames, products []float64
	for _, l := range rows {
		fields := append(appendFields(nil, l.text, h.separator), "")
		fps, _ := parseValue(fields[fpsColumn])
		frame, _ := parseValue(fields[frameColumn])
		if fps.number > 0 && frame.number > 0 {
			frames = append(frames, frame.number)
			products = append(products, fps.number*frame.number)
		}
	}
	about := description{name: "a table", unit: unitsInASecond(median(products)), meaning: lengths}
	log := &mangoLog{table: newTable(h, about, frameColumn), elapsedColumn: h.column("elapsed")}
	if h.hasAny("cpuload", "gpuload") {
		log.about.name = "MangoHud"
		log.typicalFrame = median(frames[min(1, len(frames)):])
	}
	return log
}

// unitsInASecond tells the unit from fps times frametime. MangoHud 0.6.5 to 0.6.8 write microseconds,
// and nothing else in the log says so.
func unitsInASecond(product float64) setup.Unit {
	for unit := setup.Seconds; unit <= setup.Nanoseconds; unit++ {
		seconds := product * unit.Nanoseconds(1) / 1e9
		if seconds > 0.2 && seconds < 5 { // fps may be an average
			return unit
		}
	}
	return setup.NoUnit
}

// mangoLog compares the frames with the log's own clock, which counts nanoseconds.
type mangoLog struct {
	*table
	elapsedColumn int
	typicalFrame  float64 // 0 if unknown

	rows                int
	firstTime, lastTime float64
	logged              float64 // the sum of the frames after the first, in the log's unit
}

func (m *mangoLog) readLine(l line, found *findings) error {
	chain, err := m.readRow(l, found)
	frame, isNumber := parseValue(m.field(m.frameColumns[0]))
	if chain == nil || !isNumber {
		return err
	}
	elapsed, hasTime := parseValue(m.field(m.elapsedColumn))
	m.rows++
	if m.rows == 1 {
		m.firstTime = elapsed.number
		if m.isNonsense(frame.number, elapsed.number) {
			chain.values = chain.values[:0]
			found.skipped.add(l.number)
		}
	} else if hasTime && l.complete {
		m.lastTime = elapsed.number
		m.logged += frame.number
	}
	return err
}

// isNonsense is for the first row, which may be measured from a clock that was not yet set.
func (m *mangoLog) isNonsense(frame, elapsed float64) bool {
	const farOff = 50
	if m.typicalFrame == 0 {
		return false
	}
	clockAgrees := math.Abs(m.about.unit.Nanoseconds(frame)-elapsed) < elapsed/10
	return !clockAgrees && (frame > farOff*m.typicalFrame || frame < m.typicalFrame/farOff)
}

func (m *mangoLog) describe() description {
	about := m.about
	logged := about.unit.Nanoseconds(m.logged)
	if span := m.lastTime - m.firstTime; logged < 0.9*span {
		about.coverage = logged / span
	}
	return about
}

// median sorts the numbers, and returns 0 if there are none.
func median(numbers []float64) float64 {
	if len(numbers) == 0 {
		return 0
	}
	slices.Sort(numbers)
	return numbers[(len(numbers)-1)/2]
}
