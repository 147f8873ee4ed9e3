package term

import (
	"context"
	"io"
	"math"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/ui"
)

const (
	slowLink   = 256_000 / 8 // bytes a second
	upKey      = "\x1b[A"
	beginFrame = "\x1b[?2026h"
	endFrame   = "\x1b[?2026l"
)

// scenario is a real session, and the link and terminal that it is shown through.
type scenario struct {
	run    string
	link   harness.Link
	large  bool // 200x50, not 80x24
	silent bool // the terminal answers no queries
	echo   bool // the far machine does
	local  bool // it draws through tcell
	shared bool // the run is moved on by others

	ownDelay time.Duration // if set, the terminal starts so late, and the link is between it and the far machine
}

func (s scenario) size() (width, height int) {
	if s.large {
		return 200, 50
	}
	return 80, 24
}

// pipe returns the two ends of one direction of the link.
func (s scenario) pipe() (io.Reader, io.WriteCloser) {
	nearOut, nearIn := io.Pipe()
	farOut, farIn := io.Pipe()
	go s.link.Carry(farIn, nearOut)
	return farOut, nearIn
}

// remote is the terminal at the far end of a link.
type remote struct {
	*harness.Terminal
	echoes atomic.Int64
	input  lossyWriter
}

// pause is an empty reader that takes a while.
type pause time.Duration

func (p pause) Read([]byte) (int, error) {
	time.Sleep(time.Duration(p))
	return 0, io.EOF
}

type countingWriter struct {
	io.Writer
	bytes atomic.Int64
}

func (c *countingWriter) Write(p []byte) (int, error) {
	c.bytes.Add(int64(len(p)))
	return c.Writer.Write(p)
}

type lossyWriter struct {
	io.Writer
	losing atomic.Bool
}

func (l *lossyWriter) Write(p []byte) (int, error) {
	if l.losing.Load() {
		return len(p), nil
	}
	return l.Writer.Write(p)
}

// connect plays a scenario in virtual time.
func connect(t *testing.T, s scenario, use func(*testing.T, *remote)) {
	t.Helper()
	config := harness.Config(s.run)
	synctest.Test(t, func(t *testing.T) {
		pictures, output := s.pipe()
		input, typed := s.pipe()
		width, height := s.size()
		r := &remote{input: lossyWriter{Writer: typed}}
		pictures = io.MultiReader(pause(s.ownDelay), pictures)
		r.Terminal = harness.Attach(pictures, &r.input, width, height, !s.silent)

		counted := &countingWriter{Writer: output}
		terminal := Served{}
		terminal.Terminal = Terminal{
			Input:   Chunks(t.Context(), input),
			Output:  counted,
			Encoder: &cells.Encoder{},
			Size:    s.size,
		}
		if s.local {
			encoder := &localEncoder{screen: harness.Must(NewScreen("xterm-256color"))}
			defer encoder.screen.Close()
			terminal.Encoder = encoder
			terminal.Report = encoder.noteLink
		}
		if s.echo {
			terminal.Echo = func() error { return r.echo(counted.bytes.Load()) }
		}
		if s.ownDelay > 0 {
			terminal.Echo = func() error { return nil }
		}
		var app App = harness.Must(ui.New(config))
		if s.shared {
			app = &movedByOthers{App: app, last: time.Now()}
		}
		harness.Must(io.WriteString(counted, cells.Enter))

		ctx, stop := context.WithCancel(t.Context())
		go func() {
			_, _ = Serve(ctx, app, terminal)
			_ = output.Close()
			_ = typed.Close()
			_, _ = io.Copy(io.Discard, input)
		}()
		defer time.Sleep(time.Hour) // lets the link empty
		defer stop()
		use(t, r)
	})
}

// echo returns when the terminal has so many bytes.
func (r *remote) echo(bytes int64) error {
	r.echoes.Add(1)
	harness.Eventually(func() bool { return int64(len(r.Raw())) >= bytes })
	return nil
}

