package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"fixstep/internal/sim/setup"
)

// runFlags are the flags that describe a run. They are kept as text until the
// library that they refer to is complete.
type runFlags struct {
	command                          *cobra.Command
	lanes, schedule                  []string
	preset, duration, record, replay string
	paused                           bool
}

func (f *runFlags) given(name string) bool { return f.command.Flags().Changed(name) }

// valueText is a setting's flag, as it was typed.
type valueText string

func (v *valueText) String() string { return string(*v) }
func (*valueText) Type() string     { return "VALUE" }

func (v *valueText) Set(text string) error {
	*v = valueText(text)
	return nil
}

func settingHelp(setting *setup.Setting) string {
	return fmt.Sprintf("%s Allowed: %s. Default: %s.", setting.Meaning, setting.Allowed, setting.Default)
}

func everySetting(*setup.Setting) bool { return true }

// addSettings gives a command a flag for each setting that it wants.
func (a *app) addSettings(command *cobra.Command, wanted func(*setup.Setting) bool) *runFlags {
	command.Flags().SortFlags = false
	for _, setting := range setup.Table {
		if !wanted(setting) {
			continue
		}
		name := string(setting.Name)
		command.Flags().Var(new(valueText), name, settingHelp(setting))
		switch setting.Name {
		case setup.SceneName:
			a.complete(command, name, valuesAndFiles, a.names("scenes"))
		case setup.FrameTimesName:
			a.complete(command, name, valuesAndFiles, nil)
		default:
			a.complete(command, name, valuesOnly, setting.Ladder)
		}
	}
	return &runFlags{command: command}
}

func (a *app) addRunFlags(command *cobra.Command) *runFlags {
	f, flags := &runFlags{command: command}, command.Flags()
	flags.StringArrayVar(&f.lanes, "lane", nil,
		"one lane's own `SETTINGS`, as in loop=variable,display=144")
	flags.StringArrayVar(&f.schedule, "at", nil, "a `TIME:COMMAND`, as in 2s:physics=30 or 1s:jump; repeatable")
	flags.StringVar(&f.preset, "preset", "", "a preset's `NAME`, number or file")
	flags.BoolVar(&f.paused, "paused", false, "start paused")
	a.complete(command, "preset", valuesAndFiles, a.names("presets"))
	a.addSettings(command, everySetting)
	addHelpAll(command)
	return f
}

func (f *runFlags) addTimeFlags() *runFlags {
	flags := f.command.Flags()
	flags.StringVar(&f.duration, "duration", "",
		"stop at this virtual `TIME`; with no screen 10s, or one pass through frame-times")
	flags.StringVar(&f.record, "record", "", "record the run in a new `FILE`")
	flags.StringVar(&f.replay, "replay", "", "replay a recording's `FILE`; other flags override it")
	return f
}

// What a shell offers for a flag.
const (
	valuesOnly     = cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
	valuesAndFiles = cobra.ShellCompDirectiveDefault
)

// complete offers a list of values for a flag.
func (a *app) complete(command *cobra.Command, flag string, offer cobra.ShellCompDirective, values []string) {
	a.completeWith(command, flag, cobra.FixedCompletions(values, offer))
}

func (a *app) completeWith(command *cobra.Command, flag string, offer cobra.CompletionFunc) {
	if a.completes {
		_ = command.RegisterFlagCompletionFunc(flag, offer) // the flag was just defined
	}
}
