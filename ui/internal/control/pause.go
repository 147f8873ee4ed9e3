package control

import "time"

// Paused reports whether time stands still.
func (p *Player) Paused() bool { return p.paused }

// SetPaused pauses a run that has just been loaded, or lets a run go on.
func (p *Player) SetPaused(paused bool) { p.paused = paused }

// TogglePause pauses at the picture that is on screen, or runs on.
func (p *Player) TogglePause() {
	p.paused = !p.paused
	p.stepping = false
	if p.paused {
		p.playhead = max(min(p.playhead, p.run.Next()-1), p.shown)
	}
}

// Stepping reports whether a frame that was asked for while paused has yet to finish.
func (p *Player) Stepping() bool { return p.stepping }

// StepTo pauses, and has the next Advance play on to an instant.
func (p *Player) StepTo(instant time.Duration) {
	p.paused = true
	p.stepping = true
	p.stepsToPicture = false
	p.playhead = instant
}

func (p *Player) finishStep(more func() bool) (finished bool) {
	target := p.playhead
	if !p.playTo(target, more) {
		return false
	}
	// A frame that misses its refresh starts some time before it appears.
	if p.stepsToPicture && p.run.FrameAt(target) < target && !p.run.Done() {
		p.playhead = p.run.FrameAfter(target)
		return p.finishStep(more)
	}
	p.stepping = false
	p.shown = target
	p.version++
	return true
}

// CatchUp finishes the last step if it is short. Keys can come faster than the driver's turns.
func (p *Player) CatchUp() {
	if !p.stepping {
		return
	}
	stepsLeft := 64 // enough for an ordinary frame, too few to keep a key waiting
	p.finishStep(func() bool {
		stepsLeft--
		return stepsLeft > 0
	})
}

// StepOn pauses, and moves one frame on.
func (p *Player) StepOn() {
	p.CatchUp()
	if !p.stepping {
		present := max(p.shown, min(p.playhead, p.run.Now()))
		p.StepTo(p.run.FrameAfter(present))
		p.stepsToPicture = true
	}
}

// StepBack pauses, and shows the frame before, if that is still stored. The world is never rewound.
func (p *Player) StepBack() (stored bool) {
	p.paused = true
	p.CatchUp()
	before, stored := p.run.FrameBefore(p.run.FrameAt(p.shown))
	if stored {
		p.playhead = before
		p.shown = before
		p.stepping = false
	}
	return stored
}
