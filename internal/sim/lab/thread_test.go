package lab_test

import (
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/loop"
	"fixstep/world"
)

// memoryLog keeps one world's recording in memory.
type memoryLog struct{ setup.TickLog }

func (*memoryLog) Command(setup.Timed)                  {}
func (*memoryLog) Cut(int, setup.Cut)                   {}
func (*memoryLog) Frame(time.Duration, bool)            {}
func (t *memoryLog) Input(_ int, input setup.Input)     { t.Inputs = append(t.Inputs, input) }
func (t *memoryLog) Step(_ int, hash uint32, _ float64) { t.Hashes = append(t.Hashes, hash) }

func TestARealThreadGetsTheSingleThreadsHashes(t *testing.T) {
	var recorded memoryLog
	plan := harness.Setup("scene=pile physics=50 at:0.5:jump at:1.2:jump at:1.5:reset at:2:jump for:3")
	harness.OK(t, harness.Must(lab.Start(plan, lab.Options{Recorder: &recorded})).Finish(nil))

	synctest.Test(t, func(t *testing.T) {
		const rate = 50 * loop.Hz
		w, inputs := harness.Must(world.New(plan.Scene.Scene, 1)), recorded.Inputs
		thread := loop.StartThread(rate, nil, func(tick int64) []uint32 {
			for ; len(inputs) > 0 && inputs[0].Tick < tick; inputs = inputs[1:] {
				switch inputs[0].Verb {
				case setup.Jump:
					w.Kick(plan.Scene.Watch, world.Vec{Y: 5}, 0)
				case setup.Reset:
					w.Reset(1)
				}
			}
			harness.OK(t, w.Step(rate.Seconds()))
			return []uint32{uint32(tick), uint32(w.Hash())}
		})
		defer thread.Stop()
		checked := map[uint32]bool{}
		for len(checked) < len(recorded.Hashes) {
			time.Sleep(time.Second / 144)
			if _, state, _ := thread.Latest(); state != nil {
				checked[state[0]] = true
				if state[1] != recorded.Hashes[state[0]-1] {
					t.Fatalf("tick %d differs", state[0])
				}
			}
		}
		if len(checked) != 150 {
			t.Errorf("checked %d ticks", len(checked))
		}
	})
}
