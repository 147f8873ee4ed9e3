package cli

import (
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"fixstep/internal/practice/exercise"
	"fixstep/internal/words"
)

func exerciseCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "exercise python|javascript|c|c++ [DIR]",
		Short:             "Write a starter and a kit, for a game loop of your own",
		Args:              arguments(1, 2),
		Example:           "  fixstep exercise python\n  fixstep exercise c homework",
		ValidArgsFunction: completeExercise,
		RunE: func(command *cobra.Command, given []string) error {
			language, err := exercise.ParseLanguage(given[0])
			if err != nil {
				return usage(err)
			}
			dir := "."
			if len(given) == 2 && given[1] != "" {
				dir = given[1]
			}
			return writeExercise(command, language, dir)
		},
	}
}

func completeExercise(_ *cobra.Command, given []string, _ string) ([]string, cobra.ShellCompDirective) {
	switch len(given) {
	case 0:
		return exercise.Names, cobra.ShellCompDirectiveNoFileComp
	case 1:
		return nil, cobra.ShellCompDirectiveFilterDirs
	}
	return nil, cobra.ShellCompDirectiveNoFileComp
}

func writeExercise(command *cobra.Command, language exercise.Language, dir string) error {
	result, err := exercise.Write(language, dir)
	if result.Kit.Differs {
		const advice = " is not this version's kit; to renew it, delete it and run this again"
		say(command.ErrOrStderr(), result.Kit.Path+advice)
	}
	if errors.Is(err, exercise.ErrNothingToWrite) {
		return usage(fmt.Errorf("%w\nfor a fresh starter, name another folder: fixstep exercise %s DIR", err, language))
	}
	if err != nil {
		return err
	}
	lines := []string{
		describeFile(result.Starter, "your loop, with the six exercises at its top"),
		describeFile(result.Kit, "the kit, which your loop calls"),
		"",
	}
	lines = append(lines, nextCommands(exercise.CommandsFor(language, dir, runtime.GOOS))...)
	for i, line := range lines {
		lines[i] = words.Plain(line)
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), strings.Join(lines, "\n"))
	return err
}

func describeFile(file exercise.Outcome, purpose string) string {
	if file.Written {
		return "Wrote " + file.Path + ": " + purpose + "."
	}
	return "Kept " + file.Path + " as it is."
}

func nextCommands(commands exercise.Commands) []string {
	play := "  fixstep play --exercise 1 -- " + commands.Run
	judge := "  fixstep judge --exercise 1 -- " + commands.Run
	if commands.Compile == "" {
		return []string{"Watch it run. Each time you save, it starts again:", play, "Have it checked:", judge}
	}
	return []string{
		"Compile it:", "  " + commands.Compile,
		"Watch it run. Each time you compile, it starts again:", play,
		"Have it checked:", judge,
	}
}
