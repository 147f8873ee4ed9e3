// Package cli is the commands and their flags.
package cli

import (
	"context"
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

	"fixstep/internal/files/content"
	"fixstep/internal/term/keys"
	"fixstep/internal/words"
)

// version is set by the release script.
var version string

// app is what every command needs.
type app struct {
	keys    keys.Map
	library *content.Library

	// completes is off in a server, which makes a command for each request: cobra keeps completions for good.
	completes bool
}

// Main runs the command line, and returns the exit status.
func Main(keymap keys.Map) int {
	log.SetOutput(io.Discard) // the physics engine logs, which would corrupt the screen
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()
	// Commands tidy up and return when told to stop, but one may be stuck on a pipe.
	context.AfterFunc(ctx, func() {
		time.Sleep(5 * time.Second)
		os.Exit(1)
	})
	library, err := content.BuiltIn()
	if err != nil {
		return report(os.Stderr, err)
	}
	a := &app{keys: keymap, library: library, completes: true}
	return execute(ctx, a.rootCommand(), os.Args[1:], os.Stdout, os.Stderr)
}

func stopSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

func execute(ctx context.Context, command *cobra.Command, arguments []string, stdout, stderr io.Writer) int {
	command.SilenceErrors = true
	command.SilenceUsage = true
	command.SetArgs(append([]string{}, arguments...)) // given nil, cobra would read this process's own
	command.SetOut(stdout)
	command.SetErr(stderr)
	command.SetHelpFunc(writeHelp)
	command.SetFlagErrorFunc(flagError)
	command.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(words.Key(name))
	})
	return report(stderr, command.ExecuteContext(ctx))
}

const summary = "See how a game loop works: physics at one rate, the display at another"

const examples = `  fixstep                                  three balls; ? lists the keys
  fixstep --physics 55 --display 60        choose the rates
  fixstep lesson                           the course, mysteries, a blind test
  fixstep trace --preset 59-60 --summary   the numbers, as CSV
  fixstep export slide.png --scene bounce  a picture for a slide
  fixstep serve --listen 0.0.0.0:2222      a class joins over SSH
  fixstep diagnose fixstep-log.csv         why your own game stutters
  fixstep --scene pegs --lane loop=fixed --lane loop=variable`

func (a *app) rootCommand() *cobra.Command {
	root := a.visualizerCommand()
	root.Short = summary
	root.Example = examples
	root.Version = buildName()
	root.SetVersionTemplate("fixstep {{.Version}}\n")
	root.AddCommand(
		a.traceCommand(noLimits{}), a.exportCommand(), a.lessonCommand(), a.mysteryCommand(), a.blindCommand(),
		a.serveCommand(), a.checkCommand(), a.listCommand(), a.printCommand(), a.doctorCommand(),
		rosterCommand(), a.reportCommand(),
		exerciseCommand(), a.playCommand(), judgeCommand(), a.diagnoseCommand(), a.manCommand(), completionCommand(),
	)
	return root
}

func buildName() string {
	name := version
	if info, known := debug.ReadBuildInfo(); known && name == "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s)", strings.Trim(name, "()"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
