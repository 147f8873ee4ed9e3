package play

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/protocol"
)

type fakeProcess struct {
	requests chan protocol.Request
	closed   bool
}

func (f *fakeProcess) Requests() <-chan protocol.Request { return f.requests }
func (*fakeProcess) Reply(string)                        {}
func (*fakeProcess) Fault() *protocol.Fault              { return &protocol.Fault{Name: protocol.Ended} }
func (*fakeProcess) Output() []string                    { return nil }
func (f *fakeProcess) Close()                            { f.closed = true }

func newLive() (*live, *fakeProcess) {
	fake := &fakeProcess{requests: make(chan protocol.Request, 1)}
	return &live{process: fake}, fake
}

// ask has the program make a request, and answers it if it gets through.
func ask(l *live, fake *fakeProcess, kind protocol.Kind) lab.Readiness {
	fake.requests <- protocol.Request{Kind: kind}
	_, readiness := l.Next()
	l.Reply("")
	return readiness
}

func wantFault(t *testing.T, l *live, fake *fakeProcess, want protocol.FaultName) {
	t.Helper()
	_, readiness := l.Next()
	if fault := l.fault.Load(); fault == nil || fault.Name != want || !fake.closed || readiness != lab.Absent {
		t.Errorf("got %+v, want %s; closed: %v", fault, want, fake.closed)
	}
}

// untilAbsent returns how long the program holds its frame up.
func untilAbsent(l *live) time.Duration {
	start := time.Now()
	for _, readiness := l.Next(); readiness == lab.Working && time.Since(start) < time.Minute; {
		_, readiness = l.Next()
	}
	return time.Since(start)
}

func TestAHangHoldsTheOtherLaneUpBrieflyAndEndsAfterFiveSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, fake := newLive()
		ask(l, fake, protocol.Frame)
		start := time.Now()
		if held := untilAbsent(l); held != patience {
			t.Errorf("the frame was held up for %v", held)
		}
		for l.fault.Load() == nil && time.Since(start) < time.Minute {
			time.Sleep(30 * time.Millisecond)
			if held := untilAbsent(l); held > moment {
				t.Fatalf("a later frame was held up for %v", held)
			}
		}
		if took := time.Since(start); took.Round(time.Second/10) != protocol.FrameTime {
			t.Errorf("it was stopped after %v", took)
		}
		wantFault(t, l, fake, protocol.Stuck)
	})
}

func TestNeitherAPauseNorManySlowFramesCountAsAHang(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, fake := newLive()
		ask(l, fake, protocol.Frame)
		time.Sleep(time.Hour)
		l.Next()
		for range 100 {
			ask(l, fake, protocol.Frame)
			if held := untilAbsent(l); held != patience {
				t.Fatalf("a frame was waited for for %v", held)
			}
		}
		if fault := l.fault.Load(); fault != nil {
			t.Errorf("it was stopped: %v", fault)
		}
	})
}

func TestAFrameHasALimitOfRequests(t *testing.T) {
	for kind, want := range map[protocol.Kind]protocol.FaultName{
		protocol.Step: protocol.Runaway, protocol.Now: protocol.NeverEndsFrame,
	} {
		synctest.Test(t, func(t *testing.T) {
			l, fake := newLive()
			for range 2 {
				ask(l, fake, protocol.Frame)
				for i := range protocol.RequestsInAFrame {
					if ask(l, fake, kind) != lab.Asking {
						t.Fatalf("request %d was refused", i+1)
					}
				}
			}
			ask(l, fake, kind)
			wantFault(t, l, fake, want)
		})
	}
}

func TestAProgramThatEndsOrNeverAsksIsStopped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, fake := newLive()
		start := time.Now()
		if l.awaitStart() || time.Since(start) != protocol.StartTime {
			t.Errorf("it was waited for for %v", time.Since(start))
		}
		wantFault(t, l, fake, protocol.Silent)

		l, fake = newLive()
		fake.requests <- protocol.Request{Kind: protocol.Hello}
		close(fake.requests)
		l.awaitStart()
		if first, _ := l.Next(); first.Kind != protocol.Hello {
			t.Errorf("its first request was lost: got %+v", first)
		}
		wantFault(t, l, fake, protocol.Ended)
	})
}

func TestOnlySourcesAndAProgramWithAPathAreWatched(t *testing.T) {
	for want, command := range map[string][]string{
		"my loop.PY": {"python3", "-u", "my loop.PY", "log.txt"},
		"loop.c":     {"sh", "-c", "cc loop.c -o out&&./out >log.txt"},
		"./loop":     {"./loop"},
	} {
		files := filesOf(command)
		if !slices.Contains(files, want) || slices.Contains(files, "log.txt") || slices.Contains(files, "./out") {
			t.Errorf("%q watches %q", command, files)
		}
	}
}

func TestASaveCountsOnceItHoldsStill(t *testing.T) {
	path := filepath.Join(t.TempDir(), "loop.py")
	write := func(text string) { harness.OK(t, os.WriteFile(path, []byte(text), 0o600)) }
	write("old")
	w := newWatcher([]string{path})
	got := []bool{w.saved()}
	write("half")
	got = append(got, w.saved())
	write("the whole")
	got = append(got, w.saved(), w.saved(), w.saved())
	if !slices.Equal(got, []bool{false, false, false, true, false}) {
		t.Errorf("got %v", got)
	}
}
