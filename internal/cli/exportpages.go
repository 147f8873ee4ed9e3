package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/cli/export"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

// allPages is the value of --page that asks for a file for each.
const allPages = "all"

var errPageHasARun = errors.New("a page sets up its own run; " +
	"allowed with it: --page, --question, --duration, --size, --bare, --theme and --colors")

// exportLesson draws one page of a lesson, or each.
func (a *app) exportLesson(path string, format export.Format, f *exportFlags, config host.Config) error {
	runFlagNames := []string{"scene", "preset", "lane", "at", "replay", "record"}
	if slices.ContainsFunc(runFlagNames, f.given) || len(config.Setup.User.OutsideScope(setup.Viewer)) > 0 {
		return badFlag("lesson", errPageHasARun)
	}
	lesson, err := a.library.Lesson(f.lesson)
	if err != nil {
		return usage(err)
	}
	config.Lesson = lesson
	if words.Key(f.page) == allPages {
		return f.exportEveryPage(path, format, config)
	}
	config.Page, err = parsePage(f.page, lesson)
	if err != nil {
		return err
	}
	job, err := f.pageJob(format, config, f.question)
	if err != nil {
		return err
	}
	return f.write(path, format, job)
}

// parsePage returns an index.
func parsePage(text string, lesson *content.Lesson) (int, error) {
	page, err := strconv.Atoi(words.Key(text))
	if err != nil || page < 1 || page > len(lesson.Pages) {
		found := words.Quote(text)
		if err == nil {
			found = strconv.Itoa(page)
		}
		return 0, badFlag("page", fmt.Errorf("found %s; allowed: 1 to %d, or %s", found, len(lesson.Pages), allPages))
	}
	return page - 1, nil
}

// pageJob draws the page that a configuration opens: as it asks its question, or else after it has run.
func (f *exportFlags) pageJob(format export.Format, config host.Config, asking bool) (export.Job, error) {
	config.Skip = !asking
	var duration time.Duration
	switch {
	case asking:
	case f.given("duration"):
		duration = config.Setup.Duration
	default:
		duration = config.Lesson.Pages[config.Page].Duration
	}
	return f.job(format, config, duration)
}

// exportEveryPage writes no file unless each page is within the limits. It prints each name once the file is there.
func (f *exportFlags) exportEveryPage(path string, format export.Format, config host.Config) error {
	pages := config.Lesson.Pages
	jobs := make([]export.Job, len(pages))
	for i, page := range pages {
		config.Page = i
		var err error
		jobs[i], err = f.pageJob(format, config, f.question && page.Question != "")
		if err != nil {
			return fmt.Errorf("page %d: %w", i+1, err)
		}
	}
	for i, job := range jobs {
		jobs[i] = export.Job{} // so that its run's history is freed once it is written
		pagePath := numberedPath(path, i+1, len(pages))
		if err := f.write(pagePath, format, job); err != nil {
			return fmt.Errorf("page %d: %w", i+1, err)
		}
		if _, err := fmt.Fprintln(f.command.OutOrStdout(), words.Plain(pagePath)); err != nil {
			return err
		}
	}
	return nil
}

// numberedPath turns slide.png into slide-3.png. All numbers have as many digits as the last, so that the files sort.
func numberedPath(path string, number, last int) string {
	extension := filepath.Ext(path)
	digits := len(strconv.Itoa(last))
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(path, extension), digits, number, extension)
}
