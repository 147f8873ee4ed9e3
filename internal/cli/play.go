package cli

import (
	"errors"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"fixstep/internal/practice/judge"
	"fixstep/internal/practice/play"
	"fixstep/internal/practice/program"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/ui"
)

// playScene has a constant speed to measure by, and a floor to jump from.
const playScene = "runner"

// playSettings are those that both lanes meet alike. The loop's own are the student's to write.
var playSettings = []setup.Name{
	setup.SceneName, setup.PhysicsName, setup.DisplayName, "step-cost", "draw-cost", "noise", "uptime",
	setup.FrameTimesName, "frame-unit", "swap-chain", "press-every",
}

func forPlay(setting *setup.Setting) bool {
	return forActivity(setting) || slices.Contains(playSettings, setting.Name)
}

// playLanes both name a loop, so that each has a world of its own whatever is set later.
var playLanes = []setup.Values{
	{setup.Must(setup.LabelName, "your loop"), setup.Must(setup.LoopName, "fixed")},
	{
		setup.Must(setup.LabelName, "a right loop"), setup.Must(setup.LoopName, "fixed"),
		setup.Must(setup.SmoothingName, "interpolate"),
	},
}

func (a *app) playCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "play [flags] -- COMMAND...",
		Short: "Play your own loop beside a right one, with its checks",
		Example: "  fixstep exercise python\n" +
			"  fixstep play --exercise 1 -- python3 loop.py\n" +
			"  fixstep play --display 144 -- ./loop",
	}
	exercises := command.Flags().String("exercise", strconv.Itoa(judge.LastExercise),
		"the exercise `N` to show and check, from 1 to 6")
	command.Flags().SetInterspersed(false) // so that the -- may be left out, and the program keeps its own flags
	flags := a.addSettings(command, forPlay)
	command.Flags().BoolVar(&flags.paused, "paused", false, "start paused")
	command.SetFlagErrorFunc(playFlagError)
	addHelpAll(command)
	command.RunE = func(_ *cobra.Command, given []string) error {
		if err := checkJudgedCommand(command, given); err != nil {
			return err
		}
		// Play gives no points. It takes a range so that homework can be tried as it was set.
		chosen, err := judge.ParseRange(*exercises)
		if err != nil {
			return badFlag("exercise", err)
		}
		return a.play(flags, play.Options{Command: given, Exercise: chosen.Last})
	}
	return command
}

func playFlagError(command *cobra.Command, err error) error {
	if unknown, isUnknown := errors.AsType[*pflag.NotExistError](err); isUnknown {
		if name := unknown.GetSpecifiedName(); name == "record" || name == "replay" {
			return usage(host.ErrNotRecordable)
		}
	}
	return flagError(command, err)
}

var errPlayNeedsTerminal = errors.New("play needs a terminal; without one, `fixstep judge` runs the same checks")

func (a *app) play(flags *runFlags, options play.Options) error {
	config, err := a.playConfig(flags)
	if err != nil {
		return err
	}
	if !term.Present() {
		return errPlayNeedsTerminal
	}
	verdict, err := term.Detect(os.Getenv, false)
	if err != nil {
		return err
	}
	program.KeepEnvironment()
	wake := make(chan struct{}, 1)
	options.Wake = func() { term.Nudge(wake) }
	options.Seed = uint64(config.Setup.Shared().Settings().Seed)
	exercise, err := play.Start(options)
	if err != nil {
		return usage(err)
	}
	defer exercise.Close()

	config.Exercise = exercise
	session, err := ui.New(config)
	if err != nil {
		return err
	}
	ctx := flags.command.Context()
	err = term.Show(ctx, session, verdict.Mode, wake)
	return errors.Join(stopped(ctx, err), session.Close())
}

func (a *app) playConfig(flags *runFlags) (host.Config, error) {
	config, err := a.config(flags)
	if err != nil {
		return config, err
	}
	config.Files = localFiles{library: a.library}
	config.Lanes = playLanes
	config.Setup.Lanes = playLanes
	if !flags.given(string(setup.SceneName)) {
		config.Setup.Scene, err = a.library.Scene(playScene)
	}
	return config, err
}
