package judge

import "slices"

// press is one press, and what came of it before the next.
type press struct {
	stepsInItsFrame int
	stepsInFirst    int   // in the first frame that has any, of its own and those after it
	steps           int   // from its frame until the next press
	jumps           []int // which of those steps jumped, counted from 0
}

func (p press) isRight() bool    { return slices.Equal(p.jumps, []int{0}) }
func (p press) isLost() bool     { return len(p.jumps) == 0 }
func (p press) isRepeated() bool { return len(p.jumps) > 1 }
func (p press) isLate() bool     { return len(p.jumps) == 1 && p.jumps[0] > 0 }

// jumpedInFirst reports whether just the first n steps jumped.
func (p press) jumpedInFirst(n int) bool {
	return len(p.jumps) == n && (n == 0 || p.jumps[n-1] == n-1)
}

// checkInput wants each press to reach one step: the first in or after its frame.
func checkInput(j *judgement) *failure {
	if failed := j.faultIn(j.presses); failed != nil {
		return failed
	}
	presses, strayJumps := j.record(j.presses).followPresses()
	if strayJumps > 0 {
		return fail(unknown, "the body jumped before the first press")
	}
	if every(presses, press.isRight) {
		return nil
	}
	return fail(inputMistake(presses), "of %d presses, %d reached no step, %d reached several, and %d came late",
		len(presses), count(presses, press.isLost), count(presses, press.isRepeated), count(presses, press.isLate))
}

func (r *record) followPresses() (presses []press, strayJumps int) {
	for _, f := range r.frames {
		if f.pressed {
			presses = append(presses, press{stepsInItsFrame: len(f.steps)})
		}
		if len(presses) == 0 {
			strayJumps += count(f.steps, func(s step) bool { return s.jump })
			continue
		}
		p := &presses[len(presses)-1]
		if p.steps == 0 {
			p.stepsInFirst = len(f.steps)
		}
		for _, s := range f.steps {
			if s.jump {
				p.jumps = append(p.jumps, p.steps)
			}
			p.steps++
		}
	}
	return presses, strayJumps
}

// wrongInputs says what each mistake does with every press.
var wrongInputs = []struct {
	mistake mistake
	fits    func(p press) bool
}{
	{pressIgnored, press.isLost},
	{pressNeverCleared, func(p press) bool { return p.jumpedInFirst(p.steps) }},
	{pressPolled, func(p press) bool { return p.jumpedInFirst(p.stepsInItsFrame) }},
	{pressLost, func(p press) bool { return p.jumpedInFirst(min(p.stepsInItsFrame, 1)) }},
	{pressDoubled, func(p press) bool { return p.jumpedInFirst(p.stepsInFirst) }},
	{pressReadLate, func(p press) bool { return slices.Equal(p.jumps, []int{p.stepsInItsFrame}) }},
	{pressLate, func(p press) bool { return len(p.jumps) == 1 }},
}

func inputMistake(presses []press) mistake {
	for _, wrong := range wrongInputs {
		if every(presses, wrong.fits) {
			return wrong.mistake
		}
	}
	return unknown
}