func (r *remote) framesIn(span time.Duration) int {
	before := strings.Count(r.Raw(), endFrame)
	time.Sleep(span)
	return strings.Count(r.Raw(), endFrame) - before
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

func (r *remote) mustShow(t *testing.T, text string) {
	t.Helper()
	if screen := r.Screen(); !strings.Contains(screen, text) {
		t.Errorf("%q is not on this screen:\n%s", text, screen)
	}
}

func TestAKeyShowsSoonOnALinkThatCannotCarryThePicture(t *testing.T) {
	for _, oneWay := range []time.Duration{0, 50 * time.Millisecond} {
		link := harness.Link{BytesPerSecond: slowLink, OneWay: oneWay}
		connect(t, scenario{run: "display=60", link: link}, func(t *testing.T, r *remote) {
			for _, rate := range []string{"11", "15", "20"} {
				time.Sleep(11 * time.Second)
				if took := r.answerTime(t, upKey, "physics "+rate+" Hz"); took > 400*time.Millisecond {
					t.Errorf("the key took %v", took)
				}
			}
			before := len(r.Raw())
			time.Sleep(5 * time.Second)
			if used := float64(len(r.Raw())-before) / (5 * slowLink); used < 0.85 {
				t.Errorf("it used %.2f of the link", used)
			}
			r.mustShow(t, "slow link")
		})
	}
}

func TestTheFullRateArrivesOverALongRoundTrip(t *testing.T) {
	link := harness.Link{OneWay: 50 * time.Millisecond}
	for _, large := range []bool{false, true} {
		connect(t, scenario{link: link, large: large}, func(t *testing.T, r *remote) {
			time.Sleep(2 * time.Second)
			if frames := r.framesIn(12 * time.Second); frames < 359 {
				t.Errorf("%d frames arrived in 12 s", frames)
			}
			r.mustShow(t, "shown 30.0 Hz")
		})
	}
}

func TestThePictureComesBackAfterAnswersWereLost(t *testing.T) {
	connect(t, scenario{}, func(t *testing.T, r *remote) {
		time.Sleep(time.Second)
		r.input.losing.Store(true)
		time.Sleep(2 * time.Second)
		if frames := r.framesIn(time.Second); frames > 0 {
			t.Errorf("with no answers, %d frames still came in a second", frames)
		}
		r.input.losing.Store(false)
		time.Sleep(2 * time.Second)
		if frames := r.framesIn(time.Second); frames < 29 {
			t.Errorf("with answers again, %d frames came in a second", frames)
		}
	})
}

func TestATerminalThatNeverAnswersStillGetsAPicture(t *testing.T) {
	connect(t, scenario{silent: true}, func(t *testing.T, r *remote) {
		time.Sleep(2 * time.Second)
		asked := strings.Count(r.Raw(), statusQuery)
		if frames := r.framesIn(3 * time.Second); frames < 89 {
			t.Errorf("%d frames arrived in 3 s", frames)
		}
		if again := strings.Count(r.Raw(), statusQuery) - asked; again > 0 {
			t.Errorf("it was asked %d more times", again)
		}
	})
}

func TestEchoesPaceATerminalThatNeverAnswers(t *testing.T) {
	s := scenario{
		run:    "display=60",
		link:   harness.Link{BytesPerSecond: slowLink},
		silent: true,
		echo:   true,
	}
	connect(t, s, func(t *testing.T, r *remote) {
		time.Sleep(20 * time.Second)
		if took := r.answerTime(t, upKey, "physics 11 Hz"); took > time.Second || r.echoes.Load() < 20 {
			t.Errorf("paced by %d echoes, the key took %v", r.echoes.Load(), took)
		}
	})
}

func TestASlowTerminalWhoseFirstAnswerIsLateIsPacedByItsAnswers(t *testing.T) {
	for _, speed := range []float64{2000, 4000, 8000} {
		s := scenario{link: harness.Link{BytesPerSecond: speed}, ownDelay: 1500 * time.Millisecond}
		connect(t, s, func(t *testing.T, r *remote) {
			time.Sleep(time.Minute)
			frame := time.Duration(2000 / speed * float64(time.Second))
			if took := r.answerTime(t, upKey, "physics 11 Hz"); took > 3*frame {
				t.Errorf("at %g bytes a second, the key took %v", speed, took)
			}
			r.mustShow(t, "slow link")
		})
	}
}

func TestARoundTripOfOverASecondStillGetsTheFullRate(t *testing.T) {
	connect(t, scenario{link: harness.Link{OneWay: 600 * time.Millisecond}}, func(t *testing.T, r *remote) {
		time.Sleep(time.Minute)
		if frames := r.framesIn(10 * time.Second); frames < 290 {
			t.Errorf("%d frames arrived in 10 s", frames)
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
	connect(t, scenario{shared: true}, func(t *testing.T, r *remote) {
		time.Sleep(3 * time.Second)
		r.mustShow(t, "shown 30.0 Hz")
	})
}

func TestKeysAnswerAtOnceAt1Hz(t *testing.T) {
	connect(t, scenario{run: "display=1"}, func(t *testing.T, r *remote) {
		time.Sleep(1100 * time.Millisecond)
		if took := r.answerTime(t, upKey, "physics 11 Hz"); took > 20*time.Millisecond {
			t.Errorf("the key took %v", took)
		}
	})
}

func TestAPausedScreenSendsNothingAndAFastOneAtMost120(t *testing.T) {
	connect(t, scenario{run: "display=1000"}, func(t *testing.T, r *remote) {
		time.Sleep(time.Second)
		if frames := r.framesIn(2 * time.Second); frames < 220 || frames > 241 {
			t.Errorf("%d frames arrived in 2 s", frames)
		}
		r.answerTime(t, " ", "paused")
		before := r.Raw()
		time.Sleep(time.Hour)
		if sent := r.Raw()[len(before):]; sent != "" {
			t.Errorf("paused, it sent %q", sent)
		}
	})
}

func TestAGoodLinkIsAskedAtEveryFourthFrameAndANarrowOneAtEach(t *testing.T) {
	for link, want := range map[harness.Link]int{{OneWay: time.Millisecond}: 4, {BytesPerSecond: slowLink}: 1} {
		connect(t, scenario{link: link}, func(t *testing.T, r *remote) {
			time.Sleep(2 * time.Second)
			before := strings.Count(r.Raw(), statusQuery)
			frames := r.framesIn(8 * time.Second)
			queries := strings.Count(r.Raw(), statusQuery) - before
			if got := math.Round(float64(frames) / float64(queries)); int(got) != want {
				t.Errorf("%+v: %d frames had %d queries", link, frames, queries)
			}
		})
	}
}

func TestALocalRunGets30HzOverASlowLinkByOurOwnEncoder(t *testing.T) {
	t.Setenv("LC_ALL", os.Getenv("LC_ALL")) // NewScreen sets it
	for _, speed := range []float64{0, slowLink} {
		link := harness.Link{BytesPerSecond: speed, OneWay: time.Millisecond}
		connect(t, scenario{run: "colors=256", local: true, link: link}, func(t *testing.T, r *remote) {
			time.Sleep(4 * time.Second)
			if frames := r.framesIn(20 * time.Second); frames < 595 {
				t.Errorf("at %g bytes a second, 20 s had %d frames", speed, frames)
			}
			if usedOwn := strings.Contains(r.Raw(), wrapOff+beginFrame); usedOwn != (speed > 0) {
				t.Errorf("at %g bytes a second, using our encoder is %v", speed, usedOwn)
			}
		})
	}
}

func TestAnSSHLinkWhoseDelayVariesByOverHalfAFrameIsNamed(t *testing.T) {
	for milliseconds, isNamed := range map[time.Duration]bool{0: false, 5: false, 30: true} {
		jitter := milliseconds * time.Millisecond
		link := harness.Link{OneWay: 40 * time.Millisecond, Jitter: jitter}
		connect(t, scenario{link: link, echo: true}, func(t *testing.T, r *remote) {
			time.Sleep(5 * time.Second)
			for range 10 {
				time.Sleep(time.Second)
				if strings.Contains(r.Screen(), "link adds judder") != isNamed {
					t.Fatalf("with %v of jitter:\n%s", jitter, r.Screen())
				}
			}
		})
	}
}
