package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fixstep/internal/class/marks"
	"fixstep/internal/class/record"
	"fixstep/internal/words"
)

// period returns the scope of --since and --until.
func (f *reportFlags) period() (scope marks.Scope, err error) {
	if f.command.Flags().Changed("since") {
		day, err := time.Parse("2006-1-2", tidyTime(f.since))
		if err != nil {
			return scope, badFlag("since", notATime(f.since, "a date as YEAR-MONTH-DAY, such as 2026-03-01"))
		}
		scope.Since = day.Format(time.DateOnly)
	}
	if f.command.Flags().Changed("until") {
		scope.Until, err = lastSecondOf(f.until)
		if err != nil {
			return scope, badFlag("until", err)
		}
	}
	return scope, nil
}

// tidyTime takes 2026/03/01 and 2026.03.01 too. With the year first, they can mean only one day.
func tidyTime(typed string) string {
	return strings.NewReplacer("/", "-", ".", "-", "T", " ").Replace(words.OneLine(words.Narrow(typed)))
}

func notATime(typed, allowed string) error {
	return fmt.Errorf("found %s; allowed: %s", words.Quote(typed), allowed)
}

// lastSecondOf includes the whole of a day, or of a minute, as a deadline does.
func lastSecondOf(typed string) (time.Time, error) {
	parse := func(layout string) (time.Time, error) {
		return time.ParseInLocation(layout, tidyTime(typed), time.Local)
	}
	if day, err := parse("2006-1-2"); err == nil {
		return day.AddDate(0, 0, 1).Add(-time.Second), nil
	}
	for _, zone := range []string{"", "Z07:00"} {
		if minute, err := parse("2006-1-2 15:04" + zone); err == nil {
			return minute.Add(time.Minute - time.Second), nil
		}
		if second, err := parse("2006-1-2 15:04:05" + zone); err == nil {
			return second, nil
		}
	}
	return time.Time{}, notATime(typed, "YEAR-MONTH-DAY, with a time of 24 hours if you like, as in '2026-03-08 17:00'")
}

// chosenLessons returns nil without --lesson.
func (f *reportFlags) chosenLessons(rows *record.Rows) (chosen []record.LessonID, err error) {
	for _, name := range f.lessons {
		named, err := marks.LessonsNamed(rows, strings.TrimSuffix(name, ".toml"))
		if err != nil {
			return nil, badFlag("lesson", err)
		}
		for _, id := range named {
			if !slices.Contains(chosen, id) {
				chosen = append(chosen, id)
			}
		}
	}
	return chosen, nil
}
