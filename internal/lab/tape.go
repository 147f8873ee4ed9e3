package lab

import (
	"fmt"
)

// tapePlayer is a world's place on its tape.
type tapePlayer struct {
	Tape
	replay *Replay
}

func (r *Replay) player(world int) *tapePlayer {
	player := &tapePlayer{replay: r}
	if len(r.Tapes) > 0 {
		player.Tape = r.Tapes[min(world, len(r.Tapes)-1)]
	}
	return player
}

// governs reports whether inputs of this kind come from the tape.
func (t *tapePlayer) governs(command Command) bool {
	return (command.Verb != stepLengthVerb || !t.replay.ownSteps) && (command.Verb != Set || !t.replay.ownOrder)
}

// playTape gives the world the inputs recorded for this tick. With a command,
// it gives just the next one, and only if that is the same: a reset then shows
// in the very frame in which it first did.
func (m *machine) playTape(only *Command) {
	tape := m.hands.tape
	if tape == nil {
		return
	}
	for len(tape.Inputs) > 0 && tape.Inputs[0].Tick <= m.loop.Tick {
		input := tape.Inputs[0]
		if only != nil && input.Verb != only.Verb {
			return
		}
		if tape.Inputs = tape.Inputs[1:]; tape.governs(input.Command) {
			m.touch(input.Command)
		}
		if only != nil {
			return
		}
	}
	if m.loop.Tick >= int64(len(tape.Hashes)) && m.run.now > m.run.replay.end {
		m.hands.tape = nil // the run has outlasted its recording
	}
}

// checkHash records the step just taken, and holds it against the tape.
func (m *machine) checkHash() {
	tape, recorder := m.hands.tape, m.run.recorder
	if recorder != nil {
		recorder.Hash(m.index, uint32(m.stepHash()))
	}
	if tape == nil || m.run.replay.divergence != "" || m.loop.Tick > int64(len(tape.Hashes)) {
		return
	}
	if uint32(m.stepHash()) != tape.Hashes[m.loop.Tick-1] {
		m.run.replay.divergence = fmt.Sprintf("the replay diverges from the recording at tick %d, in lane %d", m.loop.Tick, m.lanes[0].index+1)
	}
}
