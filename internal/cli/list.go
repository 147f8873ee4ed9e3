package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fixstep/internal/sim/setup"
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
		for _, setting := range setup.Table {
			rows = append(rows, []string{string(setting.Name), setting.Default, setting.Allowed, setting.Meaning})
		}
	case "keys":
		for _, binding := range a.keys {
			names := strings.Trim(fmt.Sprint(binding.Keys), "[]")
			row := []string{names, binding.Help, string(binding.Context), string(binding.Action), binding.Footer}
			rows = append(rows, row)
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
		Use:       "list " + strings.Join(listKinds, "|"),
		Short:     "List what there is: one a line, the name first, with tabs between",
		Args:      arguments(1, 1),
		ValidArgs: listKinds,
		RunE: func(command *cobra.Command, given []string) error {
			kind := words.Key(given[0])
			if !slices.Contains(listKinds, kind) {
				return usageError{words.Unknown("list", given[0], listKinds)}
			}
			var text strings.Builder
			for _, row := range a.rows(kind) {
				line := strings.Join(row, "\t")
				text.WriteString(strings.TrimRight(line, "\t") + "\n")
			}
			_, err := io.WriteString(command.OutOrStdout(), text.String())
			return err
		},
	}
}
