package lab_test

import (
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/lab"
	"fixstep/loop"
	"fixstep/world"
)

// tape keeps one world's recording in memory.
type tape struct{ lab.Tape }

func (*tape) Command(lab.Timed)              {}
func (*tape) Frame(time.Duration, bool)      {}
func (t *tape) Input(_ int, input lab.Input) { t.Inputs = append(t.Inputs, input) }
func (t *tape) Hash(_ int, hash uint32)      { t.Hashes = append(t.Hashes, hash) }

func TestARealThreadGetsTheSingleThreadsHashes(t *testing.T) {
	var recorded tape
	setup := harness.Setup("scene=pile physics=50 at:0.5:jump at:1.2:jump at:1.5:reset at:2:jump for:3")
	harness.Must(0, harness.Must(lab.Start(setup, lab.Options{Recorder: &recorded})).Finish(nil))

	synctest.Test(t, func(t *testing.T) {
		w, inputs, rate := harness.Must(world.New(setup.Scene.Scene, 1)), recorded.Inputs, 50*loop.Hz
		thread := loop.StartThread(rate, nil, func(tick int64) []uint32 {
			for ; len(inputs) > 0 && inputs[0].Tick < tick; inputs = inputs[1:] {
				switch inputs[0].Verb {
				case lab.Jump:
					w.Kick(setup.Scene.Watch, world.Vec{Y: 5}, 0)
				case lab.Reset:
					w.Reset(1)
				}
			}
			harness.Must(0, w.Step(rate.Seconds()))
			return []uint32{uint32(tick), uint32(w.Hash())}
		})
		defer thread.Stop()
		checked := map[uint32]bool{}
		for len(checked) < len(recorded.Hashes) {
			time.Sleep(time.Second / 144)
			if _, state, _ := thread.Latest(); state != nil {
				if checked[state[0]] = true; state[1] != recorded.Hashes[state[0]-1] {
					t.Fatalf("tick %d differs", state[0])
				}
			}
		}
		if len(checked) != 150 {
			t.Errorf("checked %d ticks", len(checked))
		}
	})
}
