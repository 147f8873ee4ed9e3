package term

import "time"

const (
	// queueAllowance is the most picture that should wait ahead of a key's answer.
	queueAllowance = 50 * time.Millisecond
	// Until the first answer the link is taken to be a bad one.
	firstWindow = 4 << 10
	firstRate   = 24 << 10 // bytes a second
	// answerWait is how long a terminal gets to show that it answers at all.
	answerWait = time.Second
	// lostAfter is when an answer is given up for lost.
	lostAfter = 4 * time.Second
	// The best round trip and rate are forgotten, since links change.
	tripMemory = 10 * time.Second
	rateMemory = 2 * time.Second
)

// flight is a frame that has been sent and not yet acknowledged.
type flight struct {
	number    int64
	bytes     int
	sent      time.Time
	delivered int // bytes acknowledged before it was sent
}

// pacer decides whether the link has room for a frame. Writing cannot tell,
// since buffers on the way take half a minute of picture before they block. So
// each frame ends with a query, and the bytes still unanswered are held to what
// the link was measured to deliver in one round trip, and a little more.
type pacer struct {
	flights            []flight
	sent               int64
	unanswered         int
	delivered          int
	started            time.Time
	answers            bool // the terminal has answered a query
	trip, delay        time.Duration
	rate               float64
	tripSince, rateAge time.Time
}

// silent reports that the terminal seems never to answer.
func (p *pacer) silent(now time.Time) bool {
	return !p.answers && p.sent > 0 && now.Sub(p.started) > answerWait
}

// ready reports whether a frame may be sent now.
func (p *pacer) ready(now time.Time) bool {
	if len(p.flights) > 0 && now.Sub(p.flights[0].sent) > lostAfter+2*p.delay {
		p.flights, p.unanswered = p.flights[:0], 0
	}
	window := p.rate * (p.trip + p.trip/4 + queueAllowance).Seconds()
	if p.delivered == 0 {
		window = firstWindow + firstRate*now.Sub(p.started).Seconds()
	}
	return len(p.flights) == 0 || float64(p.unanswered) < window
}

// wantsProbe reports that the link is idle and its round trip is due to be measured, by a query with no frame.
func (p *pacer) wantsProbe(now time.Time) bool {
	return len(p.flights) == 0 && (p.sent == 0 || p.answers && now.Sub(p.tripSince) > tripMemory)
}

// send notes a frame, or a probe of no bytes.
func (p *pacer) send(bytes int, now time.Time) {
	if p.sent++; p.sent == 1 {
		p.started = now
	}
	p.flights = append(p.flights, flight{p.sent, bytes, now, p.delivered})
	p.unanswered += bytes
}

// answer notes the terminal's answer to the oldest query.
func (p *pacer) answer(now time.Time) {
	if p.answers = true; len(p.flights) > 0 {
		p.arrived(p.flights[0].number, now)
	}
}

// echoed notes that the far machine, if not its terminal, has every frame up to a number.
func (p *pacer) echoed(number int64, took time.Duration, now time.Time) {
	if p.trip == 0 || took < p.trip {
		p.trip, p.tripSince = max(took, time.Microsecond), now
	}
	p.arrived(number, now)
}

// arrived notes that every frame up to a number has arrived.
func (p *pacer) arrived(number int64, now time.Time) {
	var last flight
	count := 0
	for ; count < len(p.flights) && p.flights[count].number <= number; count++ {
		last = p.flights[count]
		p.unanswered -= last.bytes
		p.delivered += last.bytes
	}
	if count == 0 {
		return
	}
	p.flights = append(p.flights[:0], p.flights[count:]...)
	p.delay = max(now.Sub(last.sent), time.Microsecond)
	// Only a bare query may raise the round trip. A frame also measures its own length, and the queue.
	if last.bytes == 0 || p.trip == 0 || p.delay < p.trip {
		p.trip, p.tripSince = p.delay, now
	}
	if rate := float64(p.delivered-last.delivered) / max(p.delay, queueAllowance/5).Seconds(); rate > p.rate || rate > 0 && now.Sub(p.rateAge) > rateMemory {
		p.rate, p.rateAge = rate, now
	}
}
