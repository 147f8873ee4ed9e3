package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// servedActivity is an ssh.ActivityCommand. It names no file, and prints no lesson's answers.
func (a *app) servedActivity(
	ctx context.Context, library *content.Library, commandLine []string, stdout, stderr io.Writer,
) (opening *host.Opening, status int) {
	sealed := &app{keys: a.keys, library: library.Sealed()}
	keep := opener(func(chosen host.Opening) error {
		opening = &chosen
		return nil
	})

	lesson := &cobra.Command{Use: "lesson [NAME]", Short: lessonSummary, Args: arguments(0, 1)}
	flags := addLessonFlags(lesson)
	lesson.Flags().Lookup("text").Usage = "print the lesson as a worksheet, without its answers"
	lesson.RunE = func(_ *cobra.Command, given []string) error {
		flags.noAnswers = flags.noAnswers || flags.text
		return sealed.runLesson(flags, given, keep)
	}

	root := &cobra.Command{Use: "fixstep"}
	root.AddCommand(lesson, gameCommand(mystery, keep), gameCommand(blindTest, keep))
	status = execute(ctx, root, commandLine, stdout, stderr)
	return opening, status
}
