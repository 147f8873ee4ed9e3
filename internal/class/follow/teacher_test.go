package follow

import (
	"log"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

func TestMain(m *testing.M) {
	defer harness.Clean()
	harness.Keys() // runs a program, which cannot be waited for in virtual time
	m.Run()
}

// class follows, and counts the votes that it is asked for. It can be made to panic.
type class struct {
	host.Class
	faults    atomic.Int64 // how many more times Show panics
	neverDraw atomic.Bool  // the teacher's badge always panics
}

func (*class) Following() bool   { return true }
func (*class) Connected() int    { return 1 }
func (*class) Trouble() error    { return nil }
func (*class) Votes() host.Tally { return host.Tally{} }

func (c *class) Show(host.Showing) {
	if c.faults.Add(-1) >= 0 {
		panic("a fault")
	}
}

func (c *class) Invitation() host.Invitation {
	if c.neverDraw.Load() {
		panic("a fault")
	}
	return host.Invitation{}
}

type lecture struct {
	*Teacher
	class *class
	log   strings.Builder
}

func inLecture(t *testing.T, run string, test func(*testing.T, *lecture)) {
	synctest.Test(t, func(t *testing.T) {
		l := &lecture{class: &class{}}
		place := host.Place{}
		if run == "" {
			place = host.Place{Lesson: "two-clocks", Page: 2}
		}
		l.Teacher = harness.Must(NewTeacher(harness.Config(run), l.class, place, "", log.New(&l.log, "", 0)))
		go func() { _ = l.Run(t.Context(), nil) }()
		synctest.Wait()
		test(t, l)
	})
}

func (l *lecture) panics() int {
	synctest.Wait()
	return strings.Count(l.log.String(), "failed")
}

func screenOf(draw func(*cells.Grid)) string {
	synctest.Wait()
	var grid cells.Grid
	grid.Resize(80, 24)
	draw(&grid)
	return grid.String()
}

func (c *Console) screen() string { return screenOf(func(g *cells.Grid) { c.Draw(g, host.Link{}) }) }
func (v *Viewer) screen() string  { return screenOf(func(g *cells.Grid) { v.Draw(g, false) }) }

func wantText(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

func (l *lecture) now() (now time.Duration) {
	l.do(func(s *screen) { now = s.session.Run().Now() })
	return now
}

func TestFollowersOfOneKindShareEachFrameAndLeaveNothingBehind(t *testing.T) {
	inLecture(t, "display=10", func(t *testing.T, l *lecture) {
		ada, bo := l.NewViewer(nil), l.NewViewer(nil)
		ada.screen()
		bo.screen()
		time.Sleep(150 * time.Millisecond)
		ada.Advance()
		bo.Advance()
		if patch := ada.Patch(); patch == nil || patch != bo.Patch() {
			t.Error("they have no patch in common")
		}
		time.Sleep(200 * time.Millisecond)
		ada.Advance()
		if ada.Patch() != nil {
			t.Error("a patch is given after a frame was missed")
		}
		ada.Stop()
		bo.Stop()
		if l.feed.isWatched() {
			t.Error("a channel is kept")
		}
	})
}

func TestARunThatNobodyWatchesRests(t *testing.T) {
	inLecture(t, "display=10", func(t *testing.T, l *lecture) {
		time.Sleep(time.Minute)
		if now := l.now(); now > time.Second {
			t.Errorf("the run is at %v", now)
		}
	})
}

func TestAFollowerWhoTakesNoFrameIsNotWokenAgain(t *testing.T) {
	inLecture(t, "display=10", func(t *testing.T, l *lecture) {
		wake := make(chan struct{}, 100)
		l.NewViewer(wake).screen()
		time.Sleep(5 * time.Second)
		if len(wake) > 3 {
			t.Errorf("they were woken %d times", len(wake))
		}
	})
}

func TestAPanicResetsTheTeachersScreenToTheSamePageAndThenToTheStart(t *testing.T) {
	for faults, want := range map[int64]string{1: "page 3 of 4", 2: "glide"} {
		inLecture(t, "", func(t *testing.T, l *lecture) {
			console, ada := l.NewConsole(nil), l.NewViewer(nil)
			l.class.faults.Store(faults)
			console.Handle(keys.Event{Key: keys.Enter})
			l.Announce("") // so that the screen is settled
			wantText(t, ada.screen(), want)
			if isInLesson := strings.Contains(console.screen(), "page 3"); isInLesson != (faults == 1) {
				t.Errorf("after %d faults:\n%s", faults, console.screen())
			}
		})
	}
}

func TestASessionThatKeepsPanickingWaitsForAKey(t *testing.T) {
	inLecture(t, "", func(t *testing.T, l *lecture) {
		console := l.NewConsole(nil)
		l.class.faults.Store(1000)
		console.Handle(keys.Event{Key: keys.Enter})
		time.Sleep(time.Hour)
		wantText(t, console.screen(), "keeps going wrong")
		wantText(t, l.NewViewer(nil).screen(), "still in the class")
		if count := l.panics(); count != 3 {
			t.Errorf("%d panics were logged", count)
		}
		if console.Handle(keys.Event{Key: keys.CtrlC}) != host.Quit {
			t.Error("Ctrl-C does not leave")
		}
		l.class.faults.Store(0)
		console.Handle(keys.Event{Key: "x"})
		wantText(t, console.screen(), "started afresh")
	})
}

func TestAConsoleThatCanNeverBeDrawnNeitherSpinsNorStopsTheFollowers(t *testing.T) {
	inLecture(t, "display=10", func(t *testing.T, l *lecture) {
		console := l.NewConsole(nil)
		l.class.neverDraw.Store(true)
		for range 20 {
			wantText(t, console.screen(), "keeps going wrong")
		}
		wantText(t, l.NewViewer(nil).screen(), "physics 8 Hz")
		if count := l.panics(); count != 2 {
			t.Errorf("%d panics were logged", count)
		}
	})
}

func TestAPictureThatPanicsForOneFollowerCostsTheOthersNothing(t *testing.T) {
	inLecture(t, "display=10", func(t *testing.T, l *lecture) {
		ada, odd := l.NewViewer(nil), l.NewViewer(nil)
		ada.screen()
		time.Sleep(time.Second)
		wantText(t, screenOf(func(g *cells.Grid) {
			g.Mode = 99 // drawing in no mode panics
			odd.Draw(g, false)
		}), "cannot be drawn")
		time.Sleep(10 * time.Second)
		if count, now := l.panics(), l.now(); count != 1 || now < 10*time.Second {
			t.Errorf("%d panics were logged, and the run is at %v", count, now)
		}
	})
}
