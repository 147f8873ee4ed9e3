package judge

import "math"

// displays is one program on three steady displays. Most mistakes of pace show in how the three speeds differ.
type displays struct{ fast, usual, slow *record }

func (d displays) all(holds func(*record) bool) bool {
	return holds(d.fast) && holds(d.usual) && holds(d.slow)
}

// counts reports whether the program behaves as if a frame of some length counted for delta(length).
func (d displays) counts(delta func(length float64) float64) bool {
	return d.all(func(r *record) bool {
		total := 0.0
		return every(r.frames, func(f frame) bool {
			total += delta(f.length)
			return near(f.simulated, total, 2*r.dt()+drift*total)
		})
	})
}

func (d displays) countsEachFrameAs(seconds float64) bool {
	return d.counts(func(float64) float64 { return seconds })
}

func (d displays) roundsDeltas(round func(float64) float64) bool {
	return d.counts(func(length float64) float64 { return round(length*1000) / 1000 })
}

// paceMistake tries the surest signs first.
func (j *judgement) paceMistake(d displays) mistake {
	dt := d.usual.dt()
	switch {
	case d.all((*record).inPace):
		return j.mistakeUnderStrain()
	case d.countsEachFrameAs(dt):
		return stepPerFrame
	case d.countsEachFrameAs(1.0 / 60):
		return assumes60
	case d.usual.clockReads == 0:
		return ownClock
	case d.all(func(r *record) bool { return r.speed() == 0 }):
		return noSteps
	case d.usual.deltaKeepsGrowing():
		return lastNotUpdated
	case d.usual.isOffByAThousand():
		return wrongUnits
	case d.all((*record).keepsPaceByItsOwnStep):
		return rateIgnored
	case j.averagesDeltas():
		return deltaAveraged
	case d.all((*record).isAFrameBehind):
		return frameBehind
	case d.fast.inPace() && d.usual.inPace():
		return j.limitMistake()
	}
	if found := d.deltaMistake(); found != unknown {
		return found
	}
	return d.accumulatorMistake()
}

// mistakeUnderStrain is for a loop that keeps pace on every steady display.
func (j *judgement) mistakeUnderStrain() mistake {
	if !j.record(j.hitch).inPace() {
		return j.limitMistake()
	}
	if j.record(j.costly).speed() < 0.98 {
		return clockReadTwice
	}
	return unknown
}

func (d displays) deltaMistake() mistake {
	dt := d.usual.dt()
	perFrame := d.usual.lateTimePerFrame()
	sameOnAll := perFrame > 2*dt && d.all(func(r *record) bool { return near(r.lateTimePerFrame(), perFrame, dt/2) })
	opening, second := d.usual.frames[0], d.usual.frames[1]
	framesThatStep := count(d.usual.frames, func(f frame) bool { return f.stepped() > 0 })
	switch {
	case sameOnAll && near(opening.stepped(), perFrame, dt):
		return maxForMin // even a frame of a microsecond counts as a long one
	case sameOnAll && opening.stepped() < dt && near(second.stepped(), perFrame, dt):
		return wrongUnits // every ordinary frame hits the limit
	case near(float64(framesThatStep), d.usual.last().clock, 1) && d.usual.frames[30].simulated == 0:
		return coarseClock
	case d.roundsDeltas(math.Floor), d.roundsDeltas(math.Round), d.roundsDeltas(math.Ceil):
		return deltaRounded
	}
	return unknown
}

func (d displays) accumulatorMistake() mistake {
	dt := d.usual.dt()
	speed := d.usual.speed()
	switch {
	case d.all((*record).stepsByFrameLength):
		return stepsByDelta
	case d.counts(func(length float64) float64 { return max(length, dt) }):
		return alwaysSteps
	case d.counts(func(length float64) float64 { return dt * math.Floor(length/dt) }),
		d.counts(func(length float64) float64 { return dt * math.Round(length/dt) }):
		return noAccumulator
	case d.losesRemainder():
		return remainderLost
	case !near(speed, 1, 0.005) && d.all((*record).hasOneStepLength) &&
		d.counts(func(length float64) float64 { return speed * length }):
		return d.usual.twoDTsMistake()
	}
	return unknown
}

// twoDTsMistake is for a loop whose steps come at a steady rate that does not fit their length.
func (r *record) twoDTsMistake() mistake {
	_, length := r.stepLengths()
	gap := length / r.speed()
	cut := math.Floor(milliseconds(r.dt())) / 1000
	if near(gap, cut, drift*cut) {
		return wholeMillisecondGap
	}
	return twoDTs
}

// losesRemainder looks for a step only after whole frames have added up to one: at 60 Hz, in every second frame.
func (d displays) losesRemainder() bool {
	return every([]*record{d.fast, d.usual}, func(r *record) bool {
		length := r.last().length
		framesPerStep := math.Ceil(r.dt() / length)
		return near(r.speed(), r.dt()/(framesPerStep*length), 0.015)
	})
}

// lateTimePerFrame is what a frame simulates, on average, in the second half of a trial.
func (r *record) lateTimePerFrame() float64 {
	late := r.frames[len(r.frames)/2:]
	return (r.last().simulated - late[0].simulated) / float64(len(late)-1)
}

// deltaKeepsGrowing looks for frames that each count all the time since the start, up to the loop's limit.
func (r *record) deltaKeepsGrowing() bool {
	const enough = 12
	if len(r.frames) < enough {
		return false
	}
	limit := r.lateTimePerFrame()
	total := 0.0
	return limit > 2*r.last().length && every(r.frames[:enough], func(f frame) bool {
		total += min(f.clock, limit)
		return near(f.simulated, total, r.dt()+slack+0.05*total)
	})
}

func (r *record) isOffByAThousand() bool {
	return near(r.speed(), 1000, 100) || near(r.speed(), 0.001, 0.0001)
}

func (r *record) hasOneStepLength() bool {
	shortest, longest := r.stepLengths()
	return longest > 0 && near(shortest, longest, stepTolerance*longest)
}

func (r *record) keepsPaceByItsOwnStep() bool {
	_, length := r.stepLengths()
	return r.hasOneStepLength() && r.inPaceWithin(length)
}

// isAFrameBehind looks for a loop that would be in pace if the clock were the last frame's.
func (r *record) isAFrameBehind() bool {
	return every(r.frames, func(f frame) bool {
		return f.behind() >= f.length-slack && f.behind() <= f.length+r.dt()+slack
	})
}

// stepsByFrameLength looks for the right number of steps, each as long as its frame.
func (r *record) stepsByFrameLength() bool {
	steps := 0
	lengthsMatch := every(r.frames, func(f frame) bool {
		steps += len(f.steps)
		return every(f.steps, func(s step) bool { return near(s.dt, f.length, slack) })
	})
	return lengthsMatch && near(float64(steps), r.last().clock/r.dt(), 2)
}
