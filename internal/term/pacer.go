package term

import "time"

const (
	// longestQueue is the most picture that should wait ahead of a key's answer.
	longestQueue = 50 * time.Millisecond
	// Until the first answer the link is taken to be a bad one.
	firstWindow = 4 << 10
	firstRate   = 24 << 10 // bytes a second
	// answerWait is how long a terminal gets to show that it answers at all.
	answerWait = time.Second
	// lostAfter is when an answer is given up for lost.
	lostAfter = 4 * time.Second
	// The best round trip and rate are forgotten, since links change.
	roundTripMemory = 10 * time.Second
	rateMemory      = 2 * time.Second
	// shortestSample keeps one very quick answer from suggesting a huge rate.
	shortestSample = longestQueue / 5

	// So much may go in a row with no query, since an answer costs a server about as much as a frame does.
	mostUnaskedFrames = 3
	mostUnaskedBytes  = 8 << 10
	// falteringQueue is the wait after which every frame has a query again.
	falteringQueue = 3 * longestQueue
)

// sentFrame is a frame that has been sent and not yet acknowledged.
type sentFrame struct {
	number          int64
	bytes           int
	sentAt          time.Time
	deliveredBefore int // bytes acknowledged before it was sent
}

// pacer decides whether the link has room for a frame. Writing cannot tell,
// since buffers on the way take half a minute of picture before they block. So
// frames end with a query, and the bytes still unanswered are held to what
// the link was measured to deliver in one round trip, and a little more.
type pacer struct {
	alwaysAnswers bool

	pending     []sentFrame // the oldest first
	sent        int64       // frames and probes
	unanswered  int         // bytes
	delivered   int         // bytes
	firstSentAt time.Time
	hasAnswered bool          // the terminal has answered a query
	delay       time.Duration // of the latest answer
	jitter      jitter

	unaskedFrames, unaskedBytes int // since the last query
	lastFrameAt                 time.Time

	roundTrip   time.Duration // the shortest seen lately
	roundTripAt time.Time
	rate        float64 // the highest seen lately, in bytes a second
	rateAt      time.Time
	provenRate  float64 // the highest since the link last faltered
}

// silent reports that the terminal seems never to answer.
func (p *pacer) silent(now time.Time) bool {
	return !p.alwaysAnswers && !p.hasAnswered && p.sent > 0 && now.Sub(p.firstSentAt) > answerWait
}

// ready reports whether a frame may be sent now. It gives up on answers that are long overdue.
func (p *pacer) ready(now time.Time) bool {
	p.forgetLostFrames(now)
	return len(p.pending) == 0 || float64(p.unanswered) < p.window(now)
}

func (p *pacer) forgetLostFrames(now time.Time) {
	if len(p.pending) == 0 {
		return
	}
	waited := now.Sub(p.pending[0].sentAt)
	if waited > lostAfter+2*p.delay {
		p.pending = p.pending[:0]
		p.unanswered = 0
	}
}

// window returns how many bytes may be unanswered.
func (p *pacer) window(now time.Time) float64 {
	if p.delivered == 0 {
		return firstWindow + firstRate*now.Sub(p.firstSentAt).Seconds()
	}
	span := p.roundTrip + p.roundTrip/4 + longestQueue
	return p.rate * span.Seconds()
}

// wantsProbe reports that the link is idle and its round trip is due to be measured, by a query with no frame.
func (p *pacer) wantsProbe(now time.Time) bool {
	outdated := p.hasAnswered && now.Sub(p.roundTripAt) > roundTripMemory
	isIdle := len(p.pending) == 0 && p.unaskedFrames == 0
	return isIdle && (p.sent == 0 || outdated)
}

// letsPassUnasked reports whether a frame needs no query, and if so counts it.
func (p *pacer) letsPassUnasked(bytes int, now time.Time) bool {
	if len(p.pending) > 0 {
		p.noteWait(now.Sub(p.pending[0].sentAt))
	}
	passes := p.silent(now) || p.hasSpareRoom(bytes, now)
	p.lastFrameAt = now
	if passes {
		p.unaskedFrames++
		p.unaskedBytes += bytes
	}
	return passes
}

// hasSpareRoom holds if the link has shown that it can carry frames twice as often, and clear
// those with no query within longestQueue, and has not faltered since.
func (p *pacer) hasSpareRoom(bytes int, now time.Time) bool {
	hasTime := float64(2*bytes) <= p.provenRate*now.Sub(p.lastFrameAt).Seconds()
	hasRoom := float64(p.unaskedBytes+bytes) <= min(p.provenRate*longestQueue.Seconds(), mostUnaskedBytes)
	return hasTime && hasRoom && p.unaskedFrames < mostUnaskedFrames
}

// noteWait takes how long an answer has been, or was, waited for.
func (p *pacer) noteWait(wait time.Duration) {
	if wait > p.roundTrip+falteringQueue {
		p.provenRate = 0
	}
}

// send notes a frame, or a probe of no bytes.
func (p *pacer) send(bytes int, now time.Time) {
	if p.sent == 0 {
		p.firstSentAt = now
	}
	p.sent++
	p.unaskedFrames, p.unaskedBytes = 0, 0
	p.pending = append(p.pending, sentFrame{number: p.sent, bytes: bytes, sentAt: now, deliveredBefore: p.delivered})
	p.unanswered += bytes
}

// answer notes the terminal's answer to the oldest query.
func (p *pacer) answer(now time.Time) {
	p.hasAnswered = true
	if len(p.pending) > 0 {
		p.arrived(p.pending[0].number, now)
	}
}

// echoed notes that the far machine, if not its terminal, has every frame up to a number.
func (p *pacer) echoed(number int64, took time.Duration, now time.Time) {
	if p.roundTrip == 0 || took < p.roundTrip {
		p.roundTrip = max(took, time.Microsecond)
		p.roundTripAt = now
	}
	p.arrived(number, now)
}

// arrived notes that every frame up to a number has arrived.
func (p *pacer) arrived(number int64, now time.Time) {
	count := 0
	for _, frame := range p.pending {
		if frame.number > number {
			break
		}
		p.unanswered -= frame.bytes
		p.delivered += frame.bytes
		count++
	}
	if count == 0 {
		return
	}
	newest := p.pending[count-1]
	p.pending = append(p.pending[:0], p.pending[count:]...)
	p.delay = max(now.Sub(newest.sentAt), time.Microsecond) // 0 would mean unknown
	p.jitter.add(p.delay)
	p.updateRoundTrip(newest, now)
	p.updateRate(newest, now)
}

// updateRoundTrip lets only a bare query raise the round trip. A frame also measures its own length, and the queue.
func (p *pacer) updateRoundTrip(answered sentFrame, now time.Time) {
	if p.roundTrip == 0 && p.delay > answerWait {
		p.roundTrip = time.Microsecond // the terminal may have been slow to start, so the next probe decides
		return
	}
	isProbe := answered.bytes == 0
	if isProbe || p.roundTrip == 0 || p.delay < p.roundTrip {
		p.roundTrip = p.delay
		p.roundTripAt = now
	}
}

// updateRate measures what the link delivered while a frame was on its way.
func (p *pacer) updateRate(answered sentFrame, now time.Time) {
	bytes := p.delivered - answered.deliveredBefore
	rate := float64(bytes) / max(p.delay, shortestSample).Seconds()
	p.noteWait(p.delay)
	p.provenRate = max(p.provenRate, rate)
	outdated := now.Sub(p.rateAt) > rateMemory
	if rate > p.rate || (rate > 0 && outdated) {
		p.rate = rate
		p.rateAt = now
	}
}
