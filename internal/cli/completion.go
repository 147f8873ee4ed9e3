package cli

import (
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fixstep/internal/words"
)

func completionCommand() *cobra.Command {
	shells := map[string]func(*cobra.Command, io.Writer) error{
		"bash":       func(root *cobra.Command, w io.Writer) error { return root.GenBashCompletionV2(w, true) },
		"zsh":        (*cobra.Command).GenZshCompletion,
		"fish":       func(root *cobra.Command, w io.Writer) error { return root.GenFishCompletion(w, true) },
		"powershell": (*cobra.Command).GenPowerShellCompletionWithDesc,
	}
	names := slices.Sorted(maps.Keys(shells))
	return &cobra.Command{
		Use:       "completion " + strings.Join(names, "|"),
		Short:     "Print a script that completes flags, scenes, presets and values",
		Args:      arguments(1, 1),
		ValidArgs: names,
		Example:   "  source <(fixstep completion bash)",
		RunE: func(command *cobra.Command, given []string) error {
			generate := shells[words.Key(given[0])]
			if generate == nil {
				return usageError{words.Unknown("shell", given[0], names)}
			}
			return generate(command.Root(), command.OutOrStdout())
		},
	}
}
