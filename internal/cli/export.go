package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fixstep/internal/content"
	"fixstep/internal/export"
	"fixstep/internal/host"
	"fixstep/internal/setup"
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
	const short = "Draw a run as .png, .svg, .gif or .cast"
	command := &cobra.Command{
		Use:   "export FILE",
		Short: short,
		Args:  arguments(1, 1),
		Long: fmt.Sprintf("%s. The limits are %v of virtual time and %d pictures.",
			short, export.MaxDuration, export.MaxPictures),
		Example: "  fixstep export slide.png --scene bounce --duration 2 --theme light\n" +
			"  fixstep export judder.gif --preset 55-60\n" +
			"  fixstep export page.svg --lesson alpha --page 2",
	}
	var f exportFlags
	flags := command.Flags()
	flags.StringVar(&f.size, "size", "80x24", "the screen's `COLUMNSxROWS`")
	flags.StringVar(&f.panel, "panel", "", "open a `PANEL`: "+words.List(content.Panels))
	flags.StringVar(&f.lesson, "lesson", "", "draw a page of this lesson, by `NAME` or file")
	flags.IntVar(&f.page, "page", 1, "the lesson's `PAGE`")
	flags.BoolVar(&f.question, "question", false, "draw the page as it asks its question, before it runs")
	f.runFlags = a.addRunFlags(command).addTimeFlags()
	a.complete(command, "lesson", valuesAndFiles, a.names("lessons"))
	command.RunE = func(_ *cobra.Command, given []string) error { return a.export(given[0], &f) }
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
func (a *app) exportConfig(f *exportFlags) (config host.Config, duration time.Duration, err error) {
	config, err = a.config(f.runFlags)
	if err != nil {
		return config, 0, err
	}
	config.Paused = false
	if f.given("panel") {
		config.Panel, err = content.ParsePanel(f.panel)
		if err != nil {
			return config, 0, badFlag("panel", err)
		}
	}
	switch {
	case f.given("lesson"):
		duration, err = a.useLessonPage(&config, f)
		return config, duration, err
	case f.given("page") || f.question:
		return config, 0, badFlag("lesson", errors.New("it is missing; --page and --question need it"))
	}
	err = prepareScreenless(&config.Setup)
	return config, config.Setup.Duration, err
}

var errPageHasARun = errors.New(
	"a page sets up its own run; allowed with it: --page, --question, --duration, --size, --theme and --colors")

// useLessonPage has the session open on a page, and returns how long to play it.
func (a *app) useLessonPage(config *host.Config, f *exportFlags) (duration time.Duration, err error) {
	runFlagNames := []string{"scene", "preset", "lane", "at", "replay", "record"}
	if slices.ContainsFunc(runFlagNames, f.given) || len(config.Setup.User.OutsideScope(setup.Viewer)) > 0 {
		return 0, badFlag("lesson", errPageHasARun)
	}
	config.Opening, err = a.lessonPage(f.lesson, f.page)
	if err != nil {
		return 0, err
	}
	config.Skip = !f.question
	switch {
	case f.question:
		return 0, nil
	case f.given("duration"):
		return config.Setup.Duration, nil
	}
	return config.Lesson.Pages[config.Page].Duration, nil
}

// exportJob checks all that can be checked before any file is made.
func (a *app) exportJob(format export.Format, f *exportFlags) (job export.Job, err error) {
	job.Width, job.Height, err = parseSize(f.size)
	if err != nil {
		return job, err
	}
	config, duration, err := a.exportConfig(f)
	if err != nil {
		return job, err
	}
	say(f.command.ErrOrStderr(), slices.Concat(config.Notices, config.Setup.Notes())...)
	config.Quiet = true
	job.Duration = duration
	job.Progress = progress(f.command.ErrOrStderr())
	job.Session, err = ui.New(config)
	if err != nil {
		return job, err
	}
	if err := format.Check(duration, job.Session.Run().RefreshRate()); err != nil {
		return job, badFlag("duration", err)
	}
	if !f.given("record") {
		return job, nil
	}
	// Only now, so that a refused export leaves no recording behind.
	if err := f.startRecording(&config); err != nil {
		return job, err
	}
	job.Session, err = ui.New(config)
	return job, err
}

func (a *app) export(path string, f *exportFlags) error {
	format, err := export.FormatOf(path)
	if err != nil {
		return usage(err)
	}
	job, err := a.exportJob(format, f)
	if err != nil {
		return err
	}
	ctx, stderr := f.command.Context(), f.command.ErrOrStderr()
	rate := job.Session.Run().RefreshRate()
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
