package export

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fixstep/internal/words"
)

// AnyColumn is a column of the trace or of the summary.
type AnyColumn interface{ heading() string }

func (c Column) heading() string        { return c.Name }
func (c SummaryColumn) heading() string { return c.Name }

// Names returns the columns' names.
func Names[C AnyColumn](columns []C) []string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.heading()
	}
	return names
}

// ChooseColumns reads a list such as "time_s, x_m".
func ChooseColumns(list string) ([]Column, error) {
	return choose(list, Columns, Names(SummaryColumns), "is a column of the summary; add --summary")
}

// ChooseSummaryColumns reads a list such as "label, judder_pct".
func ChooseSummaryColumns(list string) ([]SummaryColumn, error) {
	return choose(list, SummaryColumns, Names(Columns), "is a column of each frame; leave out --summary")
}

// choose picks columns by name. A name that belongs to the other kind of trace gets advice in place of a guess.
func choose[C AnyColumn](list string, columns []C, otherKind []string, advice string) ([]C, error) {
	var chosen []C
	for name := range strings.SplitSeq(words.Narrow(list), ",") {
		name = strings.TrimSpace(name)
		isIt := func(known string) bool { return words.Key(known) == words.Key(name) }
		index := slices.IndexFunc(Names(columns), isIt)
		switch {
		case name == "":
			continue
		case slices.ContainsFunc(Names(chosen), isIt):
			return nil, fmt.Errorf("%s is given twice", words.Quote(name))
		case index < 0 && slices.ContainsFunc(otherKind, isIt):
			return nil, fmt.Errorf("%s %s", words.Quote(name), advice)
		case index < 0:
			return nil, words.Unknown("column", name, Names(columns))
		}
		chosen = append(chosen, columns[index])
	}
	if len(chosen) == 0 {
		return nil, errors.New("found no name; allowed: " + words.List(Names(columns)))
	}
	return chosen, nil
}
