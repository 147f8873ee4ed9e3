package world_test

import (
	"runtime"
	"runtime/debug"
	"testing"

	"fixstep/world"
)

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// What outlives a collection sets the heap's next goal, so dead spaces that did would make it run away.
func TestADeadSpaceDoesNotOutliveOneCollection(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // the test's own collections are the only ones
	const spaces = 50
	const mostKept = 2 << 20 // bytes; each space holds 400 kB
	for name, replace := range map[string]func(*world.World) *world.World{
		"Reset": func(w *world.World) *world.World {
			w.Reset(1)
			return w
		},
		"ForgetContacts": func(w *world.World) *world.World {
			w.ForgetContacts()
			return w
		},
		"Close": func(w *world.World) *world.World {
			w.Close()
			return start(oneBall(0, 0))
		},
	} {
		runtime.GC() // with the next one, this clears away the spaces of other tests
		before := liveHeap()
		w := start(oneBall(0, 0))
		for range spaces {
			run(t, w, 1, 0.02)
			w = replace(w)
		}
		if kept := liveHeap() - before; kept > mostKept {
			t.Errorf("%s, %d times, leaves %d kB", name, spaces, kept>>10)
		}
	}
}

func TestAClosedWorldKeepsItsStateUntilReset(t *testing.T) {
	w := start(oneBall(0, 0))
	w.Hold(0, world.Vec{X: 1})
	run(t, w, 5, 0.02)
	last := w.Hash()
	w.Close()
	w.Close()
	w.Kick(0, world.Vec{X: 1}, 0)
	w.Hold(0, world.Vec{X: 2})
	w.Release()
	w.SetOrder(world.VelocityFirst)
	w.ForgetContacts()
	if w.Step(0.02) == nil || w.Add(ball(1, 1)) == nil || w.Hash() != last {
		t.Error("a closed world changed")
	}
	w.Reset(1)
	run(t, w, 1, 0.02)
}

func TestAWorldThatIsOnlyLookedAtIsSmall(t *testing.T) {
	runtime.GC()
	before := liveHeap()
	worlds := make([]*world.World, 100)
	for i := range worlds {
		worlds[i] = start(oneBall(0, 0))
		worlds[i].Energy()
	}
	if each := (liveHeap() - before) / len(worlds); each > 10<<10 {
		t.Errorf("each takes %d kB", each>>10)
	}
	runtime.KeepAlive(worlds)
}
