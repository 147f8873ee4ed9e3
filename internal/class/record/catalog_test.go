package record_test

import (
	"fmt"
	"strings"
	"testing"

	"fixstep/internal/class/record"
	"fixstep/internal/files/content"
	"fixstep/internal/harness"
)

// lesson takes a page as "wording/choice/choice", where a star marks the right choice. "-" is a page with no question.
func lesson(pages ...string) *content.Lesson {
	made := &content.Lesson{Name: "quiz", Title: "Quiz", Folder: "/week3"}
	for _, text := range pages {
		parts := strings.Split(text, "/")
		page := &content.Page{Answer: content.NoChoice}
		if text != "-" {
			page.Text, page.Question, _ = strings.Cut(parts[0], ":")
			if page.Question == "" {
				page.Text, page.Question = "", page.Text
			}
		}
		for place, choice := range parts[1:] {
			words, isRight := strings.CutPrefix(choice, "*")
			page.Choices = append(page.Choices, words)
			if isRight {
				page.Answer = place
			}
		}
		made.Pages = append(made.Pages, page)
	}
	return made
}

func idsOf(pages []record.Asked) string {
	var ids []string
	for _, page := range pages {
		ids = append(ids, fmt.Sprint(page.Question))
	}
	return strings.Join(ids, " ")
}

func TestAQuestionStaysItselfThroughCorrectionsAndNoFurther(t *testing.T) {
	const (
		a, b    = "Is lane A smooth?/*yes/no", "Is lane B smooth?/yes/*no"
		steps   = "How many steps does a second take?/10/*20/30"
		twin    = "Which is right?/*left/right"
		typo    = "Wihch is right?/*left/right"
		another = "Why does the bullet pass?/*it steps over/it is too small"
	)
	for name, test := range map[string]struct {
		before, after []string
		want          string
	}{
		"moved":                     {[]string{a, steps}, []string{steps, "-", a}, "2 0 1"},
		"alike ones swapped":        {[]string{a, b}, []string{b, a}, "2 1"},
		"one of two alike deleted":  {[]string{a, b}, []string{b}, "2"},
		"an alike one added before": {[]string{b}, []string{a, b}, "2 1"},
		"moved and corrected":       {[]string{typo, a + "pe"}, []string{a, twin}, "2 1"},
		"a short one corrected":     {[]string{"Why?/*a/b"}, []string{"How?/*a/b"}, "1"},
		"units added": {
			[]string{steps}, []string{"How many steps does a second take?/10 Hz/*20 Hz/30 Hz"}, "1",
		},
		"a choice added":           {[]string{a}, []string{a + "/it depends"}, "1"},
		"other numbers":            {[]string{steps}, []string{"How many steps does a minute take?/60/*70/80"}, "2"},
		"other choices":            {[]string{twin}, []string{"Which is right?/*blend/clamp"}, "2"},
		"only the choices kept":    {[]string{a}, []string{"Does the bullet pass the wall?/*yes/no"}, "2"},
		"twins after a new one":    {[]string{twin, twin, twin}, []string{another, twin, twin, twin}, "4 1 2 3"},
		"the first twin corrected": {[]string{typo, typo, typo}, []string{"-", twin, typo, typo}, "0 1 2 3"},
		"the first twin deleted":   {[]string{"x:" + twin, "y:" + twin}, []string{"y:" + twin}, "2"},
		"twins swapped":            {[]string{"x:" + twin, "y:" + twin}, []string{"y:" + twin, "x:" + twin}, "2 1"},
		"a twin deleted and the next corrected": {
			[]string{"Case zero:" + a, "Case apple:Is lane A smooth?/yes/*no", "Case cherry:" + a},
			[]string{"Case of apple:Is lane A smooth?/yes/*no", "Case cherry:" + a}, "2 3",
		},
		"a twin added and all corrected": {
			[]string{"Case x:" + twin, "Case y:" + twin},
			[]string{"Case of w:" + twin, "Case of x:" + twin, "Case of y:" + twin}, "3 1 2",
		},
		"twins swapped and corrected": {
			[]string{"Case x:" + twin, "Case y:" + twin}, []string{"Case of y:" + twin, "Case of x:" + twin}, "2 1",
		},
	} {
		var catalog record.Catalog
		catalog.Learn(lesson(test.before...))
		pages, newKeys := catalog.Learn(lesson(test.after...))
		if got := idsOf(pages); got != test.want || len(newKeys) > 0 {
			t.Errorf("%s: the pages ask %s, not %s; new keys: %v", name, got, test.want, newKeys)
		}
	}
}

