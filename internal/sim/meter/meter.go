// Package meter works out a lane's figures, such as judder and lag, from a
// sample of each frame. It knows nothing of where the samples come from.
package meter

import "time"

// RecentSpan is the most that the recent figures cover.
const RecentSpan = 10 * time.Second

// bucketLength is how much of that is forgotten at a time.
const bucketLength = 500 * time.Millisecond

// Sample is what one frame did. Its seconds count from the start of the run.
type Sample struct {
	Length      time.Duration // since the last frame truly started
	Steps, Tick int64
	Reached     float64 // simulated time, with the step under way counted in
	Dropped     float64
	Lag         float64 // how far the drawn instant trails the loop's own clock
	Fired       bool

	LoadLength, CPU, GPU time.Duration
}

// Meter measures a lane: over the whole run, and since it was last restarted.
// The zero value is ready.
type Meter struct {
	last      Sample
	lastSight Sight
	total     tally

	// The recent frames are those of the closed buckets and the open one.
	open         tally
	closed       []tally
	closedSum    tally
	startCounts  Counts
	steadyTick   int64
	lastOldFrame int64 // the last before the restart
}

// Restart forgets the recent frames. counts is where the running counts stand.
// Recent judder and lag leave out the frames before steadyTick.
func (m *Meter) Restart(counts Counts, steadyTick int64) {
	m.open = tally{}
	m.closed = m.closed[:0]
	m.closedSum = tally{}
	m.startCounts = counts
	m.steadyTick = steadyTick
	m.lastOldFrame = m.total.frames
}

// AddFrame takes a frame's sample.
func (m *Meter) AddFrame(sample Sample) {
	frame := tallyOf(&m.last, &sample)
	m.total.merge(&frame)
	if m.last.Tick < m.steadyTick {
		frame.lag = average{}
	}
	if m.open.length >= bucketLength {
		m.closeBucket(sample.Length)
	}
	m.open.merge(&frame)
	m.last = sample
}

// AddSight takes a frame that has reached the screen. Not every frame does.
func (m *Meter) AddSight(sight Sight) {
	frame := tallyOfSight(&m.lastSight, &sight)
	m.total.merge(&frame)
	if m.lastSight.Tick < m.steadyTick || m.lastSight.Number <= m.lastOldFrame {
		frame.forgetEvenness()
	}
	m.open.merge(&frame)
	m.lastSight = sight
}

// AddDelay takes the time from a press to the first picture that showed it.
func (m *Meter) AddDelay(delay time.Duration) {
	m.total.pressDelay.add(delay.Seconds())
	m.open.pressDelay.add(delay.Seconds())
}

// AddError takes how far from its true place a frame drew the watched body.
func (m *Meter) AddError(metres float64) {
	m.total.addError(metres)
	m.open.addError(metres)
}

// closeBucket keeps the newest buckets that leave room for the one that opens
// now, with a frame of the given length.
func (m *Meter) closeBucket(frame time.Duration) {
	m.closed = append(m.closed, m.open)
	m.open = tally{}
	m.closedSum = tally{}
	room := RecentSpan - bucketLength - frame
	first := len(m.closed)
	for first > 0 && m.closedSum.length+m.closed[first-1].length <= room {
		first--
		m.closedSum.merge(&m.closed[first])
	}
	m.closed = append(m.closed[:0], m.closed[first:]...)
}

// Recent returns the figures since the last restart, of ten seconds at most.
// Their speed counts the step under way, and so holds still between steps.
func (m *Meter) Recent(now Standing) Figures {
	recent := m.closedSum
	recent.merge(&m.open)
	now.Counts = now.since(m.startCounts)
	return figuresOf(&recent, &now, ratio(recent.advance, recent.length.Seconds()))
}

// Total returns the figures of the whole run.
func (m *Meter) Total(now Standing) Figures {
	return figuresOf(&m.total, &now, ratio(now.Sim, now.Clock.Seconds()))
}
