package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fixstep/internal/content"
	"fixstep/internal/lab"
	"fixstep/internal/words"
)

var listKinds = []string{"scenes", "presets", "settings", "keys", "lessons"}

// rows returns what there is of a kind, each row with its name first.
func (a *app) rows(kind string) (rows [][]string) {
	switch kind {
	case "scenes":
		for _, scene := range a.library.Scenes {
			rows = append(rows, []string{scene.Name, scene.About})
		}
	case "presets":
		for _, preset := range a.library.Presets {
			rows = append(rows, []string{preset.Name, preset.About})
		}
	case "lessons":
		for _, lesson := range a.library.Lessons {
			rows = append(rows, []string{lesson.Name, lesson.Title, lesson.About})
		}
	case "settings":
		for _, setting := range lab.Table {
			rows = append(rows, []string{string(setting.Name), setting.Default, setting.Allowed, setting.Meaning})
		}
	case "keys":
		for _, binding := range a.keys {
			rows = append(rows, []string{strings.Trim(fmt.Sprint(binding.Keys), "[]"), binding.Help, string(binding.Context), string(binding.Action), binding.Footer})
		}
	}
	return rows
}

func (a *app) names(kind string) (names []string) {
	for _, row := range a.rows(kind) {
		names = append(names, row[0])
	}
	return names
}

func (a *app) listCommand() *cobra.Command {
	return &cobra.Command{
		Use: "list " + strings.Join(listKinds, "|"), Short: "List what there is: one a line, the name first, with tabs between",
		Args: arguments(1, 1), ValidArgs: listKinds,
		RunE: func(command *cobra.Command, given []string) error {
			if !slices.Contains(listKinds, words.Key(given[0])) {
				return usageError{words.Unknown("list", given[0], listKinds)}
			}
			var text strings.Builder
			for _, row := range a.rows(words.Key(given[0])) {
				text.WriteString(strings.TrimRight(strings.Join(row, "\t"), "\t") + "\n")
			}
			_, err := io.WriteString(command.OutOrStdout(), text.String())
			return err
		},
	}
}

func (a *app) printCommand() *cobra.Command {
	kinds := []string{"scene", "lesson"}
	return &cobra.Command{
		Use: "print scene|lesson NAME", Short: "Print a built-in file, to copy and edit", Args: arguments(2, 2),
		Example: "  fixstep print scene bounce > mine.toml",
		ValidArgsFunction: func(_ *cobra.Command, given []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(given) == 0 {
				return kinds, cobra.ShellCompDirectiveNoFileComp
			}
			return a.names(given[0] + "s"), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, given []string) error {
			source, err := a.source(given[0], given[1], kinds)
			if err != nil {
				return usage(err)
			}
			_, err = io.WriteString(command.OutOrStdout(), source)
			return err
		},
	}
}

func (a *app) source(kind, name string, kinds []string) (string, error) {
	switch library := a.library.Sealed(); words.Key(kind) {
	case "scene":
		scene, err := library.Scene(name)
		return cmp.Or(scene, &lab.Scene{}).Source, err
	case "lesson":
		lesson, err := library.Lesson(name)
		return cmp.Or(lesson, &content.Lesson{}).Source, err
	}
	return "", words.Unknown("kind of file", kind, kinds)
}
