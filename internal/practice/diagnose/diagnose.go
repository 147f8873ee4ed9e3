// Package diagnose names the fault in a game's loop from a log of where it drew one object.
//
// Each frame shows some instant of the game's world. Things move smoothly, so if we guess those instants rightly, the
// positions lie on a smooth curve. Each suspect is one such guess, and has a file with its evidence and its cure.
// Start reading at noblend.go.
package diagnose

import (
	"fmt"
	"math"

	"fixstep/internal/files/capture"
)

// Verdict names what a game does. Scripts read these.
type Verdict string

// The verdicts.
const (
	Smooth           Verdict = "smooth"
	Hitches          Verdict = "hitches"
	NoBlend          Verdict = "no-blend"
	AlphaInverted    Verdict = "alpha-inverted"
	PreviousPerFrame Verdict = "previous-per-frame"
	StepPerFrame     Verdict = "step-per-frame"
	DeltaRounded     Verdict = "delta-rounded"
	WholePixels      Verdict = "whole-pixels"
	TimeDropped      Verdict = "time-dropped"
	NoisyDelta       Verdict = "noisy-delta"
	Camera           Verdict = "camera"
	Unknown          Verdict = "unknown"
)

// Finding is a diagnosis. A figure that is not known is NaN.
type Finding struct {
	Verdict  Verdict
	Summary  string // a few words, for a picture
	Does     string // what the game does, or why that cannot be told
	Evidence []string
	Advice   string // the cure in words, or what to log instead
	Cure     string // as code
	Lesson   string // its name

	PhysicsHz, FrameHz float64
	Judder             float64 // in seconds, over the frames of ordinary length

	instants []float64 // that the frames showed, if they are known
}

func newFinding(verdict Verdict, summary, does string) *Finding {
	unknown := math.NaN()
	return &Finding{Verdict: verdict, Summary: summary, Does: does, PhysicsHz: unknown, FrameHz: unknown,
		Judder: unknown}
}

func (f *Finding) note(format string, values ...any) *Finding {
	f.Evidence = append(f.Evidence, fmt.Sprintf(format, values...))
	return f
}

// Diagnose would rather say Unknown than guess, since a wrong name is worse than none.
func Diagnose(log *capture.Log) *Finding {
	if refusal := refuse(log); refusal != nil {
		return refusal
	}
	m := newMotion(log, worldPositions(log))
	finding := blameCamera(log, m)
	if finding == nil {
		finding = m.examine()
	}
	finding.FrameHz = rateOnTime(lengthsOf(m.moves))
	if finding.instants != nil {
		finding.Judder = m.judder(finding.instants)
	}
	m.addTickRate(finding)
	return finding
}

// guessers each return their best guess at the instants, or nil if they have none worth the name.
var guessers = []func(*motion) *guess{guessNoBlend, guessAlphaInverted, guessPreviousPerFrame, guessDeltaRounded}

// suspects are asked in order, once no such guess has won. Each may rely on those before it having said nil.
var suspects = []func(*motion, *inquiry) *Finding{
	blameStepPerFrame, blameDroppedTime, blameWholePixels, blameRoundedDeltaColumn, blameNoise, acquit,
}

// inquiry is what is known of a motion that is in no whole steps.
type inquiry struct {
	best      *guess // that it follows the clock, or that all frames move it alike
	crossings []crossing
	cleanly   float64 // the share of the motion that the guess explains
}

func (m *motion) examine() *Finding {
	const fewestWindows = 30
	if len(m.windows) < fewestWindows {
		return tooLittleMotion(m)
	}
	best := m.clock
	if m.lockstep.cost < best.cost {
		best = m.lockstep
	}
	if rival := m.bestRival(best); rival != nil {
		return rival.accuse(rival)
	}
	q := &inquiry{best: best, crossings: m.crossings(best.instants), cleanly: m.shareExplainedBy(best)}
	for _, suspect := range suspects {
		if finding := suspect(m, q); finding != nil {
			return finding
		}
	}
	return unexplained(m, q)
}

// bestRival returns the guess that beats the plain one by a clear margin, if there is one.
func (m *motion) bestRival(plain *guess) (best *guess) {
	if m.roundingExplainsAll() { // rounding looks like very quick steps
		return nil
	}
	margin := 0.5 // costs are logarithms, so its misses must be 40% smaller
	if m.isOnPixels() {
		margin = 0.25
	}
	for _, guesser := range guessers {
		rival := guesser(m)
		if rival != nil && rival.cost < plain.cost-margin && (best == nil || rival.score() < best.score()) {
			best = rival
		}
	}
	return best
}
