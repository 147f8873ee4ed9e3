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

	"fixstep/internal/cli/export"
	"fixstep/internal/files/content"
	"fixstep/internal/files/text"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
	"fixstep/ui"
)

type exportFlags struct {
	*runFlags
	size, lesson, page, panel, log string
	question, bare                 bool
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
			"  fixstep export page.svg --lesson alpha --page 2\n" +
			"  fixstep export slide.png --lesson alpha --page all --bare",
	}
	var f exportFlags
	flags := command.Flags()
	flags.StringVar(&f.size, "size", "80x24", "the screen's `COLUMNSxROWS`")
	flags.StringVar(&f.panel, "panel", "", "open a `PANEL`: "+words.List(content.Panels))
	flags.StringVar(&f.lesson, "lesson", "", "draw a page of this lesson, by `NAME` or file")
	flags.StringVar(&f.page, "page", "1", "the lesson's `PAGE`, or all for a numbered file of each")
	flags.StringVar(&f.log, "watch", "", "draw a game's `LOG` beside a right loop, as diagnose --watch does")
	flags.BoolVar(&f.question, "question", false, "draw the page as it asks its question, before it runs")
	flags.BoolVar(&f.bare, "bare", false, "leave out the footer, the status and the names of keys")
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

func (a *app) export(path string, f *exportFlags) error {
	format, err := export.FormatOf(path)
	if err != nil {
		return usage(err)
	}
	config, err := a.exportConfig(f)
	if err != nil {
		return err
	}
	if f.given("lesson") {
		say(f.command.ErrOrStderr(), config.Notices...)
		return a.exportLesson(path, format, f, config)
	}
	if f.given("page") || f.question {
		return badFlag("lesson", errors.New("it is missing; --page and --question need it"))
	}
	if err := prepareScreenless(&config.Setup); err != nil {
		return err
	}
	say(f.command.ErrOrStderr(), slices.Concat(config.Notices, config.Setup.Notes())...)
	job, err := f.job(format, config, config.Setup.Duration)
	if err != nil {
		return err
	}
	return f.write(path, format, job)
}

func (a *app) exportConfig(f *exportFlags) (config host.Config, err error) {
	if f.given("watch") {
		config, err = a.logConfig(f.runFlags, f.log)
	} else {
		config, err = a.config(f.runFlags)
	}
	if err != nil {
		return config, err
	}
	config.Paused = false
	config.Quiet = true // notes go to stderr, and not into the picture
	if f.given("panel") {
		config.Panel, err = content.ParsePanel(f.panel)
		if err != nil {
			return config, badFlag("panel", err)
		}
	}
	return config, nil
}

// job checks all that can be checked before any file is made.
func (f *exportFlags) job(format export.Format, config host.Config, duration time.Duration) (export.Job, error) {
	width, height, err := parseSize(f.size)
	if err != nil {
		return export.Job{}, err
	}
	job := export.Job{Width: width, Height: height, Duration: duration, Bare: f.bare}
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

func (f *exportFlags) write(path string, format export.Format, job export.Job) error {
	ctx, stderr := f.command.Context(), f.command.ErrOrStderr()
	job.Progress = progress(stderr)
	rate := job.Session.Run().RefreshRate()
	err := text.WriteFile(path, func(w io.Writer) error {
		return errors.Join(format.Write(ctx, w, job), job.Session.Failure())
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
