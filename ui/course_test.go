package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

// screensOf returns a page's screen at 80x24 as it opens, and once it has been measured.
func screensOf(lesson *content.Lesson, index int) (*user, [2]string) {
	u := opened(host.Opening{Lesson: lesson, Page: index}, 0, 24)
	first := u.look()
	if lesson.Pages[index].Question != "" {
		u.press("1")
	}
	u.Seek(lesson.Pages[index].Duration, nil)
	return u, [2]string{first, u.look()}
}

func TestTheCourseDefinesEachWordWhereItFirstShowsAndHidesNoLane(t *testing.T) {
	definitions := map[string]string{
		`\bdt\b`:      "a short time called dt",
		`accumulator`: "in a variable, the accumulator",
		`parted`:      "Parted is a ball's distance",
		`\bposes?\b`:  "A pose is",
		`alpha|α`:     "is alpha (α)",
		`lerp|interp`: "is called interpolation, or a lerp",
		`\bstick\b`:   "A joystick, or stick",
	}
	for _, lesson := range harness.Library().Lessons {
		for index, page := range lesson.Pages {
			u, screens := screensOf(lesson, index)
			if len(u.shown.boxes) != u.Run().Lanes() && !page.WordsOnly {
				t.Errorf("%s, page %d, hides a lane:\n%s", lesson.Name, index+1, screens[1])
			}
			for word, definition := range definitions {
				if !regexp.MustCompile("(?i)" + word).MatchString(screens[0] + screens[1]) {
					continue
				}
				if !strings.Contains(page.Text, definition) {
					t.Errorf("%s, page %d, shows %s before it is defined", lesson.Name, index+1, word)
				}
				delete(definitions, word)
			}
		}
	}
	if len(definitions) > 0 {
		t.Errorf("these never showed: %v", definitions)
	}
}

func TestNoPlaceOfAChoiceGivesItAway(t *testing.T) {
	var questions, first, last, longest int
	for _, lesson := range harness.Library().Lessons {
		for _, page := range lesson.Pages {
			if page.Question == "" {
				continue
			}
			if len(page.Choices) < 3 {
				t.Errorf("%s: %q is a toss of a coin", lesson.Name, page.Question)
			}
			questions++
			byLength := func(a, b string) int { return len(a) - len(b) }
			switch page.Answer {
			case 0:
				first++
			case len(page.Choices) - 1:
				last++
			}
			if slices.MaxFunc(page.Choices, byLength) == page.Choices[page.Answer] {
				longest++
			}
		}
	}
	for name, count := range map[string]int{"first": first, "last": last, "longest": longest} {
		if share := 100 * count / questions; share < 20 || share > 42 {
			t.Errorf("the %s choice is right in %d of %d", name, count, questions)
		}
	}
}

func TestEveryLessonSetsCodeSideBySideAndKeepsItsReleasedLength(t *testing.T) {
	for _, lesson := range harness.Library().Lessons {
		compares := func(page *content.Page) bool { return len(page.Code) == 2 }
		if !slices.ContainsFunc(lesson.Pages, compares) && lesson.Name != "what-to-ship" {
			t.Errorf("%s shows no two ways to write its lines", lesson.Name)
		}
		released, err := harness.Library().Lesson(storedLessons + "lessons/" + lesson.Name + ".toml")
		if err == nil && len(lesson.Pages) < len(released.Pages) {
			t.Errorf("%s has fewer pages than it had", lesson.Name)
		}
	}
}

func TestTheLessonsSendStudentsToTheExercisesInTheirOrder(t *testing.T) {
	var named []string
	for _, lesson := range harness.Library().Lessons {
		for index, page := range lesson.Pages {
			if _, rest, found := strings.Cut(page.Reveal, "and do exercise"); found {
				u, _ := screensOf(lesson, index)
				u.reads(t, "fixstep exercise python, and do exercise"+rest)
				named = append(named, regexp.MustCompile(`\d`).FindAllString(rest, -1)...)
			}
		}
	}
	if got := strings.Join(named, " "); got != "1 2 3 4 5 6" {
		t.Errorf("the order is %s", got)
	}
}
