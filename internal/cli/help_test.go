package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
)

func everyCommand() []*cobra.Command {
	root := (&app{library: harness.Library()}).rootCommand()
	return append(root.Commands(), root)
}

func wordsFor(command *cobra.Command, more ...string) []string {
	return slices.Concat(strings.Fields(command.CommandPath())[1:], more)
}

func TestEveryHelpFitsAboutTwoScreens(t *testing.T) {
	const mostLines = 56
	for _, command := range everyCommand() {
		lines := strings.Split(local(t, wordsFor(command, "--help")...).stdout, "\n")
		if len(lines) > mostLines || len(lines) < 5 {
			t.Errorf("%s has %d lines of help", command.CommandPath(), len(lines))
		}
		for _, line := range lines {
			if cells.Width(line) > 80 {
				t.Errorf("%s: too wide: %s", command.CommandPath(), line)
			}
		}
	}
}

func TestEveryFlagIsInTheHelpOrInTheCommandThatItNames(t *testing.T) {
	manual := strings.ReplaceAll(local(t, "man").stdout, `\-`, "-")
	for _, command := range everyCommand() {
		help := local(t, wordsFor(command, "--help")...).stdout
		if _, further, found := strings.Cut(help, "their defaults: fixstep "); found {
			help += local(t, strings.Fields(further)...).stdout
		}
		completions := local(t, slices.Concat([]string{"__complete"}, wordsFor(command, "--"))...).stdout
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			for place, text := range map[string]string{"help": help, "manual": manual, "completions": completions} {
				if !strings.Contains(text, "--"+flag.Name) {
					t.Errorf("%s --%s is not in the %s", command.CommandPath(), flag.Name, place)
				}
			}
		})
	}
}

func TestACommandsOwnFlagsComeBeforeTheMainSettingsAndNoOthers(t *testing.T) {
	help := served(t, "--help").stdout
	own, main := strings.Index(help, "\n  --summary"), strings.Index(help, "\n  --physics")
	if own < 0 || main < own || strings.Contains(help, "--vsync") {
		t.Errorf("got\n%s", help)
	}
	if all := served(t, "--help-all"); strings.Count(all.stdout, " VALUE ") != len(setup.Table) || all.status != 0 {
		t.Errorf("got %+v", all)
	}
}

func TestAFlagWithASettingsNameIsListedOnce(t *testing.T) {
	if help := local(t, "judge", "--help").stdout; strings.Count(help, "\n  --seed") != 1 {
		t.Errorf("got\n%s", help)
	}
}

func TestHelpGivesAFlagsDefault(t *testing.T) {
	if help := local(t, "export", "--help").stdout; !strings.Contains(help, "80x24)") {
		t.Errorf("got\n%s", help)
	}
}
