package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"fixstep/internal/content"
	"fixstep/internal/host"
	"fixstep/internal/lab"
)

// runFlags are the flags that describe a run. They are kept as text until the
// library that they refer to is complete.
type runFlags struct {
	command                          *cobra.Command
	lanes, schedule                  []string
	preset, duration, record, replay string
	paused                           bool
}

// valueText is a setting's flag, as it was typed.
type valueText string

func (v *valueText) String() string { return string(*v) }
func (*valueText) Type() string     { return "VALUE" }

func (v *valueText) Set(text string) error {
	*v = valueText(text)
	return nil
}

func settingHelp(setting *lab.Setting) string {
	return fmt.Sprintf("%s Allowed: %s. Default: %s.", setting.Meaning, setting.Allowed, setting.Default)
}

func (a *app) addSettings(command *cobra.Command, wanted func(*lab.Setting) bool) *runFlags {
	command.Flags().SortFlags = false
	for _, setting := range lab.Table {
		if wanted != nil && !wanted(setting) {
			continue
		}
		command.Flags().Var(new(valueText), string(setting.Name), settingHelp(setting))
		if setting.Name == lab.SceneName {
			a.complete(command, string(setting.Name), true, a.names("scenes")...)
		} else {
			a.complete(command, string(setting.Name), setting.Name == lab.CaptureName, setting.Ladder...)
		}
	}
	return &runFlags{command: command}
}

func (a *app) addRunFlags(command *cobra.Command) *runFlags {
	f, flags := &runFlags{command: command}, command.Flags()
	flags.StringArrayVar(&f.lanes, "lane", nil, "one lane's own `SETTINGS`, as in loop=variable,display=144; up to 6 times")
	flags.StringArrayVar(&f.schedule, "at", nil, "a `TIME:COMMAND`, as in 2s:physics=30 or 1s:jump; repeatable")
	flags.StringVar(&f.preset, "preset", "", "a preset's `NAME`, number or file")
	flags.BoolVar(&f.paused, "paused", false, "start paused")
	a.complete(command, "preset", true, a.names("presets")...)
	a.addSettings(command, nil)
	return f
}

func (f *runFlags) addTimeFlags() *runFlags {
	flags := f.command.Flags()
	flags.StringVar(&f.duration, "duration", "", "stop at this virtual `TIME`; with no screen 10s, or one pass through frame-times")
	flags.StringVar(&f.record, "record", "", "record the run in a new `FILE`")
	flags.StringVar(&f.replay, "replay", "", "replay a recording's `FILE`; other flags override it")
	return f
}

// complete offers values for a flag. Cobra keeps them for good, so a server, which
// makes a command for each student's trace, has a sealed library and skips this.
func (a *app) complete(command *cobra.Command, flag string, files bool, values ...string) {
	if a.library.Captures() == nil {
		return
	}
	directive := cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
	if files {
		directive = cobra.ShellCompDirectiveDefault
	}
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, directive)) // the flag was just defined
}

func (f *runFlags) values(open lab.OpenCapture) (values lab.Values, err error) {
	for _, setting := range lab.Table {
		if flag := f.command.Flags().Lookup(string(setting.Name)); flag != nil && flag.Changed {
			value, err := setting.Parse(flag.Value.String(), open)
			if err != nil {
				return nil, badFlag(flag.Name, err)
			}
			values = append(values, value) // an "auto" stays in, to undo a recording's value
		}
	}
	return values, nil
}

func parseEach[T any](flag string, texts []string, open lab.OpenCapture, parse func(string, lab.OpenCapture) (T, error)) ([]T, error) {
	var parsed []T
	for _, text := range texts {
		item, err := parse(text, open)
		if err != nil {
			return nil, badFlag(flag, err)
		}
		parsed = append(parsed, item)
	}
	return parsed, nil
}

// config works the flags out into a session's first run.
func (a *app) config(f *runFlags) (host.Config, error) {
	config, open := host.Config{Keys: a.keys, Library: a.library, Paused: f.paused}, a.library.Captures()
	values, valuesErr := f.values(open)
	lanes, lanesErr := parseEach("lane", f.lanes, open, lab.ParseLane)
	schedule, scheduleErr := parseEach("at", f.schedule, open, lab.ParseTimed)
	err := cmp.Or(valuesErr, lanesErr, scheduleErr)
	if err == nil && f.given("preset") {
		config.Preset, err = a.library.Preset(f.preset)
		err = badFlag("preset", err)
	}
	if err != nil {
		return config, err
	}
	var arrangement content.Arrangement
	if config.Lanes = lanes; config.Preset != nil {
		arrangement = config.Preset.Arrangement
	}
	if len(lanes) > 0 {
		arrangement.Lanes = lanes
	}
	arrangement.Schedule = slices.Concat(arrangement.Schedule, schedule)

	if config.Setup, err = a.library.Setup(arrangement, lab.Values{}.With(values...)); err != nil {
		return config, badFlag("scene", err)
	}
	if f.given("replay") {
		if err := f.overRecording(&config, arrangement, values); err != nil {
			return config, err
		}
	}
	if f.given("duration") {
		if config.Setup.Duration, err = lab.ParseTime(f.duration); err != nil {
			return config, badFlag("duration", err)
		}
	}
	if err := config.Setup.Check(); err != nil {
		return config, usageError{fmt.Errorf("--%w", err)}
	}
	return config, nil
}

func (f *runFlags) given(name string) bool { return f.command.Flags().Changed(name) }

// overRecording makes a recording the set-up, with what the flags arranged laid over it.
func (f *runFlags) overRecording(config *host.Config, arrangement content.Arrangement, values lab.Values) error {
	recording, err := content.OpenRecording(f.replay)
	if err != nil {
		return err
	}
	warning := recording.Setup.Override(slices.Concat(arrangement.Settings, values), arrangement.Lanes, arrangement.Schedule)
	if values.Has(lab.SceneName) {
		recording.Setup.Scene, recording.Setup.User = config.Setup.Scene, recording.Setup.User.Without(lab.SceneName)
	}
	config.Setup = recording.Setup
	config.Notices = slices.DeleteFunc([]string{recording.Warning, warning}, func(text string) bool { return text == "" })
	return nil
}

// screenless readies a set-up for a run that waits for nothing.
func screenless(setup *lab.Setup, natural time.Duration) error {
	if setup.NeedsRealClock() {
		return badFlag("clock", errors.New(`found "real", but only the visualizer measures its frames; record there, and --replay that here`))
	}
	if setup.Duration == lab.Forever {
		setup.Duration = natural
	}
	return nil
}

// startRecording begins the recording that --record asks for, if it does.
func (f *runFlags) startRecording(config *host.Config) error {
	if !f.given("record") {
		return nil
	}
	recorder, err := content.CreateRecording(f.record, &config.Setup)
	if err != nil {
		return badFlag("record", err)
	}
	config.Recording = recorder
	return recorder.Err()
}
