package term

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/cells"
)

// driveTogether drives Apps for ten seconds, on one core's turns.
func driveTogether(t *testing.T, apps []*stubApp) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		turns := NewTurns(1)
		var driving sync.WaitGroup
		for _, app := range apps {
			driving.Go(func() {
				_, _ = Serve(ctx, app, Served{
					Terminal: Terminal{
						Output:  &stubTerminal{},
						Encoder: &cells.Encoder{},
						Size:    func() (int, int) { return 80, 24 },
					},
					Turns:        turns,
					WritesInline: true,
				})
			})
		}
		driving.Wait()
	})
}

func TestHeavyRunsShareACoreAndAreToldWhileALightOneGoesOn(t *testing.T) {
	light := &stubApp{period: time.Second / 30, advanceCost: 100 * time.Microsecond}
	apps := []*stubApp{light}
	for range 100 {
		apps = append(apps, &stubApp{period: time.Second / 30, endless: true})
	}
	driveTogether(t, apps)

	var worked time.Duration
	for _, heavy := range apps[1:] {
		worked += heavy.worked
		if heavy.advances < 30 || !heavy.link.Busy {
			t.Fatalf("a heavy run had %d turns, and its link is %+v", heavy.advances, heavy.link)
		}
	}
	const firstTurns = 2 * 100 * Slice // before they are known to be heavy
	if worked > 11*time.Second+firstTurns {
		t.Errorf("they worked for %v in ten seconds", worked)
	}
	if light.link.Shown < 29 || light.link.Busy {
		t.Errorf("the light run's link is %+v", light.link)
	}
}

func TestAHeavyRunAloneIsNotToldThatTheServerIsBusy(t *testing.T) {
	app := &stubApp{period: time.Second / 30, endless: true}
	driveTogether(t, []*stubApp{app})
	if app.link.Busy || app.link.Shown < 29 {
		t.Errorf("its link is %+v", app.link)
	}
}

func TestOneSlowTurnDoesNotSendADriverToTheQueue(t *testing.T) {
	taker := turnTaker{turns: NewTurns(1)}
	var queued []bool
	for _, work := range []time.Duration{time.Second, 0, 0, Slice, Slice, Slice} {
		taker.take(true)
		queued = append(queued, taker.queued)
		taker.release(work)
	}
	if slices.Index(queued, true) != 5 {
		t.Errorf("it queued so: %v", queued)
	}
}

func TestBusyStartsAtHalfTheTurnsLateAndEndsAtAQuarter(t *testing.T) {
	var rate pictureRate
	now := time.Now()
	rate.count(now)
	for _, second := range []struct {
		late int // of ten
		busy bool
	}{{4, false}, {6, true}, {3, true}, {2, false}} {
		for turn := range 10 {
			rate.noteTurn(turn < second.late)
		}
		now = now.Add(time.Second)
		rate.count(now)
		if rate.busy != second.busy {
			t.Errorf("with %d turns late, busy is %v", second.late, rate.busy)
		}
	}
}
