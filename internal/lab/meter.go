package lab

import "time"

// The figures on screen cover at most the last ten seconds, kept as half-second tallies.
const (
	recentSpan   = 10 * time.Second
	bucketLength = 500 * time.Millisecond
)

// meter measures a lane: over the whole run, and since a setting last changed.
type meter struct {
	total tally

	open        tally
	closed      []tally
	closedSum   tally
	start       Events
	settledTick int64 // judder and lag wait for this tick
}

func (m *meter) restart(events Events) {
	m.open, m.closed, m.closedSum, m.start = tally{}, m.closed[:0], tally{}, events
}

func (m *meter) add(sample *tally) {
	m.total.merge(sample)
	m.open.merge(sample)
}

func (m *meter) addDelay(delay time.Duration) { m.add(&tally{delay: sampleOf(delay.Seconds())}) }
func (m *meter) addError(pixels float64)      { m.add(&tally{worstError: pixels, errorsJudged: 1}) }

func (m *meter) addFrame(l *lane, last, now *drawn) {
	machine, p := l.machine, &now.progress
	length := machine.timing.Length
	sample := tally{
		frames: 1, seen: count(machine.load.seen), steps: p.Steps,
		stepless: count(p.Steps == 0), crowded: count(p.Steps > 1), most: p.Steps,
		length: length, worst: length,
		loadLength: machine.load.length, cpu: machine.load.cpu, gpu: machine.load.gpu,
		advance: p.reach() - last.progress.reach(), dropped: p.Dropped - last.progress.Dropped,
	}
	if last.progress.Tick > 0 {
		sample.pace = sampleOf((now.shown - last.shown) / length.Seconds())
		sample.lag = sampleOf(l.smoother.lag(p))
		if machine.fountain != nil && last.fountainShown > 0 {
			sample.fountainPace = sampleOf((now.fountainShown - last.fountainShown) / length.Seconds())
		}
	}
	m.total.merge(&sample)
	if last.progress.Tick < m.settledTick {
		sample.pace, sample.fountainPace, sample.lag = spread{}, spread{}, spread{}
	}
	if m.open.length >= bucketLength {
		m.closeBucket(length)
	}
	m.open.merge(&sample)
}

// reach is simulated time with the step under way counted in. Speed on screen
// uses it, and so holds still between steps.
func (p *Progress) reach() float64 { return p.Sim + p.Alpha*p.NextStep }

func count(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// closeBucket keeps the newest buckets that leave room for the one that opens now.
func (m *meter) closeBucket(frame time.Duration) {
	m.closed, m.open, m.closedSum = append(m.closed, m.open), tally{}, tally{}
	first := len(m.closed)
	for first > 0 && m.closedSum.length+m.closed[first-1].length+bucketLength+frame <= recentSpan {
		first--
		m.closedSum.merge(&m.closed[first])
	}
	m.closed = append(m.closed[:0], m.closed[first:]...)
}

func (m *meter) recentFigures(l *lane) Figures {
	recent := m.closedSum
	recent.merge(&m.open)
	return figuresOf(l, &recent, l.machine.events().since(m.start), ratio(recent.advance, recent.length.Seconds()))
}

func (m *meter) totalFigures(l *lane) Figures {
	return figuresOf(l, &m.total, l.machine.events(), ratio(l.machine.loop.Sim, l.machine.timing.Clock.Seconds()))
}

// rescale restates the errors on screen for a picture of another size.
func (m *meter) rescale(factor float64) {
	m.open.worstError *= factor
	m.closedSum.worstError *= factor
	for i := range m.closed {
		m.closed[i].worstError *= factor
	}
}