func TestANewKeyIsACorrectionUnlessThePageShowsSomethingElse(t *testing.T) {
	for _, test := range []struct{ page, run, want string }{
		{"Orbit:Smooth?/yes/*no", "another", "2"},
		{"Orbit:Smooth?/no/*yes", "another", "1"},
		{"Orbit:Smooth?/yes/*no", "", "1"},
		{"Balls:Smooth?/yes/*no", "another", "1"},
	} {
		var catalog record.Catalog
		catalog.Learn(lesson("Balls:Smooth?/*yes/no"))
		next := lesson(test.page)
		if test.run != "" {
			next.Pages[0].Arrangement = harness.Library().Presets[0].Arrangement
		}
		if pages, _ := catalog.Learn(next); idsOf(pages) != test.want {
			t.Errorf("%v asks the question %s", test, idsOf(pages))
		}
	}
}

func TestNoChoiceChangesItsMeaning(t *testing.T) {
	for after, want := range map[string]string{
		"20 ms/*never/10 ms/the top ball":       "[2 0 1 3]",
		"*nevr/10 ms/20 ms/the top bal":         "[0 1 2 3]",
		"the top bal/20 ms/10 ms/*Never":        "[3 2 1 0]",
		"*never/15 ms/20 ms/the top ball":       "[0 1 2 3]", // one word was corrected
		"*never/20 ms/only when it stalls":      "[0 2 4]",
		"*never/20 ms/10 ms/30 ms/the top ball": "[0 2 1 4 3]",
	} {
		var catalog record.Catalog
		catalog.Learn(lesson("When?/*never/10 ms/20 ms/the top ball"))
		pages, newKeys := catalog.Learn(lesson("When?/" + after))
		if got := fmt.Sprint(pages[0].Order); got != want || pages[0].Question != 1 || len(newKeys) > 0 {
			t.Errorf("%s: got %v, want %s; new keys: %v", after, pages, want, newKeys)
		}
	}
}

func TestAQuestionThatIsTakenOutAndPutBackIsItself(t *testing.T) {
	var catalog record.Catalog
	catalog.Learn(lesson("Why?/*a/b"))
	catalog.Learn(lesson("-"))
	wasRetired := catalog.Question(1).IsRetired
	pages, _ := catalog.Learn(lesson("Why?/*a/b"))
	if !wasRetired || idsOf(pages) != "1" || catalog.Question(1).IsRetired {
		t.Errorf("the questions are %+v", catalog.Questions)
	}
}

func TestALessonMayBeMovedOrRetitledButTwoOfOneNameStayTwo(t *testing.T) {
	for _, test := range []struct{ folder, title, want string }{
		{"/moved", "Quiz", "1"}, {"/week3", "Better title", "1"}, {"/week4", "Week 4", "2"},
	} {
		var catalog record.Catalog
		catalog.Learn(lesson("Why?/*a/b"))
		next := lesson("Why?/*a/b")
		next.Folder, next.Title = test.folder, test.title
		if pages, _ := catalog.Learn(next); idsOf(pages) != test.want {
			t.Errorf("%v asks the question %s", test, idsOf(pages))
		}
	}
}

func TestWeeklyQuizzesOfOneTitleStayTwo(t *testing.T) {
	var catalog record.Catalog
	catalog.Learn(lesson("Why?/*a/b"))
	next := lesson("Which clock can pause?/wall/*game")
	next.Folder = "/week4"
	catalog.Learn(next)
	if len(catalog.Lessons) != 2 || catalog.Question(1).IsRetired {
		t.Errorf("the catalog is %+v", catalog)
	}
}

func TestLearningTheSameLessonsAgainChangesNoRow(t *testing.T) {
	var catalog record.Catalog
	for range 2 {
		catalog.TakeChanges()
		for _, builtIn := range harness.Library().Lessons {
			catalog.Learn(builtIn)
		}
	}
	if changed := catalog.TakeChanges(); !changed.IsEmpty() || len(catalog.Questions) == 0 {
		t.Errorf("%d questions changed, of %d", len(changed.Questions), len(catalog.Questions))
	}
}
