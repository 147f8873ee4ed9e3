package cli

import (
	"io"

	"github.com/spf13/cobra"

	"fixstep/internal/words"
)

var printKinds = []string{"scene", "preset", "lesson"}

func (a *app) printCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "print scene|preset|lesson NAME",
		Short:   "Print a built-in file, to copy and edit",
		Args:    arguments(2, 2),
		Example: "  fixstep print scene bounce > mine.toml",
		ValidArgsFunction: func(_ *cobra.Command, given []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(given) == 0 {
				return printKinds, cobra.ShellCompDirectiveNoFileComp
			}
			return a.names(given[0] + "s"), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, given []string) error {
			source, err := a.source(given[0], given[1])
			if err != nil {
				return usage(err)
			}
			_, err = io.WriteString(command.OutOrStdout(), source)
			return err
		},
	}
}

func (a *app) source(kind, name string) (string, error) {
	library := a.library.Sealed()
	switch words.Key(kind) {
	case "scene":
		scene, err := library.Scene(name)
		if err != nil {
			return "", err
		}
		return scene.Source, nil
	case "preset":
		preset, err := library.Preset(name)
		if err != nil {
			return "", err
		}
		return preset.Source(), nil
	case "lesson":
		lesson, err := library.Lesson(name)
		if err != nil {
			return "", err
		}
		return lesson.Source, nil
	}
	return "", words.Unknown("kind of file", kind, printKinds)
}
