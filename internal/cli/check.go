package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"fixstep/internal/content"
	"fixstep/internal/textfile"
	"fixstep/internal/words"
	"fixstep/ui"
)

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use: "check FILE...", Short: "Validate scenes, presets and lessons, and every number that a lesson claims", Args: arguments(1, math.MaxInt),
		RunE: func(command *cobra.Command, given []string) error {
			var mistakes []error
			for _, path := range given {
				verdict, err := a.check(command, path)
				if err == nil {
					_, err = fmt.Fprintf(command.OutOrStdout(), "%s: ok, %s\n", words.Plain(path), verdict)
				}
				mistakes = append(mistakes, err)
			}
			return errors.Join(mistakes...)
		},
	}
}

func (a *app) check(command *cobra.Command, path string) (verdict string, err error) {
	file, err := a.library.Open(path)
	if lesson, missing := a.library.Sealed().Lesson(path); err != nil && missing == nil {
		file, err = content.File{Lesson: lesson}, nil
	}
	if err != nil {
		return "", err
	}
	if lesson := file.Lesson; lesson != nil {
		claims := 0
		for _, page := range lesson.Pages {
			claims += len(page.Expects)
		}
		mistakes := a.library.Verify(command.Context(), lesson, ui.PixelsPerMetre)
		return words.Count(len(lesson.Pages), "page") + ", " + words.Count(claims, "claim") + " verified", errors.Join(mistakes...)
	}
	arrangement, verdict := content.Arrangement{Scene: file.Scene}, "a scene"
	if file.Preset != nil {
		arrangement, verdict = file.Preset.Arrangement, "a preset"
	}
	setup, err := a.library.Setup(arrangement, nil)
	if err = cmp.Or(err, setup.Check()); err != nil {
		return "", &textfile.Error{File: path, Problem: err.Error()}
	}
	for _, note := range setup.Notes() {
		say(command.ErrOrStderr(), path+": "+note)
	}
	return verdict, nil
}
