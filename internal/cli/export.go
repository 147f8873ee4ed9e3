package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fixstep/internal/content"
	"fixstep/internal/export"
	"fixstep/internal/host"
	"fixstep/internal/lab"
	"fixstep/internal/words"
	"fixstep/ui"
)

type exportFlags struct {
	*runFlags
	size, lesson, panel string
	page                int
	question            bool
}

func (a *app) exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "export FILE", Short: "Draw a run as .png, .svg, .gif or .cast", Args: arguments(1, 1),
		Long: fmt.Sprintf("Draw a run as .png, .svg, .gif or .cast. The limits are %v of virtual time and %d pictures.", export.MaxDuration, export.MaxPictures),
		Example: "  fixstep export slide.png --scene bounce --duration 2 --theme light\n  fixstep export judder.gif --preset 55-60\n" +
			"  fixstep export page.svg --lesson alpha --page 2",
	}
	var f exportFlags
	command.Flags().StringVar(&f.size, "size", "80x24", "the screen's `COLUMNSxROWS`")
	command.Flags().StringVar(&f.panel, "panel", "", "open a `PANEL`: "+words.List(content.Panels))
	command.Flags().StringVar(&f.lesson, "lesson", "", "draw a page of this lesson, by `NAME` or file")
	command.Flags().IntVar(&f.page, "page", 1, "the lesson's `PAGE`")
	command.Flags().BoolVar(&f.question, "question", false, "draw the page as it asks its question, before it runs")
	f.runFlags = a.addRunFlags(command).addTimeFlags()
	a.complete(command, "lesson", true, a.names("lessons")...)
	command.RunE = func(_ *cobra.Command, given []string) error { return a.export(given[0], f) }
	return command
}

var sizeForm = regexp.MustCompile(`^\s*(\d{1,4})\s*[xX×*]\s*(\d{1,4})\s*$`)

func parseSize(text string) (width, height int, err error) {
	if parts := sizeForm.FindStringSubmatch(text); parts != nil {
		width, _ = strconv.Atoi(parts[1])
		height, _ = strconv.Atoi(parts[2])
	}
	if width < 60 || width > 500 || height < 16 || height > 200 {
		return 0, 0, badFlag("size", fmt.Errorf("found %s; allowed: 60x16 to 500x200", words.Quote(text)))
	}
	return width, height, nil
}

// exportConfig returns the session to draw, and for how long.
func (a *app) exportConfig(f exportFlags) (config host.Config, duration time.Duration, err error) {
	if config, err = a.config(f.runFlags); err != nil {
		return config, 0, err
	}
	if config.Paused = false; f.given("panel") {
		if config.Panel, err = content.ParsePanel(f.panel); err != nil {
			return config, 0, badFlag("panel", err)
		}
	}
	if !f.given("lesson") {
		if f.given("page") || f.question {
			return config, 0, badFlag("lesson", errors.New("it is missing; --page and --question need it"))
		}
		err = screenless(&config.Setup, config.Setup.NaturalDuration())
		return config, config.Setup.Duration, err
	}

	ownRun := config.Setup.User.Where(func(v lab.Value) bool { return v.Setting.Scope != lab.Viewer })
	if len(ownRun)+len(f.lanes)+len(f.schedule) > 0 || f.given("scene") || f.given("preset") || f.given("replay") || f.given("record") {
		return config, 0, badFlag("lesson", errors.New("a page sets up its own run; allowed with it: --page, --question, --duration, --size, --theme and --colors"))
	}
	if config.Opening, err = a.lessonPage(f.lesson, f.page); err != nil {
		return config, 0, err
	}
	config.Skip, duration = !f.question, config.Setup.Duration
	if f.question {
		duration = 0
	} else if duration == lab.Forever {
		duration = config.Lesson.Pages[config.Page].Duration
	}
	return config, duration, nil
}

func (a *app) export(path string, f exportFlags) error {
	format, err := export.FormatOf(path)
	if err != nil {
		return usage(err)
	}
	job, stderr := export.Job{}, f.command.ErrOrStderr()
	if job.Width, job.Height, err = parseSize(f.size); err != nil {
		return err
	}
	config, duration, err := a.exportConfig(f)
	if err != nil {
		return err
	}
	say(stderr, append(config.Notices, config.Setup.Notes()...)...)
	config.Notices, config.Quiet = nil, true
	if job.Session, err = ui.New(config); err != nil {
		return err
	}
	rate := job.Session.Run().RefreshRate()
	if err := format.Check(duration, rate); err != nil {
		return badFlag("duration", err)
	}
	if f.given("record") { // only now, so that a refused export leaves no recording behind
		if err := f.startRecording(&config); err != nil {
			return err
		}
		if job.Session, err = ui.New(config); err != nil {
			return err
		}
	}

	ctx := f.command.Context()
	job.Duration, job.Progress = duration, progress(stderr)
	err = export.WriteFile(path, func(w io.Writer) error {
		return errors.Join(format.Write(ctx, w, job), job.Session.Run().Failure())
	})
	if err == nil && strings.EqualFold(filepath.Ext(path), ".gif") {
		say(stderr, path+": "+export.GIFPace(rate))
	}
	say(stderr, job.Session.Run().Divergence())
	return errors.Join(stopped(ctx, err), job.Session.Close())
}

// progress speaks once a second, so a short export says nothing.
func progress(stderr io.Writer) func(share float64) {
	last := time.Now()
	return func(share float64) {
		if time.Since(last) > time.Second {
			last = time.Now()
			say(stderr, fmt.Sprintf("exporting: %.0f%%", 100*share))
		}
	}
}
