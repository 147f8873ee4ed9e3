package lanes

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
)

const (
	trailTime  = 700 * time.Millisecond
	fewestDots = 6
	mostDots   = 100
)

// paintTrail does not fade: even dots show their spacing best, and each step of a fade is cells to send again.
func (p *painter) paintTrail() {
	radius := p.scene.Bodies[p.scene.Watch].Reach() * p.box.Scale / 6.5
	frames := trailFrames(p.lane.Past)
	for i, frame := range frames[:len(frames)-1] {
		if frame.Drawn.Position == frames[i+1].Drawn.Position {
			continue // a newer dot lies on this one
		}
		places, count := p.places(frame.Drawn.Position)
		for _, place := range places[:count] {
			p.canvas.Disc(place, radius, cells.Brush{Ink: p.ink, Opacity: 0.8})
		}
	}
}

// trailFrames returns the recent frames since the watched body last jumped, ending with the latest.
func trailFrames(past []*lab.Frame) []*lab.Frame {
	last := len(past) - 1
	first := last
	for first > 0 && last-first < mostDots && !past[first].Jumped {
		tooOld := past[last].At-past[first-1].At > trailTime
		if tooOld && last-first >= fewestDots {
			break
		}
		first--
	}
	return past[first:]
}
