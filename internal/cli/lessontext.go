package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"fixstep/internal/files/content"
)

// printLessonText is lesson --text. names has the lesson's name or file, if one was given.
func (a *app) printLessonText(command *cobra.Command, names []string, answers content.Answers) error {
	if len(names) == 0 {
		return badFlag("text", errors.New("it needs a lesson's name or file; `fixstep lesson --list` names them"))
	}
	if command.Flags().Changed("page") {
		return badFlag("page", errors.New("--text prints every page; leave one of the two out"))
	}
	lesson, err := a.library.Lesson(names[0])
	if err != nil {
		return usage(err)
	}
	text, err := a.library.Handout(lesson, answers)
	if err != nil {
		return err
	}
	_, err = io.WriteString(command.OutOrStdout(), text)
	return err
}
