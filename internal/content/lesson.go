package content

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/lab"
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

func (l *Library) lessonFrom(root table) (*Lesson, error) {
	root.only("version title about page")
	root.require("a lesson", "title")
	lesson := &Lesson{Name: nameOf(root.file), File: root.file, Source: root.source, Title: root.words("title"), About: root.words("about")}
	for _, t := range root.tables("page") {
		lesson.Pages = append(lesson.Pages, l.readPage(t))
	}
	if len(lesson.Pages) == 0 {
		root.fail("page", "a lesson needs at least one [[page]]")
	}
	return lesson, root.err
}

func (l *Library) readPage(t table) *Page {
	t.only(arrangementKeys + "text question choices answer reveal duration expect given")
	t.require("a page", "text")
	page := &Page{
		Arrangement: l.readArrangement(t), Line: t.node.line, Duration: t.duration(),
		Text: t.words("text"), Question: t.words("question"), Reveal: t.words("reveal"),
	}
	page.claims = map[string]int{page.Text: t.line("text"), page.Question: t.line("question"), page.Reveal: t.line("reveal")}
	for _, item := range t.list("given") {
		page.given = append(page.given, t.toNumber("given", item))
	}
	if t.has("question") || t.has("choices") || t.has("answer") {
		page.readQuestion(t)
	}
	if t.err != nil {
		return page
	}
	setup, err := l.Setup(page.Arrangement, nil)
	if t.report(t.node.line, cmp.Or(err, setup.Check())); t.err != nil {
		return page
	}
	if setup.NeedsRealClock() && t.has("expect") {
		t.fail("expect", "a page with clock=real gives other numbers each time, so it can expect none")
	}
	for _, expect := range t.tables("expect") {
		page.Expects = append(page.Expects, readExpectation(expect, setup.LaneCount()))
	}
	return page
}

func (p *Page) readQuestion(t table) {
	t.require("a page with a question", "question", "choices", "answer", "expect")
	for _, choice := range t.texts("choices") {
		p.Choices = append(p.Choices, words.OneLine(choice))
	}
	if len(p.Choices) < 2 || len(p.Choices) > mostChoices {
		t.fail("choices", "choices: found %d; allowed: 2 to %d", len(p.Choices), mostChoices)
		return
	}
	p.Answer = t.whole("answer", 1, 1, len(p.Choices)) - 1
	p.claims[p.Choices[p.Answer]] = t.line("answer")
}

func readExpectation(t table, lanes int) Expectation {
	t.only("lane figure value within")
	t.require("an expectation", "value")
	e := Expectation{Lane: t.whole("lane", 1, 1, lanes) - 1, Figure: t.figure(), Value: t.number("value", 0), line: t.line("value")}
	if _, decimals, found := strings.Cut(t.text("value", ""), "."); found {
		e.Decimals = min(len(decimals), 9)
	}
	// Left alone, a claim must be right to its last digit.
	if e.Within = t.number("within", math.Pow10(-e.Decimals)/2); e.Within < 0 {
		t.refuse("within", t.node.fields["within"], "0 and up")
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
