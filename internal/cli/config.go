package cli

import (
	"errors"
	"fmt"
	"slices"

	"fixstep/internal/files/content"
	"fixstep/internal/files/recording"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

// parsedFlags is runFlags with all that they name at hand.
type parsedFlags struct {
	values   setup.Values // an "auto" stays in, to undo a recording's value
	lanes    []setup.Values
	schedule []setup.Timed
	preset   *content.Preset
}

func (f *runFlags) values(open setup.OpenCapture) (values setup.Values, err error) {
	for _, setting := range setup.Table {
		flag := f.command.Flags().Lookup(string(setting.Name))
		if flag == nil || !flag.Changed {
			continue
		}
		value, err := setting.Parse(flag.Value.String(), open)
		if err != nil {
			return nil, badFlag(flag.Name, err)
		}
		values = append(values, value)
	}
	return values, nil
}

func (f *runFlags) parse(library *content.Library) (parsed parsedFlags, err error) {
	open := library.Captures()
	parsed.values, err = f.values(open)
	if err != nil {
		return parsed, err
	}
	for _, text := range f.lanes {
		lane, err := setup.ParseLane(text, open)
		if err != nil {
			return parsed, badFlag("lane", err)
		}
		parsed.lanes = append(parsed.lanes, lane)
	}
	for _, text := range f.schedule {
		timed, err := setup.ParseTimed(text, open)
		if err != nil {
			return parsed, badFlag("at", err)
		}
		parsed.schedule = append(parsed.schedule, timed)
	}
	if f.given("preset") {
		parsed.preset, err = library.Preset(f.preset)
		if err != nil {
			return parsed, badFlag("preset", err)
		}
	}
	return parsed, nil
}

// arrangement returns the preset's, with the flags' lanes in place of its own and their schedule after its own.
func (p *parsedFlags) arrangement() content.Arrangement {
	var arrangement content.Arrangement
	if p.preset != nil {
		arrangement = p.preset.Arrangement
	}
	if len(p.lanes) > 0 {
		arrangement.Lanes = p.lanes
	}
	arrangement.Schedule = slices.Concat(arrangement.Schedule, p.schedule)
	return arrangement
}

// config works the flags out into a session's first run.
func (a *app) config(f *runFlags) (host.Config, error) {
	parsed, err := f.parse(a.library)
	if err != nil {
		return host.Config{}, err
	}
	config := host.Config{
		Keys:    a.keys,
		Library: a.library,
		Paused:  f.paused,
		Preset:  parsed.preset,
		Lanes:   parsed.lanes,
	}
	config.Setup, err = a.library.Setup(parsed.arrangement(), setup.Values{}.With(parsed.values...))
	if err != nil {
		return config, badFlag("scene", err)
	}
	if f.given("replay") {
		if err := useRecording(&config, f.replay, &parsed); err != nil {
			return config, err
		}
	}
	if err := f.applyDuration(&config.Setup); err != nil {
		return config, err
	}
	if err := config.Setup.Check(); err != nil {
		return config, usageError{fmt.Errorf("--%w", err)}
	}
	return config, nil
}

func (f *runFlags) applyDuration(plan *setup.Setup) (err error) {
	if !f.given("duration") {
		return nil
	}
	plan.Duration, err = setup.ParseTime(f.duration)
	if err != nil {
		return badFlag("duration", err)
	}
	return nil
}

// useRecording makes a recording the set-up, with the flags laid over it.
func useRecording(config *host.Config, path string, flags *parsedFlags) error {
	recorded, err := recording.Open(path)
	if err != nil {
		return err
	}
	plan, arrangement := recorded.Setup, flags.arrangement()
	warning := plan.Override(slices.Concat(arrangement.Settings, flags.values), arrangement.Lanes, arrangement.Schedule)
	if flags.values.Has(setup.SceneName) {
		plan.Scene = config.Setup.Scene
		plan.User = plan.User.Without(setup.SceneName)
	}
	config.Setup = plan
	for _, notice := range []string{recorded.Warning, warning} {
		if notice != "" {
			config.Notices = append(config.Notices, notice)
		}
	}
	return nil
}

var errRealClock = errors.New(
	`found "real", but only the visualizer measures its frames; record there, and --replay that here`)

// prepareScreenless readies a set-up for a run that waits for nothing.
func prepareScreenless(plan *setup.Setup) error {
	if plan.NeedsRealClock() {
		return badFlag("clock", errRealClock)
	}
	if plan.Duration == setup.Forever {
		plan.Duration = plan.NaturalDuration()
	}
	return nil
}

// startRecording begins the recording that --record asks for, if it does.
func (f *runFlags) startRecording(config *host.Config) error {
	if !f.given("record") {
		return nil
	}
	writer, err := recording.Create(f.record, &config.Setup)
	if err != nil {
		return badFlag("record", err)
	}
	config.Recording = writer
	return writer.Err()
}
