package term

import (
	"context"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/ui"
)

// remote is a session at the far end of a link, all in virtual time.
type remote struct {
	*harness.Terminal
	echoes atomic.Int64
}

type counter struct {
	io.Writer
	bytes atomic.Int64
}

func (c *counter) Write(p []byte) (int, error) {
	c.bytes.Add(int64(len(p)))
	return c.Writer.Write(p)
}

type setting struct {
	run           string
	link          harness.Link
	width, height int
	silent, echo  bool
	shared        bool
}

func connect(t *testing.T, s setting, use func(*testing.T, *remote)) {
	t.Helper()
	config := harness.Config(s.run)
	synctest.Test(t, func(t *testing.T) {
		pipe := func() (io.Reader, io.WriteCloser) {
			nearOut, nearIn := io.Pipe()
			farOut, farIn := io.Pipe()
			go s.link.Carry(farIn, nearOut)
			return farOut, nearIn
		}
		pictures, output := pipe()
		input, typed := pipe()
		r := &remote{Terminal: harness.Attach(pictures, typed, s.width, s.height, !s.silent)}
		ctx, stop := context.WithCancel(t.Context())
		counted := &counter{Writer: output}
		terminal := Terminal{Input: Chunks(t.Context(), input), Output: counted, Encoder: &cells.Encoder{}, Size: func() (int, int) { return s.width, s.height }}
		if s.echo {
			terminal.Echo = func() error { // returns when the terminal has all that was sent
				r.echoes.Add(1)
				sent := counted.bytes.Load()
				harness.Eventually(func() bool { return int64(len(r.Raw())) >= sent })
				return nil
			}
		}
		harness.Must(io.WriteString(counted, cells.Enter))
		go func() {
			var app App = harness.Must(ui.New(config))
			if s.shared {
				app = &movedByOthers{App: app, last: time.Now()}
			}
			_, _ = Drive(ctx, app, terminal)
			_, _ = output.Close(), typed.Close()
			_, _ = io.Copy(io.Discard, input)
		}()
		use(t, r)
		stop()
		time.Sleep(time.Minute)
	})
}

func (r *remote) framesIn(span time.Duration) int {
	before := strings.Count(r.Raw(), "\x1b[?2026l")
	time.Sleep(span)
	return strings.Count(r.Raw(), "\x1b[?2026l") - before
}

func (r *remote) answerTime(t *testing.T, key, answer string) time.Duration {
	t.Helper()
	start := time.Now()
	r.Type(key)
	if err := r.Await(answer); err != nil {
		t.Fatal(err)
	}
	return time.Since(start)
}

const slowLink = 256_000 / 8

func TestAKeyShowsSoonOnALinkThatCannotCarryThePicture(t *testing.T) {
	for _, oneWay := range []time.Duration{0, 50 * time.Millisecond} {
		connect(t, setting{run: "display=60", link: harness.Link{BytesPerSecond: slowLink, OneWay: oneWay}, width: 80, height: 24}, func(t *testing.T, r *remote) {
			for _, rate := range []string{"11", "15", "20"} {
				time.Sleep(11 * time.Second)
				if took := r.answerTime(t, "\x1b[A", "physics "+rate+" Hz"); took > 400*time.Millisecond {
					t.Errorf("the key took %v", took)
				}
			}
			before := len(r.Raw())
			time.Sleep(5 * time.Second)
			if used := float64(len(r.Raw())-before) / (5 * slowLink); used < 0.85 || !strings.Contains(r.Screen(), "slow link") {
				t.Errorf("it used %.2f of the link, on this screen:\n%s", used, r.Screen())
			}
		})
	}
}

func TestTheFullRateArrivesOverALongRoundTrip(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {200, 50}} {
		connect(t, setting{link: harness.Link{OneWay: 50 * time.Millisecond}, width: size[0], height: size[1]}, func(t *testing.T, r *remote) {
			time.Sleep(2 * time.Second)
			if frames := r.framesIn(12 * time.Second); frames < 359 || !strings.Contains(r.Screen(), "shown 30.0 Hz") {
				t.Errorf("%d frames arrived in 12 s, on this screen:\n%s", frames, r.Screen())
			}
		})
	}
}

func TestATerminalThatNeverAnswersStillGetsAPicture(t *testing.T) {
	connect(t, setting{width: 80, height: 24, silent: true}, func(t *testing.T, r *remote) {
		time.Sleep(2 * time.Second)
		if frames := r.framesIn(3 * time.Second); frames < 89 {
			t.Errorf("%d frames arrived in 3 s", frames)
		}
	})
	connect(t, setting{run: "display=60", link: harness.Link{BytesPerSecond: slowLink}, width: 80, height: 24, silent: true, echo: true}, func(t *testing.T, r *remote) {
		time.Sleep(20 * time.Second)
		if took := r.answerTime(t, "\x1b[A", "physics 11 Hz"); took > time.Second || r.echoes.Load() == 0 {
			t.Errorf("paced by %d echoes, the key took %v", r.echoes.Load(), took)
		}
	})
}

// movedByOthers is a run that is always up to date before its driver asks, as a teacher's can be.
type movedByOthers struct {
	App
	last time.Time
}

func (m *movedByOthers) Advance(_ time.Duration, more func() bool) time.Duration {
	elapsed := time.Since(m.last)
	m.last = time.Now()
	return m.App.Advance(elapsed, more)
}

func (m *movedByOthers) Version() uint64 {
	m.Advance(0, nil)
	return m.App.Version()
}

func TestAFollowersRateCountsFramesThatOthersRan(t *testing.T) {
	connect(t, setting{width: 80, height: 24, shared: true}, func(t *testing.T, r *remote) {
		if time.Sleep(3 * time.Second); !strings.Contains(r.Screen(), "shown 30.0 Hz") {
			t.Errorf("the screen is:\n%s", r.Screen())
		}
	})
}

func TestKeysAnswerAtOnceAt1Hz(t *testing.T) {
	connect(t, setting{run: "display=1", width: 80, height: 24}, func(t *testing.T, r *remote) {
		time.Sleep(1100 * time.Millisecond)
		if took := r.answerTime(t, "\x1b[A", "physics 11 Hz"); took > 20*time.Millisecond {
			t.Errorf("the key took %v", took)
		}
	})
}

func TestAPausedScreenSendsNothingAndAFastOneAtMost120(t *testing.T) {
	connect(t, setting{run: "display=1000", width: 80, height: 24}, func(t *testing.T, r *remote) {
		time.Sleep(time.Second)
		if frames := r.framesIn(2 * time.Second); frames < 220 || frames > 241 {
			t.Errorf("%d frames arrived in 2 s", frames)
		}
		r.answerTime(t, " ", "paused")
		before := r.Raw()
		if time.Sleep(time.Hour); r.Raw() != before {
			t.Errorf("paused, it sent %q", r.Raw()[len(before):])
		}
	})
}
