package content

import (
	"slices"
	"time"

	"fixstep/internal/files/toml"
	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

const (
	fewestChoices = 2
	mostChoices   = 5

	// longestPage bounds the time that check spends on one page.
	longestPage = 10 * time.Minute

	// noScene is the scene of a page that has only words.
	noScene = "none"
)

// NoChoice stands for an index into a page's choices: a poll's answer, or the guess of a user who made none.
const NoChoice = -1

// Lesson is a sequence of pages.
type Lesson struct {
	Name, Title, About string
	File, Source       string
	Folder             string // the teacher's folder that it was read from, if it was
	Pages              []*Page
	Held               bool // kept from a class until the teacher hands it out

	isBuiltIn bool
}

// Page sets up a run and says a few sentences. It may ask for a prediction first.
type Page struct {
	Arrangement
	WordsOnly bool // it has no run, and its arrangement is empty

	Text     string
	Code     Code
	ID       string // names the question, however it is edited; often empty
	Question string
	Choices  []string
	Answer   int    // an index into Choices, or NoChoice in a poll
	Reveal   string // said once the run has settled the question
	Duration time.Duration
	Expects  []Expectation
	Line     int

	given      []float64      // numbers that claim nothing about the run
	claimLines map[string]int // each text that must be true, and its line
	blockLines []int          // where each block of the code starts
}

// IsPoll reports whether the page asks a question that has no right answer.
func (p *Page) IsPoll() bool { return p.Answer == NoChoice }

// RunSource writes the page's run out, as a preset.
func (p *Page) RunSource() string {
	run := Preset{Arrangement: p.Arrangement}
	return run.Source()
}

func (l *Library) readLesson(root toml.Table) (*Lesson, error) {
	root.Only("version", "title", "about", "held", "page")
	root.Require("a lesson", "title")
	lesson := &Lesson{
		Name:   nameFromPath(root.File()),
		File:   root.File(),
		Source: root.Source(),
		Title:  root.OneLine("title"),
		About:  root.OneLine("about"),
		Held:   root.Flag("held"),
	}
	for _, t := range root.Tables("page") {
		page := l.readPage(t)
		hasItsID := func(other *Page) bool { return other.ID == page.ID }
		if earlier := slices.IndexFunc(lesson.Pages, hasItsID); page.ID != "" && earlier >= 0 {
			t.Fail("id", "id: page %d has %s too; give each question its own", earlier+1, words.Quote(page.ID))
		}
		lesson.Pages = append(lesson.Pages, page)
	}
	if len(lesson.Pages) == 0 {
		root.Fail("page", "a lesson needs at least one [[page]]")
	}
	return lesson, root.Err()
}

var pageKeys = arrangementKeysAnd(
	"text", "code", "id", "question", "choices", "answer", "reveal", "duration", "expect", "given")

func (l *Library) readPage(t toml.Table) *Page {
	t.Only(pageKeys...)
	t.Require("a page", "text")
	page := &Page{
		WordsOnly: words.Key(t.Text("scene", "")) == noScene,
		Line:      t.FirstLine(),
		Duration:  readDuration(t),
		Text:      t.OneLine("text"),
		Question:  t.OneLine("question"),
		Reveal:    t.OneLine("reveal"),
		given:     t.Numbers("given"),
	}
	if page.WordsOnly {
		refuseRun(t)
	} else {
		page.Arrangement = l.readArrangement(t)
	}
	page.claimLines = map[string]int{
		page.Text:     t.Line("text"),
		page.Question: t.Line("question"),
		page.Reveal:   t.Line("reveal"),
	}
	if t.Has("code") {
		page.readCode(t)
	}
	if t.Has("id") || t.Has("question") || t.Has("choices") || t.Has("answer") {
		page.readQuestion(t)
	}
	if page.WordsOnly || t.Err() != nil { // after a mistake, its arrangement may be incomplete
		return page
	}

	plan, err := l.Setup(page.Arrangement, nil)
	if err == nil {
		err = plan.Check()
	}
	if err != nil {
		t.Report(page.Line, err)
		return page
	}
	page.Expects = readExpectations(t, &plan)
	return page
}

// refuseRun refuses the keys that would do nothing on a page of only words.
func refuseRun(t toml.Table) {
	runKeys := []string{"settings", "lane", "at", "panel", "duration", "expect"}
	if key, found := firstKeyOf(t, runKeys); found {
		t.Fail(key, "a page with scene = %q has only words, and no %s; take it out, or name a scene",
			noScene, words.Quote(key))
	}
}

func (p *Page) readQuestion(t toml.Table) {
	t.Require("a page with a question", "question", "choices")
	p.ID = words.Key(t.OneLine("id"))
	for _, choice := range t.Texts("choices") {
		p.Choices = append(p.Choices, words.OneLine(choice))
	}
	if len(p.Choices) < fewestChoices || len(p.Choices) > mostChoices {
		t.Fail("choices", "choices: found %d; allowed: %d to %d", len(p.Choices), fewestChoices, mostChoices)
		return
	}
	if !t.Has("answer") {
		p.Answer = NoChoice
		return
	}
	p.Answer = readIndex(t, "answer", len(p.Choices))
	p.claimLines[p.Choices[p.Answer]] = t.Line("answer")
}

// readIndex reads which of so many things is meant. A file counts from 1, and the result from 0.
func readIndex(t toml.Table, key string, count int) int {
	return t.Whole(key, 1, 1, count) - 1
}

// readDuration reads how long a run is measured.
func readDuration(t toml.Table) time.Duration {
	duration, err := setup.ParseTime(t.Text("duration", "4s"))
	t.Report(t.Line("duration"), err)
	if duration == 0 || duration > longestPage {
		t.Fail("duration", "duration: found %v; allowed: above 0, and up to %v", duration, longestPage)
	}
	return duration
}
