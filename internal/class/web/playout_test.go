package web

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/harness/browser"
)

// openModules returns a tab that can import the page's modules.
func openModules(t *testing.T) *browser.Tab {
	server := httptest.NewServer(http.HandlerFunc(servePageFile))
	t.Cleanup(server.Close)
	tab := browser.Open(t, browser.Laptop)
	tab.Go(server.URL + "/decoder.js")
	return tab
}

// viewing is a minute in front of a page, in virtual milliseconds.
type viewing struct {
	pictureHz, screenHz float64
	phase               float64 // of the arrivals against the refreshes
	jitter              float64
	drift               float64 // how much faster the server's clock runs
	stall               float64 // halfway through
	calmsDown           bool    // the jitter ends after ten seconds
	isRounded           bool    // the browser's clock is, to milliseconds
}

// seen is what came of a viewing, after its first two seconds.
type seen struct {
	wrongShare, meanDelay, lastDelay float64
	culprit                          string
}

// replay gives the playout the arrivals and the refreshes in order, and notes the refresh that shows each picture.
const replay = `import("/playout.js").then(({ Playout }) => {
	const [dues, arrivals, refreshes] = %s;
	const playout = new Playout();
	const shownAt = [];
	let next = 0;
	refreshes.forEach((now, refresh) => {
		for (; arrivals[next] <= now; next++) {
			playout.add(next, dues[next], arrivals[next]);
		}
		playout.take(now).forEach(() => shownAt.push(refresh));
	});
	return { shownAt, culprit: playout.culprit() };
})`

func (v viewing) times(dice *rand.Rand) (dues, soonest, arrivals, refreshes []float64) {
	const length, serversHeadStart = 60000, 123456
	read := func(time float64) float64 { return map[bool]float64{true: math.Floor(time), false: time}[v.isRounded] }
	latest := 0.0
	for due := 0.0; due < length; due += 1000 / v.pictureHz {
		sent := due/(1+v.drift) + v.phase
		took := v.jitter * dice.Float64()
		if v.calmsDown && due > 10000 {
			took = 0
		}
		if due >= length/2 && due < length/2+1000/v.pictureHz {
			took += v.stall
		}
		latest = max(latest, sent+took)
		dues = append(dues, due+serversHeadStart)
		soonest = append(soonest, sent)
		arrivals = append(arrivals, read(latest))
	}
	for now := 0.0; now < length; now += 1000 / v.screenHz {
		refreshes = append(refreshes, read(now))
	}
	return dues, soonest, arrivals, refreshes
}

func (v viewing) watch(tab *browser.Tab, dice *rand.Rand) (result seen) {
	dues, soonest, arrivals, refreshes := v.times(dice)
	times := harness.Must(json.Marshal([][]float64{dues, arrivals, refreshes}))
	got := browser.Eval[struct {
		ShownAt []int  `json:"shownAt"`
		Culprit string `json:"culprit"`
	}](tab, fmt.Sprintf(replay, times))

	first, rightHold := int(2*v.pictureHz), int(math.Round(v.screenHz/v.pictureHz))
	count := float64(len(got.ShownAt) - first)
	for i := first; i < len(got.ShownAt); i++ {
		if got.ShownAt[i]-got.ShownAt[i-1] != rightHold {
			result.wrongShare += 1 / count
		}
		result.lastDelay = refreshes[got.ShownAt[i]] - soonest[i]
		result.meanDelay += result.lastDelay / count
	}
	result.culprit = got.Culprit
	return result
}

func TestPicturesAreHeldEvenlyOnAnyLink(t *testing.T) {
	tab, dice := openModules(t), rand.New(rand.NewPCG(1, 2))
	for _, jitter := range []float64{0, 0.5, 10, 40} {
		longest := map[bool]float64{true: 25, false: 70}[jitter < 1]
		for _, rates := range [][2]float64{{30, 60}, {60, 60}, {30, 59.94}, {30, 120}, {10, 60}} {
			for eighth := range 8 {
				v := viewing{pictureHz: rates[0], screenHz: rates[1], jitter: jitter}
				v.phase = float64(eighth) * 1000 / 60 / 8
				v.drift = []float64{0, 2e-4, -2e-4}[eighth%3]
				v.isRounded = eighth == 5
				got := v.watch(tab, dice)
				if got.wrongShare > 0.02 || got.meanDelay > longest || got.culprit != "" {
					t.Errorf("%+v gave %+v", v, got)
				}
			}
		}
	}
}

func TestTheDelayIsShortAgainOnceTheLinkIs(t *testing.T) {
	tab, dice := openModules(t), rand.New(rand.NewPCG(3, 4))
	calmed := viewing{pictureHz: 30, screenHz: 60, jitter: 80, calmsDown: true}.watch(tab, dice)
	if calmed.lastDelay > 25 {
		t.Errorf("long after the jitter: %+v", calmed)
	}
	steady := viewing{pictureHz: 30, screenHz: 60}.watch(tab, dice)
	stalled := viewing{pictureHz: 30, screenHz: 60, stall: 300}.watch(tab, dice)
	if stalled.meanDelay > steady.meanDelay+2 {
		t.Errorf("one stall made %+v of %+v", stalled, steady)
	}
}

func TestWhatCannotBeMadeEvenIsNamed(t *testing.T) {
	tab, dice := openModules(t), rand.New(rand.NewPCG(5, 6))
	for v, want := range map[viewing]string{
		{pictureHz: 25, screenHz: 60}:              "browser",
		{pictureHz: 59, screenHz: 60}:              "browser",
		{pictureHz: 30, screenHz: 144}:             "browser",
		{pictureHz: 120, screenHz: 60}:             "browser",
		{pictureHz: 24, screenHz: 144}:             "",
		{pictureHz: 30, screenHz: 60, jitter: 400}: "link",
	} {
		if got := v.watch(tab, dice); got.culprit != want {
			t.Errorf("%+v gave %+v", v, got)
		}
	}
}

func TestWordsDoNotWaitForPicturesAndAreNotPaintedOver(t *testing.T) {
	got := browser.Eval[string](openModules(t), `import("/player.js").then(({ Player }) => {
		const player = new Player(document.createElement("canvas"), document.body);
		player.wake = () => {};
		const letter = (glyph) => [0xe1, 1, glyph.charCodeAt(0)];
		const due = [0xf6, 1];
		const screen = () => [0, 1].map((y) => player.painter.shown.get(y)[0].glyph).join("");
		player.take(Uint8Array.of(0xf1, 1, 2, 0, ...letter("a"), ...letter("b")), 0);
		player.take(Uint8Array.of(...letter("c"), ...letter("d"), ...due), 1);
		player.take(Uint8Array.of(...letter("e")), 2);
		const atOnce = screen();
		player.playout.take(3);
		player.playout.take(100).forEach((rows) => player.painter.show(rows));
		return atOnce + " " + screen();
	})`)
	if got != "eb ed" {
		t.Errorf("the screen had %q", got)
	}
}
