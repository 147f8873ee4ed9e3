// Package cli is the commands and their flags.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"fixstep/internal/content"
	"fixstep/internal/keys"
	"fixstep/internal/textfile"
	"fixstep/internal/words"
)

// version is set by the release script.
var version string

// app is what every command needs.
type app struct {
	keys    keys.Map
	library *content.Library
}

// Main runs the command line, and returns the exit status.
func Main(keymap keys.Map) int {
	log.SetOutput(io.Discard) // the physics engine logs, which would corrupt the screen
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	// Commands tidy up and return when told to stop, but one may be stuck on a pipe.
	context.AfterFunc(ctx, func() { time.AfterFunc(5*time.Second, func() { os.Exit(1) }) })
	library, err := content.BuiltIn()
	if err != nil {
		return report(os.Stderr, err)
	}
	return execute(ctx, (&app{keymap, library}).rootCommand(), os.Args[1:], os.Stdout, os.Stderr)
}

func execute(ctx context.Context, command *cobra.Command, arguments []string, stdout, stderr io.Writer) int {
	command.SilenceErrors, command.SilenceUsage = true, true
	command.SetArgs(append([]string{}, arguments...)) // given nil, cobra would read this process's own
	command.SetOut(stdout)
	command.SetErr(stderr)
	command.SetFlagErrorFunc(flagError)
	command.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName { return pflag.NormalizedName(words.Key(name)) })
	return report(stderr, command.ExecuteContext(ctx))
}

// usageError is a bad flag or value.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// badFlag blames an error on a flag, unless it already names its place in a file.
func badFlag(name string, err error) error {
	if mistake, inFile := errors.AsType[*textfile.Error](err); err == nil || inFile && mistake.Line > 0 {
		return err
	}
	return usageError{fmt.Errorf("--%s: %w", name, err)}
}

func usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

func report(stderr io.Writer, err error) (status int) {
	if err == nil {
		return 0
	}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		say(stderr, line)
	}
	_, badUsage := errors.AsType[usageError](err)
	if _, badFile := errors.AsType[*textfile.Error](err); badUsage || badFile {
		return 2
	}
	return 1
}

// say writes a message. If stderr fails, there is nowhere left to say so.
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
	hint := strings.Replace(words.Hint(unknown.GetSpecifiedName(), names), `"`, `"--`, 1)
	return usageError{fmt.Errorf("%w%s; `%s --help` lists the flags", err, hint, command.CommandPath())}
}

// arguments makes a wrong number of arguments a usage error that shows the right form.
func arguments(low, high int) cobra.PositionalArgs {
	return func(command *cobra.Command, given []string) error {
		switch {
		case len(given) < low:
			return usageError{fmt.Errorf("something is missing; allowed: fixstep %s", command.Use)}
		case len(given) > high && command.HasSubCommands():
			var names []string
			for _, sub := range command.Commands() {
				if sub.IsAvailableCommand() {
					names = append(names, sub.Name())
				}
			}
			return usageError{words.Unknown("command", given[0], names)}
		case len(given) > high:
			return usageError{fmt.Errorf("found the extra word %s; allowed: fixstep %s", words.Quote(given[high]), command.Use)}
		}
		return nil
	}
}

const summary = "See how a game loop works: physics at one rate, the display at another"

const examples = `  fixstep                                   three balls, two rates; ? lists the keys
  fixstep --physics 55 --display 60         choose the rates
  fixstep --scene pegs --lane loop=fixed --lane loop=variable
  fixstep lesson                            fourteen lessons, a mystery and a blind test
  fixstep trace --preset 59-60 --summary    the numbers, as CSV
  fixstep export slide.png --scene bounce   a picture for a slide
  fixstep serve --listen 0.0.0.0:2222       a class joins over SSH`

// usageTemplate leads with examples.
const usageTemplate = `{{if .HasExample}}Examples:
{{.Example}}

{{end}}Usage:
  {{.UseLine}}{{if .HasAvailableSubCommands}}

Commands:{{range .Commands}}{{if .IsAvailableCommand}}
  {{rpad .Name .NamePadding}} {{.Short}}{{end}}{{end}}{{end}}

Flags:
{{.LocalFlags.FlagUsagesWrapped 100 | trimTrailingWhitespaces}}
`

func (a *app) rootCommand() *cobra.Command {
	root := a.visualizerCommand()
	root.Short, root.Example, root.Version = summary, examples, buildName()
	root.SetUsageTemplate(usageTemplate)
	root.SetVersionTemplate("fixstep {{.Version}}\n")
	root.AddCommand(a.traceCommand(nil), a.exportCommand(), a.lessonCommand(), a.gameCommand(true), a.gameCommand(false), a.serveCommand(),
		a.checkCommand(), a.listCommand(), a.printCommand(), a.doctorCommand(), a.manCommand(), completionCommand())
	return root
}

func buildName() string {
	name := version
	if info, known := debug.ReadBuildInfo(); known && name == "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s)", strings.Trim(name, "()"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
