package content

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/lab"
	"fixstep/internal/tomlfile"
	"fixstep/internal/words"
)

// Lesson is a sequence of pages.
type Lesson struct {
	Name, Title, About string
	File, Source       string
	Pages              []*Page
}

// Page sets up a run and says a few sentences. It may ask for a prediction first.
type Page struct {
	Arrangement
	Text     string
	Question string
	Choices  []string
	Answer   int    // an index into Choices
	Reveal   string // said once the run has settled the question
	Duration time.Duration
	Expects  []Expectation
	Line     int

	given  []float64      // numbers that claim nothing about the run
	claims map[string]int // each text that must be true, and its line
}

// Expectation is a number that a page claims, and how to measure it.
type Expectation struct {
	Lane          int // an index
	Figure        lab.Figure
	Value, Within float64
	Decimals      int
	line          int
}

// Holds reports whether a measurement bears the claim out.
func (e Expectation) Holds(measured float64) bool { return math.Abs(measured-e.Value) <= e.Within+1e-9 }

const mostChoices = 5

func (l *Library) lessonFrom(root tomlfile.Table) (*Lesson, error) {
	root.Only(strings.Fields("version title about page")...)
	root.Require("a lesson", "title")
	lesson := &Lesson{Name: nameOf(root.File()), File: root.File(), Source: root.Source(), Title: root.OneLine("title"), About: root.OneLine("about")}
	for _, t := range root.Tables("page") {
		lesson.Pages = append(lesson.Pages, l.readPage(t))
	}
	if len(lesson.Pages) == 0 {
		root.Fail("page", "a lesson needs at least one [[page]]")
	}
	return lesson, root.Err()
}

func (l *Library) readPage(t tomlfile.Table) *Page {
	t.Only(strings.Fields(arrangementKeys + "text question choices answer reveal duration expect given")...)
	t.Require("a page", "text")
	page := &Page{
		Arrangement: l.readArrangement(t), Line: t.FirstLine(), Duration: readDuration(t),
		Text: t.OneLine("text"), Question: t.OneLine("question"), Reveal: t.OneLine("reveal"),
	}
	page.claims = map[string]int{page.Text: t.Line("text"), page.Question: t.Line("question"), page.Reveal: t.Line("reveal")}
	page.given = t.Numbers("given")
	if t.Has("question") || t.Has("choices") || t.Has("answer") {
		page.readQuestion(t)
	}
	if t.Err() != nil {
		return page
	}
	setup, err := l.Setup(page.Arrangement, nil)
	if t.Report(t.FirstLine(), cmp.Or(err, setup.Check())); t.Err() != nil {
		return page
	}
	if setup.NeedsRealClock() && t.Has("expect") {
		t.Fail("expect", "a page with clock=real gives other numbers each time, so it can expect none")
	}
	for _, expect := range t.Tables("expect") {
		page.Expects = append(page.Expects, readExpectation(expect, setup.LaneCount()))
	}
	return page
}

func (p *Page) readQuestion(t tomlfile.Table) {
	t.Require("a page with a question", "question", "choices", "answer", "expect")
	for _, choice := range t.Texts("choices") {
		p.Choices = append(p.Choices, words.OneLine(choice))
	}
	if len(p.Choices) < 2 || len(p.Choices) > mostChoices {
		t.Fail("choices", "choices: found %d; allowed: 2 to %d", len(p.Choices), mostChoices)
		return
	}
	p.Answer = t.Whole("answer", 1, 1, len(p.Choices)) - 1
	p.claims[p.Choices[p.Answer]] = t.Line("answer")
}

func readExpectation(t tomlfile.Table, lanes int) Expectation {
	t.Only(strings.Fields("lane figure value within")...)
	t.Require("an expectation", "value")
	e := Expectation{Lane: t.Whole("lane", 1, 1, lanes) - 1, Figure: readFigure(t), Value: t.Number("value", 0), line: t.Line("value")}
	if _, decimals, found := strings.Cut(t.Text("value", ""), "."); found {
		e.Decimals = min(len(decimals), 9)
	}
	// Left alone, a claim must be right to its last digit.
	if e.Within = t.Number("within", math.Pow10(-e.Decimals)/2); e.Within < 0 {
		t.Refuse("within", "0 and up")
	}
	return e
}

// Format writes a figure with its unit, to as many decimals as the claim has.
func (e Expectation) Format(value float64) string {
	if math.IsNaN(value) {
		return "nothing"
	}
	return fmt.Sprint(strconv.FormatFloat(math.Abs(value), 'f', e.Decimals, 64), lab.FigureTable[e.Figure].Unit)
}
