package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"fixstep/internal/content"
	"fixstep/internal/host"
	"fixstep/internal/setup"
	"fixstep/internal/term"
	"fixstep/ui"
)

func (a *app) visualizerCommand() *cobra.Command {
	command := &cobra.Command{Use: "fixstep", Args: arguments(0, 0)}
	flags := a.addRunFlags(command).addTimeFlags()
	command.RunE = func(*cobra.Command, []string) error { return a.visualize(flags, host.Opening{}) }
	return command
}

// forActivity picks the settings that an activity, which sets up its own runs, leaves to the user.
func forActivity(setting *setup.Setting) bool {
	return setting.Scope == setup.Viewer || setting.Name == setup.SeedName
}

func (a *app) lessonCommand() *cobra.Command {
	command := &cobra.Command{
		Use:       "lesson [NAME|FILE]",
		Short:     "Take a lesson, or choose from the menu of them",
		Args:      arguments(0, 1),
		ValidArgs: a.names("lessons"),
		Example: "  fixstep lesson\n" +
			"  fixstep lesson accumulator --page 3\n" +
			"  fixstep lesson alpha --text --no-answers > worksheet.txt\n" +
			"  fixstep print lesson alpha > mine.toml && fixstep lesson mine.toml",
	}
	list := command.Flags().Bool("list", false, "print the lessons' names, one a line")
	page := command.Flags().Int("page", 1, "start on this `PAGE`")
	text := command.Flags().Bool("text", false, "print the whole lesson as text, for a screen reader or a handout")
	noAnswers := command.Flags().Bool("no-answers", false, "with --text, leave the answers out, for a worksheet")
	flags := a.addSettings(command, forActivity)
	command.RunE = func(_ *cobra.Command, given []string) error {
		if *list {
			_, err := fmt.Fprintln(command.OutOrStdout(), strings.Join(a.names("lessons"), "\n"))
			return err
		}
		if *text {
			return a.printLessonText(command, given, content.Answers(!*noAnswers))
		}
		if *noAnswers {
			return badFlag("text", errors.New("it is missing; --no-answers needs it"))
		}
		if len(given) == 0 {
			return a.visualize(flags, host.Opening{Menu: true})
		}
		opening, err := a.lessonPage(given[0], *page)
		if err != nil {
			return err
		}
		return a.visualize(flags, opening)
	}
	return command
}

func (a *app) lessonPage(name string, page int) (host.Opening, error) {
	lesson, err := a.library.Lesson(name)
	if err != nil {
		return host.Opening{}, usage(err)
	}
	if page < 1 || page > len(lesson.Pages) {
		return host.Opening{}, badFlag("page", fmt.Errorf("found %d; allowed: 1 to %d", page, len(lesson.Pages)))
	}
	return host.Opening{Lesson: lesson, Page: page - 1}, nil
}

func (a *app) mysteryCommand() *cobra.Command {
	const short = "Diagnose and cure a hidden fault; --seed picks which"
	return a.gameCommand("mystery", short, host.Opening{Mystery: true})
}

func (a *app) blindCommand() *cobra.Command {
	const short = "Find the rate at which you can no longer see interpolation"
	return a.gameCommand("blind", short, host.Opening{Blind: true})
}

func (a *app) gameCommand(name, short string, opening host.Opening) *cobra.Command {
	command := &cobra.Command{Use: name, Short: short, Args: arguments(0, 0)}
	flags := a.addSettings(command, forActivity)
	command.RunE = func(*cobra.Command, []string) error { return a.visualize(flags, opening) }
	return command
}

var errNoTerminal = errors.New("the visualizer needs a terminal; without one, " +
	"`fixstep trace` prints the same run as CSV, and `fixstep export` draws it")

func (a *app) visualize(flags *runFlags, opening host.Opening) error {
	config, err := a.config(flags)
	if err != nil {
		return err
	}
	if !term.Present() {
		return errNoTerminal
	}
	verdict, err := term.Detect(os.Getenv, false)
	if err != nil {
		return err
	}
	if err := flags.startRecording(&config); err != nil {
		return err
	}
	config.Opening = opening
	config.Files = localFiles{library: a.library}
	config.GameSeed = gameSeed(&config.Setup)
	session, err := ui.New(config)
	if err != nil {
		return err
	}

	ctx, stderr := flags.command.Context(), flags.command.ErrOrStderr()
	err = term.Show(ctx, session, verdict.Mode, make(chan struct{}, 1))
	say(stderr, config.Notices...) // again, since the screen that showed them is gone
	say(stderr, session.Run().Divergence())
	return errors.Join(stopped(ctx, err), session.Close())
}

// gameSeed follows --seed if it was given. Otherwise every game would start the same.
func gameSeed(plan *setup.Setup) uint64 {
	if plan.User.Has(setup.SeedName) {
		return uint64(plan.User.Settings().Seed)
	}
	return rand.Uint64()
}
