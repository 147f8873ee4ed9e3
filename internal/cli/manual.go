package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"fixstep/internal/sim/setup"
)

func (a *app) manCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "man",
		Short:   "Print the man page",
		Args:    arguments(0, 0),
		Example: "  fixstep man | man -l -",
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := io.WriteString(command.OutOrStdout(), a.manPage(command.Root()))
			return err
		},
	}
}

// roff is a man page being written. Cobra's generator makes a page for each
// command and knows nothing of keys; this is one page, from the same tables.
type roff struct{ strings.Builder }

var roffEscapes = strings.NewReplacer(`\`, `\e`, "-", `\-`, "`", "")

func (r *roff) section(name string) { fmt.Fprintf(&r.Builder, ".SH %s\n", name) }
func (r *roff) line(text string)    { fmt.Fprintf(&r.Builder, "\\&%s\n", roffEscapes.Replace(text)) }

func (r *roff) entry(term, text string) {
	fmt.Fprintf(&r.Builder, ".TP\n\\fB%s\\fR\n", roffEscapes.Replace(term))
	r.line(text)
}

// flags lists a command's flags, but not the settings, which have a section of their own, nor those of another command.
func (r *roff) flags(command *cobra.Command, except *cobra.Command) {
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		_, notSetting := setup.Lookup(flag.Name)
		listedElsewhere := notSetting == nil || except != nil && except.Flags().Lookup(flag.Name) != nil
		if !listedElsewhere && flag.Name != "help" {
			value, text := pflag.UnquoteUsage(flag)
			r.entry(strings.TrimSpace("--"+flag.Name+" "+value), text)
		}
	})
}

func (a *app) manPage(root *cobra.Command) string {
	var r roff
	r.WriteString(".TH FIXSTEP 1 \"\" fixstep\n")
	r.section("NAME")
	r.WriteString(`fixstep \- ` + strings.ToLower(summary) + "\n")
	r.section("SYNOPSIS")
	r.line("fixstep [COMMAND] [--SETTING VALUE]...")
	r.section("EXAMPLES\n.nf")
	for line := range strings.SplitSeq(examples, "\n") {
		r.line(strings.TrimSpace(line))
	}
	r.WriteString(".fi\n")
	r.section("COMMANDS")
	for _, command := range root.Commands() {
		if command.IsAvailableCommand() {
			r.entry("fixstep "+command.Use, command.Short+".")
			r.WriteString(".RS\n")
			r.flags(command, root)
			r.WriteString(".RE\n")
		}
	}
	r.section("OPTIONS")
	r.flags(root, nil)
	r.section("SETTINGS")
	for _, setting := range setup.Table {
		r.entry("--"+string(setting.Name), settingHelp(setting))
	}
	r.section("ACTIONS")
	for _, action := range setup.Actions {
		r.entry(strings.TrimSuffix(string(action.Verb)+"="+action.Takes, "="), action.Meaning)
	}
	r.section("KEYS")
	for _, row := range a.rows("keys") {
		r.entry(row[0], row[1]+" ("+row[2]+")")
	}
	r.section("ENVIRONMENT")
	r.entry("FIXSTEP_CODE", "The class code for serve.")
	r.entry("TERM, COLORTERM, NO_COLOR, LANG, STY", "Choose the colour mode; fixstep doctor says how.")
	r.section("EXIT STATUS")
	r.line("0 when done, 2 for a bad flag, value or file, and 1 for anything else.")
	r.line("judge gives 0 if every check passed, 3 if one failed, even by a crash or a hang,")
	r.line("and 2 if the command cannot start.")
	return r.String()
}
