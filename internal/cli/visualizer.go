package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fixstep/internal/cells"
	"fixstep/internal/content"
	"fixstep/internal/export"
	"fixstep/internal/host"
	"fixstep/internal/lab"
	"fixstep/internal/term"
	"fixstep/ui"
)

func (a *app) visualizerCommand() *cobra.Command {
	command := &cobra.Command{Use: "fixstep", Args: arguments(0, 0)}
	flags := a.addRunFlags(command).addTimeFlags()
	command.RunE = func(*cobra.Command, []string) error { return a.visualize(flags, host.Opening{}) }
	return command
}

func forViewer(setting *lab.Setting) bool {
	return setting.Scope == lab.Viewer || setting.Name == lab.SeedName
}

func (a *app) lessonCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "lesson [NAME|FILE]", Short: "Take a lesson, or choose from the menu of them", Args: arguments(0, 1), ValidArgs: a.names("lessons"),
		Example: "  fixstep lesson\n  fixstep lesson accumulator --page 3\n  fixstep print lesson alpha > mine.toml && fixstep lesson mine.toml",
	}
	list := command.Flags().Bool("list", false, "print the lessons' names, one a line")
	page := command.Flags().Int("page", 1, "start on this `PAGE`")
	flags := a.addSettings(command, forViewer)
	command.RunE = func(_ *cobra.Command, given []string) error {
		if *list {
			_, err := fmt.Fprintln(command.OutOrStdout(), strings.Join(a.names("lessons"), "\n"))
			return err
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

func (a *app) gameCommand(mystery bool) *cobra.Command {
	command := &cobra.Command{Use: "blind", Short: "Find the rate at which you can no longer see interpolation", Args: arguments(0, 0)}
	if mystery {
		command.Use, command.Short = "mystery", "Diagnose and cure a hidden fault; --seed picks which"
	}
	flags := a.addSettings(command, forViewer)
	command.RunE = func(*cobra.Command, []string) error {
		return a.visualize(flags, host.Opening{Mystery: mystery, Blind: !mystery})
	}
	return command
}

var errNoTerminal = errors.New("the visualizer needs a terminal; without one, `fixstep trace` prints the same run as CSV, and `fixstep export` draws it")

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
	config.Opening, config.Files, config.Dice = opening, localFiles{}, dice(config.Setup)
	session, err := ui.New(config)
	if err != nil {
		return err
	}
	err = term.Show(flags.command.Context(), session, verdict.Mode, make(chan struct{}, 1))
	say(flags.command.ErrOrStderr(), append(config.Notices, session.Run().Divergence())...) // the screen that showed them is gone
	return errors.Join(stopped(flags.command.Context(), err), session.Close())
}

// dice follows --seed if it was given. Otherwise every game would start the same.
func dice(setup lab.Setup) uint64 {
	if setup.User.Has(lab.SeedName) {
		return uint64(setup.User.Settings().Seed)
	}
	return rand.Uint64()
}

// stopped words an error that a signal caused.
func stopped(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("stopped: %w", context.Cause(ctx))
	}
	return err
}

// localFiles makes the menu's files in the current folder.
type localFiles struct{}

func freeName(extension string) string {
	stem := "fixstep-" + time.Now().Format("20060102-150405")
	name := stem + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func (localFiles) SaveScreen(screen *cells.Grid, extension string) (string, error) {
	name := freeName(extension)
	format, err := export.FormatOf(name)
	if err != nil {
		return "", err
	}
	return name, export.WriteFile(name, func(w io.Writer) error { return format.Still(w, screen) })
}

func (localFiles) Record(setup *lab.Setup) (host.Recording, error) {
	recorder, err := content.CreateRecording(freeName(".rec"), setup)
	if err != nil {
		return nil, err
	}
	return recorder, recorder.Err()
}
