package capture

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"fixstep/internal/setup"
	"fixstep/internal/words"
)

const (
	mostChains       = 1000
	longestChainName = 120
)

// chainSet collects the frames' lengths under the names of their swap chains.
type chainSet map[string]*[]time.Duration

func (s chainSet) add(name []byte, length time.Duration) error {
	lengths := s[string(name)] // a look-up makes no copy of the name
	if lengths == nil {
		if len(s) == mostChains {
			return fmt.Errorf("found more than %d swap chains", mostChains)
		}
		lengths = new([]time.Duration)
		s[string(name)] = lengths
	}
	*lengths = append(*lengths, length)
	return nil
}

// longestFirst returns the chains, starting with the one that has the most frames.
func (s chainSet) longestFirst() []setup.Chain {
	var chains []setup.Chain
	for name, lengths := range s {
		shownName := words.OneLine(words.Shorten(name, longestChainName))
		chains = append(chains, setup.NewChain(shownName, *lengths))
	}
	slices.SortFunc(chains, func(a, b setup.Chain) int {
		byLength := cmp.Compare(len(b.Lengths), len(a.Lengths))
		return cmp.Or(byLength, cmp.Compare(a.Name, b.Name))
	})
	return chains
}
