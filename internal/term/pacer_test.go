package term

import (
	"testing"
	"time"
)

// pacedLink is a pacer with a clock of its own.
type pacedLink struct {
	pacer
	now time.Time
}

// newPacedLink has measured a round trip of 200 ms, and 10,000 bytes a second.
func newPacedLink() *pacedLink {
	l := &pacedLink{now: time.Now()}
	l.exchange(0, 200*ms)
	l.exchange(10_000, time.Second)
	return l
}

func (l *pacedLink) wait(span time.Duration) { l.now = l.now.Add(span) }

// exchange sends a frame, or a probe of no bytes, and answers it after a delay.
func (l *pacedLink) exchange(bytes int, delay time.Duration) {
	l.send(bytes, l.now)
	l.wait(delay)
	l.answer(l.now)
}

// fill sends small frames for as long as there is room, and returns their bytes.
func (l *pacedLink) fill() (bytes int) {
	const frame, giveUp = 100, 1_000_000
	for l.ready(l.now) && bytes < giveUp {
		l.send(frame, l.now)
		bytes += frame
	}
	return bytes
}

func (l *pacedLink) mustHaveRoomFor(t *testing.T, want int) {
	t.Helper()
	if got := l.fill(); got != want {
		t.Errorf("there was room for %d bytes, want %d", got, want)
	}
}

func TestTheWindowIsOneAndAQuarterRoundTripsAnd50ms(t *testing.T) {
	newPacedLink().mustHaveRoomFor(t, 3000)
}

func TestALinkIsTakenToBeBadUntilItAnswers(t *testing.T) {
	link := &pacedLink{now: time.Now()}
	link.mustHaveRoomFor(t, 4100)
	link.wait(500 * ms)
	link.mustHaveRoomFor(t, 12_300)
}

func TestAnswersAreGivenUpAfterFourSecondsAndTwoDelays(t *testing.T) {
	link := newPacedLink()
	link.fill()
	link.wait(5900 * ms)
	link.mustHaveRoomFor(t, 0)
	link.wait(200 * ms)
	link.mustHaveRoomFor(t, 3000)
}

func TestAnswersThatNobodyAskedForMakeNoRoom(t *testing.T) {
	link := newPacedLink()
	for range 100 {
		link.answer(link.now)
	}
	link.echoed(1, time.Second, link.now)
	link.mustHaveRoomFor(t, 3000)
}

func TestAnEchoAcknowledgesOnlyTheFramesBeforeIt(t *testing.T) {
	link := newPacedLink()
	link.fill()
	link.wait(time.Second)
	link.echoed(link.sent-20, time.Second, link.now)
	link.mustHaveRoomFor(t, 1000)
}

func TestOnlyAProbeRaisesTheRoundTrip(t *testing.T) {
	link := newPacedLink()
	link.exchange(10_000, time.Second)
	if link.roundTrip != 200*ms || link.wantsProbe(link.now) {
		t.Errorf("after a slow frame the round trip is %v, or a probe is wanted", link.roundTrip)
	}
	link.wait(10 * time.Second)
	if !link.wantsProbe(link.now) {
		t.Error("no probe is wanted after 10 s")
	}
	link.exchange(0, 600*ms)
	link.mustHaveRoomFor(t, 8000)
}

func TestAProbeWaitsForAnIdleLink(t *testing.T) {
	link := newPacedLink()
	link.wait(time.Minute)
	link.send(100, link.now)
	if link.wantsProbe(link.now) {
		t.Error("a probe is wanted behind a frame, where it would measure the queue")
	}
}

func TestTheWindowShrinksWhenTheLinkSlows(t *testing.T) {
	link := newPacedLink()
	for range 3 {
		link.exchange(1000, time.Second)
	}
	link.mustHaveRoomFor(t, 300)
}

func TestOneQuickAnswerSuggestsNoHugeRate(t *testing.T) {
	link := &pacedLink{now: time.Now()}
	link.exchange(990, 0)
	link.mustHaveRoomFor(t, 5000) // 990 bytes in 10 ms, for 50 ms
}

func TestALinkThatFaltersIsAskedAtEveryFrameAgain(t *testing.T) {
	var p pacer
	now := time.Now()
	p.send(1000, now)
	p.answer(now.Add(time.Millisecond))
	if !p.letsPassUnasked(100, now) || p.letsPassUnasked(5000, now.Add(time.Hour)) {
		t.Error("on a link that clears 5,000 bytes in 50 ms, only a small frame should pass")
	}
	now = now.Add(time.Hour)
	if p.letsPassUnasked(100, now.Add(time.Millisecond)) {
		t.Error("frames pass at the link's full rate")
	}
	p.send(100, now)
	if p.letsPassUnasked(100, now.Add(200*time.Millisecond)) {
		t.Error("a frame passes while an answer is 200 ms late")
	}
}

func TestHoweverFastALinkWasAtMost8KiBGoUnasked(t *testing.T) {
	p := pacer{provenRate: 1e9}
	if p.letsPassUnasked(9<<10, time.Now()) {
		t.Error("a large frame passes")
	}
}
