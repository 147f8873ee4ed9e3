package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
)

const (
	helpWidth   = 79
	helpAllFlag = "help-all"
)

// mainSettings are those that --help lists, each with a meaning short enough for that.
var mainSettings = map[setup.Name]string{
	setup.PhysicsName:   "steps a second",
	setup.DisplayName:   "refreshes a second",
	setup.SmoothingName: "how to draw between steps",
	setup.SceneName:     "what is simulated",
	setup.LoopName:      "the game loop",
}

// addHelpAll is for a command with so many settings that --help leaves most of them out.
func addHelpAll(command *cobra.Command) {
	askForHelp := func(string) error { return command.Flags().Set("help", "true") }
	command.Flags().BoolFunc(helpAllFlag, "this help, with every setting", askForHelp)
}

// helpEntry is a command or a flag, and what it does.
type helpEntry struct{ term, text string }

// writeHelp leads with examples, and ends with the settings.
func writeHelp(command *cobra.Command, _ []string) {
	var help strings.Builder
	for paragraph := range strings.SplitSeq(cmp.Or(command.Long, command.Short), "\n") {
		help.WriteString(strings.Join(cells.Wrap(paragraph, helpWidth), "\n") + "\n")
	}
	help.WriteString("\n")
	if command.HasExample() {
		help.WriteString("Examples:\n" + command.Example + "\n\n")
	}
	help.WriteString("Usage: " + command.UseLine() + "\n")
	writeEntries(&help, "Commands", commandEntries(command))
	writeEntries(&help, "Flags", flagEntries(command))
	switch {
	case command.Flags().Lookup(helpAllFlag) == nil:
		writeEntries(&help, "Settings", settingEntries(command, setup.Table))
	case command.Flags().Changed(helpAllFlag):
		writeEverySetting(&help, command)
	default:
		writeMainSettings(&help, command)
	}
	_, _ = io.WriteString(command.OutOrStdout(), help.String()) // cobra gives help no way to fail
}

func commandEntries(command *cobra.Command) (entries []helpEntry) {
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() {
			entries = append(entries, helpEntry{sub.Name(), sub.Short})
		}
	}
	return entries
}

// flagEntries leaves out the settings.
func flagEntries(command *cobra.Command) (entries []helpEntry) {
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if !isSetting(flag) && !flag.Hidden && flag.Name != helpAllFlag {
			entries = append(entries, flagEntry(flag))
		}
	})
	return entries
}

// isSetting does not go by name, since a command's own flag may share one with a setting.
func isSetting(flag *pflag.Flag) bool {
	_, is := flag.Value.(*valueText)
	return is
}

func flagEntry(flag *pflag.Flag) helpEntry {
	value, text := pflag.UnquoteUsage(flag)
	term := strings.TrimSpace("--" + flag.Name + " " + value)
	if flag.Shorthand != "" {
		term = "-" + flag.Shorthand + ", " + term
	}
	if hasDefault := !slices.Contains([]string{"", "0", "0s", "false", "[]"}, flag.DefValue); hasDefault {
		text += " (default " + flag.DefValue + ")"
	}
	return helpEntry{term, text}
}

func settingEntries(command *cobra.Command, settings []*setup.Setting) (entries []helpEntry) {
	for _, setting := range settings {
		if flag := command.Flags().Lookup(string(setting.Name)); flag != nil && isSetting(flag) {
			entries = append(entries, flagEntry(flag))
		}
	}
	return entries
}

func writeEverySetting(help *strings.Builder, command *cobra.Command) {
	var group []*setup.Setting
	for i, setting := range setup.Table {
		group = append(group, setting)
		if endsGroup := i+1 == len(setup.Table) || setup.Table[i+1].Group != setting.Group; endsGroup {
			writeEntries(help, setting.Group, settingEntries(command, group))
			group = nil
		}
	}
}

func writeMainSettings(help *strings.Builder, command *cobra.Command) {
	var entries []helpEntry
	count := 0
	for _, setting := range setup.Table {
		if command.Flags().Lookup(string(setting.Name)) == nil {
			continue
		}
		count++
		if meaning, isMain := mainSettings[setting.Name]; isMain {
			term := "--" + string(setting.Name) + " VALUE"
			entries = append(entries, helpEntry{term, meaning + ": " + setting.Allowed})
		}
	}
	writeEntries(help, "Main settings", entries)
	fmt.Fprintf(help, "\nFor all %d settings and their defaults: %s --%s\n",
		count, command.CommandPath(), helpAllFlag)
}

// writeEntries writes a section in two columns, unless it is empty.
func writeEntries(help *strings.Builder, heading string, entries []helpEntry) {
	if len(entries) == 0 {
		return
	}
	termWidth := 0
	for _, entry := range entries {
		termWidth = max(termWidth, len(entry.term))
	}
	const margins = 4
	help.WriteString("\n" + heading + ":\n")
	for _, entry := range entries {
		term := entry.term
		for _, line := range cells.Wrap(entry.text, helpWidth-termWidth-margins) {
			fmt.Fprintf(help, "  %-*s  %s\n", termWidth, term, line)
			term = ""
		}
	}
}
