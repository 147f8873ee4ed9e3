package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"fixstep/internal/practice/diagnose"
	"fixstep/internal/practice/judge"
	"fixstep/internal/words"
)

var printKinds = []string{"scene", "preset", "lesson", "logger", "gradescope"}

func (a *app) printCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "print scene|preset|lesson|logger NAME, or gradescope",
		Short: "Print a built-in file, to copy and edit",
		Args:  printArguments,
		Example: "  fixstep print scene bounce > mine.toml\n" +
			"  fixstep print logger godot\n" +
			"  fixstep print gradescope > run_autograder",
		ValidArgsFunction: func(_ *cobra.Command, given []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(given) == 0 {
				return printKinds, cobra.ShellCompDirectiveNoFileComp
			}
			if given[0] == "logger" {
				return diagnose.Engines(), cobra.ShellCompDirectiveNoFileComp
			}
			return a.names(given[0] + "s"), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, given []string) error {
			source, err := a.source(given[0], given[1:])
			if err != nil {
				return usage(err)
			}
			_, err = io.WriteString(command.OutOrStdout(), source)
			return err
		},
	}
}

// printArguments wants a name after each kind of which there are several.
func printArguments(command *cobra.Command, given []string) error {
	if len(given) > 0 && words.Key(given[0]) == "gradescope" {
		return arguments(1, 1)(command, given)
	}
	if len(given) == 1 && words.Key(given[0]) == "logger" {
		return usage(fmt.Errorf("the engine is missing; allowed: %s", words.List(diagnose.Engines())))
	}
	if len(given) > 0 && !slices.Contains(printKinds, words.Key(given[0])) {
		return usage(words.Unknown("kind of file", given[0], printKinds))
	}
	return arguments(2, 2)(command, given)
}

func (a *app) source(kind string, names []string) (string, error) {
	library := a.library.Sealed()
	switch words.Key(kind) {
	case "scene":
		scene, err := library.Scene(names[0])
		if err != nil {
			return "", err
		}
		return scene.Source, nil
	case "preset":
		preset, err := library.Preset(names[0])
		if err != nil {
			return "", err
		}
		return preset.Source(), nil
	case "lesson":
		lesson, err := library.Lesson(names[0])
		if err != nil {
			return "", err
		}
		return lesson.Source, nil
	case "logger":
		return diagnose.Logger(names[0])
	}
	return judge.GradescopeScript(), nil
}
