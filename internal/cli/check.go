package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"fixstep/internal/files/content"
	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "Validate scenes, presets and lessons, and a lesson's claims",
		Args:  arguments(1, math.MaxInt),
		RunE: func(command *cobra.Command, paths []string) error {
			var mistakes []error
			for _, path := range expandPatterns(paths) {
				mistakes = append(mistakes, a.check(command, path))
			}
			return errors.Join(mistakes...)
		},
	}
}

// expandPatterns does for a name such as *.toml what the shells of Windows leave to the program.
func expandPatterns(names []string) (paths []string) {
	for _, name := range names {
		matches, _ := filepath.Glob(name) // a malformed pattern matches nothing
		if _, err := os.Stat(name); err == nil || len(matches) == 0 {
			matches = []string{name}
		}
		paths = append(paths, matches...)
	}
	return paths
}

func (a *app) check(command *cobra.Command, path string) error {
	file, err := a.openOrFindLesson(path)
	if err != nil {
		return err
	}
	var verdict string
	switch {
	case file.Lesson != nil:
		verdict, err = a.checkLesson(command, file.Lesson)
	case file.Preset != nil:
		verdict = "a preset"
		err = a.checkArrangement(command, path, file.Preset.Arrangement)
	default:
		verdict = "a scene"
		err = a.checkArrangement(command, path, content.Arrangement{Scene: file.Scene})
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(command.OutOrStdout(), "%s: ok, %s\n", words.Plain(path), verdict)
	return err
}

// openOrFindLesson opens a file or, failing that, takes the path for the name of a built-in lesson.
func (a *app) openOrFindLesson(path string) (content.File, error) {
	file, err := a.library.Open(path)
	if err == nil {
		return file, nil
	}
	if lesson, unknown := a.library.Sealed().Lesson(path); unknown == nil {
		return content.File{Lesson: lesson}, nil
	}
	return content.File{}, err
}

func (a *app) checkLesson(command *cobra.Command, lesson *content.Lesson) (verdict string, err error) {
	claims := 0
	for _, page := range lesson.Pages {
		claims += len(page.Expects)
	}
	verdict = words.Count(len(lesson.Pages), "page") + ", " + words.Count(claims, "claim") + " verified"
	mistakes, warnings := a.library.Verify(command.Context(), lesson)
	for _, warning := range warnings {
		say(command.ErrOrStderr(), warning.Error())
	}
	if len(warnings) > 0 {
		verdict += ", " + words.Count(len(warnings), "warning")
	}
	return verdict, errors.Join(mistakes...)
}

func (a *app) checkArrangement(command *cobra.Command, path string, arrangement content.Arrangement) error {
	plan, err := a.library.Setup(arrangement, nil)
	if err == nil {
		err = plan.Check()
	}
	if err != nil {
		return &text.Error{File: path, Problem: err.Error()}
	}
	for _, note := range plan.Notes() {
		say(command.ErrOrStderr(), path+": "+note)
	}
	return nil
}
