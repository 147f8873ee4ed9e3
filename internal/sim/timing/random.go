package timing

import (
	"math/rand/v2"
	"time"

	"fixstep/internal/sim/setup"
)

// Stream names one use of randomness. Each has numbers of its own, so that
// using one does not shift another.
type Stream uint64

// The streams. Their numbers decide every seeded result, so new ones go at the end.
const (
	noiseStream Stream = iota
	drawStream
	stepStream
	particleStepStream
	ParticleStartStream
)

// Random returns a stream's numbers for a seed.
func Random(seed int64, stream Stream) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(seed), uint64(stream)))
}

// between returns a duration from low to high. With no choice, it uses up no random number.
func between(low, high time.Duration, random *rand.Rand) time.Duration {
	if low == high {
		return low
	}
	return low + time.Duration(random.Int64N(int64(high-low)+1))
}

func randomCost(cost setup.Cost, random *rand.Rand) time.Duration {
	return between(cost.Low, cost.High, random)
}
