package class

import (
	"maps"
	"time"

	"fixstep/internal/term/host"
)

// tally is a question and its votes. It is stored with the class.
type tally struct {
	Question host.Question `json:"question"`
	Rounds   []round       `json:"rounds"` // one for each time that it was asked afresh; never empty
}

// round holds each student's ballot, by resume code.
type round map[string]ballot

// ballot is one student's answer in one round.
type ballot struct {
	Name   string    `json:"name"`
	Time   time.Time `json:"time"`
	Chosen int       `json:"chosen"` // from 1
	Votes  int       `json:"votes"`  // how often they have chosen
	Saved  bool      `json:"saved"`  // the latest choice is in votes.csv
}

func (t *tally) latestRound() round { return t.Rounds[len(t.Rounds)-1] }

// counts returns the votes for each choice, for each round.
func (t *tally) counts() [][]int {
	counts := make([][]int, len(t.Rounds))
	for i, ballots := range t.Rounds {
		counts[i] = make([]int, len(t.Question.Choices))
		for _, ballot := range ballots {
			counts[i][ballot.Chosen-1]++
		}
	}
	return counts
}

// clone leaves out any ballot that names no choice, which only a damaged file can hold.
func (t *tally) clone() *tally {
	copied := &tally{Question: t.Question}
	for _, ballots := range t.Rounds {
		kept := round{}
		maps.Copy(kept, ballots)
		maps.DeleteFunc(kept, func(_ string, b ballot) bool {
			return b.Chosen < 1 || b.Chosen > len(t.Question.Choices)
		})
		copied.Rounds = append(copied.Rounds, kept)
	}
	if len(copied.Rounds) == 0 {
		copied.Rounds = []round{{}}
	}
	return copied
}
