package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"fixstep/internal/files/capture"
	"fixstep/internal/practice/diagnose"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

func (a *app) diagnoseCommand() *cobra.Command {
	const short = "Name what makes your own game stutter, from its log"
	command := &cobra.Command{
		Use:   "diagnose LOG",
		Short: short,
		Args:  arguments(1, 1),
		Long: fmt.Sprintf("%s. That is a table with a time and an x for each frame, up to %d of them. "+
			"A capture with no positions tells less.", short, capture.MostLogFrames),
		Example: "  fixstep print logger pygame\n" +
			"  fixstep diagnose fixstep-log.csv\n" +
			"  fixstep diagnose fixstep-log.csv --watch\n" +
			"  fixstep export stutter.gif --watch fixstep-log.csv",
	}
	asJSON := command.Flags().Bool("json", false, "print one JSON object")
	watches := command.Flags().Bool("watch", false, "show the log beside a right loop")
	flags := a.addSettings(command, func(setting *setup.Setting) bool {
		return setting.Scope == setup.Viewer || setting.Name == "frame-unit" || setting.Name == "swap-chain"
	})
	command.RunE = func(_ *cobra.Command, given []string) error {
		switch {
		case *watches && *asJSON:
			return badFlag("json", errors.New("it prints, and --watch shows; give one of them"))
		case *watches:
			return a.watchLog(flags, given[0])
		}
		finding, err := diagnoseFile(flags, given[0])
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(command.OutOrStdout()).Encode(finding)
		}
		_, err = io.WriteString(command.OutOrStdout(), finding.Text())
		return err
	}
	return command
}

func diagnoseFile(flags *runFlags, path string) (*diagnose.Finding, error) {
	log, err := capture.OpenLog(path)
	if errors.Is(err, capture.ErrNoPositions) {
		return diagnoseCapture(flags, path)
	}
	if err != nil {
		return nil, err
	}
	if flags.given("frame-unit") {
		return nil, badFlag("frame-unit", errors.New("it is for a capture; in a log, name the unit, as in time_ms"))
	}
	say(flags.command.ErrOrStderr(), log.Name+": "+log.Note)
	return diagnose.Diagnose(log), nil
}

func diagnoseCapture(flags *runFlags, path string) (*diagnose.Finding, error) {
	opened, err := capture.Open(path)
	if err != nil {
		return nil, errors.Join(errors.New("a log needs a header such as time,x,y, so this is read as frame times"),
			err)
	}
	values, err := flags.values(nil)
	if err != nil {
		return nil, err
	}
	plan := setup.Setup{Scene: &setup.Scene{}, User: values.With(setup.CaptureValue(opened))}
	if err := plan.Check(); err != nil {
		return nil, usage(err)
	}
	say(flags.command.ErrOrStderr(), plan.Notes()...)
	return diagnose.FromFrames(plan.Shared().Settings().Chain().Lengths), nil
}

func (a *app) watchLog(flags *runFlags, path string) error {
	config, err := a.logConfig(flags, path)
	if err != nil {
		return err
	}
	return a.show(flags, config)
}

// logConfig is config for a run that shows a log. Only the viewer's own settings can change that.
func (a *app) logConfig(flags *runFlags, path string) (host.Config, error) {
	config := host.Config{Keys: a.keys, Library: a.library}
	log, err := capture.OpenLog(path)
	if errors.Is(err, capture.ErrNoPositions) {
		return config, usage(fmt.Errorf("%s: %w; --frame-times plays a capture", path, err))
	}
	if err != nil {
		return config, err
	}
	config.Setup, err = diagnose.Watch(log)
	if err != nil {
		return config, usage(err)
	}
	config.Setup.User, err = flags.values(a.library.Captures())
	if err != nil {
		return config, err
	}
	for _, name := range []string{"lane", "at", "preset", "record", "replay", "lesson", "panel"} {
		if flags.given(name) {
			return config, badFlag(name, errOnlyTheLog)
		}
	}
	if others := config.Setup.User.OutsideScope(setup.Viewer); len(others) > 0 {
		return config, badFlag(string(others[0].Setting.Name), errOnlyTheLog)
	}
	return config, flags.applyDuration(&config.Setup)
}

var errOnlyTheLog = errors.New("it does not go with --watch, which shows only what the log holds")
