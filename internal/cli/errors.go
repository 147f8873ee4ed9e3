package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// usageError is a bad flag or value.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// errCheckFailed ends a judgement that has already said what failed.
var errCheckFailed = errors.New("a check failed")

// usage marks an error, if there is one, as the user's to mend.
func usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

// badFlag blames an error on a flag, unless it already names its place in a file.
func badFlag(name string, err error) error {
	if mistake, inFile := errors.AsType[*text.Error](err); inFile && mistake.Line > 0 {
		return err
	}
	return usageError{fmt.Errorf("--%s: %w", name, err)}
}

// stopped words an error that a signal caused.
func stopped(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("stopped: %w", context.Cause(ctx))
	}
	return err
}

// report writes an error, if there is one, and returns the exit status that goes with it.
func report(stderr io.Writer, err error) (status int) {
	if err == nil {
		return 0
	}
	if errors.Is(err, errCheckFailed) {
		return 3
	}
	say(stderr, strings.Split(err.Error(), "\n")...)
	_, badUsage := errors.AsType[usageError](err)
	_, badFile := errors.AsType[*text.Error](err)
	if badUsage || badFile {
		return 2
	}
	return 1
}

// say writes messages. If stderr fails, there is nowhere left to say so.
func say(stderr io.Writer, messages ...string) {
	for _, message := range messages {
		if message != "" {
			_, _ = fmt.Fprintln(stderr, "fixstep:", words.Plain(message))
		}
	}
}

func flagError(command *cobra.Command, err error) error {
	unknown, isUnknown := errors.AsType[*pflag.NotExistError](err)
	if !isUnknown {
		return usageError{err}
	}
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	hint := words.Hint(unknown.GetSpecifiedName(), names)
	hint = strings.Replace(hint, `"`, `"--`, 1)
	return usageError{fmt.Errorf("%w%s; `%s --help` lists the flags", err, hint, command.CommandPath())}
}

// arguments makes a wrong number of arguments a usage error that shows the right form.
func arguments(low, high int) cobra.PositionalArgs {
	return func(command *cobra.Command, given []string) error {
		switch {
		case len(given) < low:
			return usageError{fmt.Errorf("something is missing; allowed: fixstep %s", command.Use)}
		case len(given) > high && command.HasSubCommands():
			return usageError{words.Unknown("command", given[0], subcommandNames(command))}
		case len(given) > high:
			extra := words.Quote(given[high])
			return usageError{fmt.Errorf("found the extra word %s; allowed: fixstep %s", extra, command.Use)}
		}
		return nil
	}
}

func subcommandNames(command *cobra.Command) (names []string) {
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	return names
}
