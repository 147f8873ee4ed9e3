package content

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
	"fixstep/internal/textfile"
)

// Scale says how many pixels a metre has when a set-up is shown at 80x24.
type Scale func(setup *lab.Setup) float64

// Verify runs every page of a lesson, and returns each claim that is false or
// that nothing backs.
func (l *Library) Verify(ctx context.Context, lesson *Lesson, scale Scale) []error {
	var mistakes []error
	for i, page := range lesson.Pages {
		complain := func(line int, format string, arguments ...any) {
			mistakes = append(mistakes, &textfile.Error{File: lesson.File, Line: line, Problem: fmt.Sprintf("page %d: ", i+1) + fmt.Sprintf(format, arguments...)})
		}
		if rows := page.rows(); rows > mostRows {
			complain(page.Line, "its words take %d rows at 80 columns; allowed: up to %d", rows, mostRows)
		}
		setup, err := l.Setup(page.Arrangement, nil)
		var summaries []lab.Summary
		if setup.Duration = page.Duration; err == nil {
			summaries, err = lab.Summarize(setup, scale(&setup), func() bool { return ctx.Err() == nil })
		}
		if ctx.Err() != nil {
			return []error{context.Cause(ctx)}
		}
		if err != nil {
			complain(page.Line, "%v", err)
			continue
		}
		for _, expect := range page.Expects {
			if measured := summaries[expect.Lane].Figures[expect.Figure]; !expect.Holds(measured) {
				complain(expect.line, "it claims %s = %g in lane %d, but the run gives %s",
					lab.FigureTable[expect.Figure].Column, expect.Value, expect.Lane+1, describe(measured))
			}
		}
		backed := page.backedNumbers(&setup)
		for _, text := range sortedKeys(page.claims) {
			for _, number := range numbersIn(text) {
				if !slices.Contains(backed, number) {
					complain(page.claims[text], "the number %g is neither a setting nor an expectation; add a [[page.expect]] for it, or list it in given", number)
				}
			}
		}
	}
	return mistakes
}

// mostRows of words leave room for a picture at 80x24.
const mostRows = 12

// rows returns the height of the page's words, in whichever of its stages is taller.
func (p *Page) rows() int {
	height := func(text string) int { return len(cells.Wrap(text, 78)) }
	const verdictAndFigures = 3
	if p.Question == "" {
		return height(p.Text+" "+p.Reveal) + min(len(p.Expects), 2)
	}
	return max(height(p.Text)+height(p.Question)+len(p.Choices), height(p.Reveal)+verdictAndFigures)
}

func describe(measured float64) string {
	if math.IsNaN(measured) {
		return "no samples of it"
	}
	return strconv.FormatFloat(measured, 'g', 6, 64)
}

var numberInText = regexp.MustCompile(`\d{1,3}(,\d{3})+\b|\d+([.,]\d+)?`)

func numbersIn(text string) []float64 {
	var numbers []float64
	for _, match := range numberInText.FindAllStringSubmatch(text, -1) {
		decimalMark := "."
		if match[1] != "" { // its commas mark thousands
			decimalMark = ""
		}
		number, _ := strconv.ParseFloat(strings.ReplaceAll(match[0], ",", decimalMark), 64)
		numbers = append(numbers, number)
	}
	return numbers
}

// backedNumbers returns what a page may say: its set-up, and what it expects.
func (p *Page) backedNumbers(setup *lab.Setup) []float64 {
	numbers := append(slices.Clone(p.given), p.Duration.Seconds())
	for _, expect := range p.Expects {
		numbers = append(numbers, expect.Value)
	}
	for lane := range setup.LaneCount() {
		values := setup.LaneValues(lane)
		settings := values.Settings()
		numbers = append(numbers, settings.Physics.PerSecond(), settings.Display.PerSecond())
		for _, value := range (lab.Values{}).With(values...).Without(lab.LabelName) {
			numbers = append(numbers, numbersIn(strings.ReplaceAll(value.Text, ",", " "))...)
		}
	}
	for _, timed := range p.Schedule {
		numbers = append(numbers, numbersIn(timed.String())...)
	}
	return numbers
}
