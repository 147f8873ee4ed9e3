package cli

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fixstep/internal/cli/export"
	"fixstep/internal/sim/lab"
)

// formatFlags are the flags that say what a trace prints.
type formatFlags struct {
	summary, table bool
	columns        []string
}

// traceFormat is formatFlags with the columns looked up. Its zero value prints nothing.
type traceFormat struct {
	frameColumns []export.Column
	writeSummary func(io.Writer, []lab.Summary) error
}

func (a *app) addFormatFlags(command *cobra.Command) *formatFlags {
	f, flags := &formatFlags{}, command.Flags()
	flags.BoolVar(&f.summary, "summary", false, "print a row of figures for each lane instead")
	flags.BoolVar(&f.table, "table", false, "with --summary: a table to read, in place of CSV")
	flags.StringArrayVar(&f.columns, "columns", nil, "print only the columns `A,B,...`, in that order")
	a.completeWith(command, "columns", f.completeColumns)
	return f
}

func (f *formatFlags) parse() (traceFormat, error) {
	switch {
	case f.summary:
		return f.parseSummary()
	case f.table:
		return traceFormat{}, badFlag("table", errors.New("only the summary makes a table; add --summary"))
	case f.columns == nil:
		return traceFormat{frameColumns: export.Columns}, nil
	}
	columns, err := export.ChooseColumns(strings.Join(f.columns, ","))
	if err != nil {
		return traceFormat{}, badFlag("columns", err)
	}
	return traceFormat{frameColumns: columns}, nil
}

func (f *formatFlags) parseSummary() (format traceFormat, err error) {
	columns, chosen := export.SummaryColumns, f.columns != nil
	if chosen {
		columns, err = export.ChooseSummaryColumns(strings.Join(f.columns, ","))
		if err != nil {
			return format, badFlag("columns", err)
		}
	}
	format.writeSummary = func(w io.Writer, summaries []lab.Summary) error {
		if f.table {
			return export.SummaryTable(w, summaries, columns, chosen)
		}
		return export.Summary(w, summaries, columns)
	}
	return format, nil
}

// completeColumns offers what has been typed up to its last comma, with each column that is not yet in it.
func (f *formatFlags) completeColumns(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	names := export.Names(export.Columns)
	if f.summary {
		names = export.Names(export.SummaryColumns)
	}
	earlier := typed[:strings.LastIndex(typed, ",")+1]
	var offers []string
	for _, name := range names {
		if !slices.Contains(strings.Split(earlier, ","), name) {
			offers = append(offers, earlier+name)
		}
	}
	return offers, valuesOnly | cobra.ShellCompDirectiveNoSpace
}
