package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"fixstep/internal/cells"
	"fixstep/internal/files/text"
	"fixstep/internal/practice/exercise"
	"fixstep/internal/practice/judge"
)

func judgeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:                   "judge [--exercise N] [--seed N] [--results FILE] -- COMMAND...",
		Short:                 "Check your own game loop, and say what is wrong with it",
		DisableFlagsInUseLine: true,
		Example: "  fixstep judge --exercise 4 -- python3 loop.py\n" +
			"  fixstep judge --exercise 5-6 --results results.json -- ./loop",
	}
	var options judge.Options
	var exercises, resultsPath string
	flags := command.Flags()
	flags.StringVar(&exercises, "exercise", strconv.Itoa(judge.LastExercise),
		"Run the checks up to exercise `N`, from 1 to 6. With a range, such as 5-6, only its checks earn points.")
	flags.Uint64Var(&options.Seed, "seed", 1, "Choose other uneven frames, by a whole number `N`.")
	flags.StringVar(&resultsPath, "results", "", "Also write Gradescope's JSON to `FILE`.")
	flags.SetInterspersed(false) // so that the -- may be left out, and the program keeps its own flags
	command.RunE = func(_ *cobra.Command, given []string) error {
		if err := checkJudgedCommand(command, given); err != nil {
			return err
		}
		marked, err := judge.ParseRange(exercises)
		if err != nil {
			return badFlag("exercise", err)
		}
		if flags.Changed("results") && resultsPath == "" {
			return badFlag("results", errors.New("found nothing; allowed: a file's name"))
		}
		options.Command = given
		options.Exercise = marked.Last
		return runJudge(command, options, marked, resultsPath)
	}
	return command
}

// checkJudgedCommand refuses a flag of ours that comes after the command, where it would silently do nothing.
func checkJudgedCommand(command *cobra.Command, given []string) error {
	if len(given) == 0 {
		return usageError{fmt.Errorf("the command to %[1]s is missing, as in: fixstep %[1]s -- python3 loop.py",
			command.Name())}
	}
	if command.ArgsLenAtDash() == 0 {
		return nil
	}
	for _, word := range given {
		flag, _, _ := strings.Cut(word, "=")
		name, isFlag := strings.CutPrefix(flag, "--")
		if isFlag && command.Flags().Lookup(name) != nil {
			return usageError{fmt.Errorf("found %s after the command; put it first, or put -- before the command "+
				"if the flag is your program's", flag)}
		}
	}
	return nil
}

func runJudge(command *cobra.Command, options judge.Options, marked judge.Range, resultsPath string) error {
	printer := judgePrinter{out: command.OutOrStdout(), progress: terminalOrNil(command.ErrOrStderr())}
	options.OnTrial = printer.showProgress
	options.OnResult = printer.printResult
	results, err := judge.Run(command.Context(), options)
	printer.clearProgress()
	runErr := stopped(command.Context(), err)

	var writeErr error
	if resultsPath != "" {
		writeErr = text.WriteFile(resultsPath, func(w io.Writer) error {
			return judge.WriteGradescope(w, marked, results, runErr)
		})
	}
	if _, cannotStart := errors.AsType[judge.StartError](runErr); cannotStart {
		return errors.Join(usageError{runErr}, writeErr)
	}
	if runErr != nil {
		return errors.Join(runErr, writeErr)
	}
	allPassed := printer.printSummary(marked, results)
	if err := errors.Join(printer.err, writeErr); err != nil || allPassed {
		return err
	}
	return errCheckFailed
}

func terminalOrNil(w io.Writer) io.Writer {
	if file, isFile := w.(*os.File); isFile && term.IsTerminal(int(file.Fd())) {
		return w
	}
	return nil
}

// judgePrinter prints results. On a terminal it also keeps a line of progress, with no escape sequences.
type judgePrinter struct {
	out, progress io.Writer
	progressWidth int
	err           error // the first from writing to out
}

func (p *judgePrinter) showProgress(check, trial string) {
	if p.progress != nil {
		p.clearProgress()
		p.progressWidth, _ = fmt.Fprintf(p.progress, "...   %-8s  with %s", check, trial)
	}
}

func (p *judgePrinter) clearProgress() {
	if p.progressWidth > 0 {
		_, _ = fmt.Fprintf(p.progress, "\r%*s\r", p.progressWidth, "")
		p.progressWidth = 0
	}
}

func (p *judgePrinter) printResult(result judge.Result) {
	p.clearProgress()
	if result.Outcome == judge.Skip {
		p.printLine(fmt.Sprintf("%s  %-8s  %s", result.Outcome, result.Check, result.Evidence))
		return
	}
	p.printLine(fmt.Sprintf("%s  %s", result.Outcome, result.Check))
	for _, line := range result.Details() {
		p.printDetail(line)
	}
}

// printDetail fits our own sentences to 80 columns. It leaves the program's lines as they are.
func (p *judgePrinter) printDetail(text string) {
	const indent = "      "
	lines := []string{text}
	if !strings.HasPrefix(text, judge.OutputPrefix) {
		lines = cells.Wrap(text, 79-len(indent))
	}
	for _, line := range lines {
		p.printLine(indent + line)
	}
}

func (p *judgePrinter) printSummary(marked judge.Range, results []judge.Result) (allPassed bool) {
	heading := fmt.Sprintf("Exercise %d, %s", marked.Last, exercise.All[marked.Last-1].Title)
	if marked.First > 1 {
		p.printLine("Counted: " + strings.Join(marked.Checks(), ", ") + ".")
		if marked.First < marked.Last {
			heading = fmt.Sprintf("Exercises %d to %d", marked.First, marked.Last)
		}
	}
	points, most := marked.Points(results), len(marked.Checks())
	p.printLine(fmt.Sprintf("%s: %d of %d checks passed.", heading, points, most))
	return points == most
}

func (p *judgePrinter) printLine(line string) {
	if p.err == nil {
		_, p.err = fmt.Fprintln(p.out, line)
	}
}
