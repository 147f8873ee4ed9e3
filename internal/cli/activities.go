package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

// opener shows an activity: on this terminal, or on a served student's.
type opener func(host.Opening) error

// forActivity picks the settings that an activity, which sets up its own runs, leaves to the user.
func forActivity(setting *setup.Setting) bool {
	return setting.Scope == setup.Viewer || setting.Name == setup.SeedName
}

const lessonSummary = "Take a lesson, or choose from the menu of them"

type lessonFlags struct {
	command               *cobra.Command
	list, text, noAnswers bool
	page                  int
}

func addLessonFlags(command *cobra.Command) *lessonFlags {
	f, flags := &lessonFlags{command: command}, command.Flags()
	flags.BoolVar(&f.list, "list", false, "print the lessons' names, one a line")
	flags.IntVar(&f.page, "page", 1, "start on this `PAGE`")
	flags.BoolVar(&f.text, "text", false, "print the whole lesson as text, for a screen reader or a handout")
	flags.BoolVar(&f.noAnswers, "no-answers", false, "with --text, leave the answers out, for a worksheet")
	return f
}

func (a *app) lessonCommand() *cobra.Command {
	command := &cobra.Command{
		Use:       "lesson [NAME|FILE]",
		Short:     lessonSummary,
		Args:      arguments(0, 1),
		ValidArgs: a.names("lessons"),
		Example: "  fixstep lesson\n" +
			"  fixstep lesson accumulator --page 3\n" +
			"  fixstep lesson alpha --text --no-answers > worksheet.txt\n" +
			"  fixstep print lesson alpha > mine.toml && fixstep lesson mine.toml",
	}
	flags := addLessonFlags(command)
	settings := a.addSettings(command, forActivity)
	show := func(opening host.Opening) error { return a.visualize(settings, opening) }
	command.RunE = func(_ *cobra.Command, given []string) error { return a.runLesson(flags, given, show) }
	return command
}

func (a *app) runLesson(flags *lessonFlags, given []string, open opener) error {
	switch {
	case flags.list:
		_, err := fmt.Fprintln(flags.command.OutOrStdout(), strings.Join(a.names("lessons"), "\n"))
		return err
	case flags.text:
		return a.printLessonText(flags.command, given, content.Answers(!flags.noAnswers))
	case flags.noAnswers:
		return badFlag("text", errors.New("it is missing; --no-answers needs it"))
	case len(given) == 0:
		return open(host.Opening{Menu: true})
	}

	lesson, err := a.library.Lesson(given[0])
	if err != nil {
		return usage(err)
	}
	if flags.page < 1 || flags.page > len(lesson.Pages) {
		return badFlag("page", fmt.Errorf("found %d; allowed: 1 to %d", flags.page, len(lesson.Pages)))
	}
	return open(host.Opening{Lesson: lesson, Page: flags.page - 1})
}

// game is a command that opens one.
type game struct {
	name, summary string
	opening       host.Opening
}

var (
	mystery   = game{"mystery", "Diagnose and cure a hidden fault", host.Opening{Mystery: true}}
	blindTest = game{"blind", "Find the rate at which you can no longer see interpolation", host.Opening{Blind: true}}
)

func gameCommand(g game, open opener) *cobra.Command {
	command := &cobra.Command{Use: g.name, Short: g.summary, Args: arguments(0, 0)}
	command.RunE = func(*cobra.Command, []string) error { return open(g.opening) }
	return command
}

func (a *app) localGameCommand(g game) *cobra.Command {
	var settings *runFlags
	command := gameCommand(g, func(opening host.Opening) error { return a.visualize(settings, opening) })
	settings = a.addSettings(command, forActivity)
	return command
}

func (a *app) mysteryCommand() *cobra.Command {
	command := a.localGameCommand(mystery)
	command.Short += "; --seed picks which"
	return command
}

func (a *app) blindCommand() *cobra.Command { return a.localGameCommand(blindTest) }
