package content

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"fixstep/internal/files/text"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
)

// Verify runs every page of a lesson, and returns each claim that is false or
// that nothing backs.
func (l *Library) Verify(ctx context.Context, lesson *Lesson) []error {
	keepGoing := func() bool { return ctx.Err() == nil }
	var mistakes []error
	for i, page := range lesson.Pages {
		check := pageCheck{page: page, file: lesson.File, pageNumber: i + 1}

		var summaries []lab.Summary
		plan, err := l.Setup(page.Arrangement, nil)
		if err == nil {
			summaries, err = page.measure(plan, keepGoing)
		}
		switch {
		case ctx.Err() != nil:
			return []error{context.Cause(ctx)}
		case err != nil:
			check.fail(page.Line, "%v", err)
		default:
			check.expectations(summaries)
			check.numbersInWords(&plan)
		}
		check.codeWidth()
		check.height(summaries)
		mistakes = append(mistakes, check.mistakes...)
	}
	return mistakes
}

// measure runs a page for its duration. Only the explosions that it expects are no error.
func (p *Page) measure(plan setup.Setup, keepGoing func() bool) ([]lab.Summary, error) {
	plan.Duration = p.Duration
	run, err := lab.Start(plan, lab.Options{})
	if err != nil {
		return nil, err
	}
	defer run.Close()
	lane, err := run.FinishDespite(p.ExplodingLanes(), keepGoing)
	summaries := run.Summaries()
	if err != nil {
		return summaries, fmt.Errorf("%w; if the page means it to, add a [[page.expect]] with "+
			"lane = %d, figure = %q and value = %.2f",
			err, lane+1, meter.Table[meter.Exploded].Column, summaries[lane].Figures[meter.Exploded])
	}
	return summaries, nil
}

// pageCheck collects the mistakes of one page.
type pageCheck struct {
	page       *Page
	file       string
	pageNumber int
	mistakes   []error
}

func (c *pageCheck) fail(line int, format string, arguments ...any) {
	problem := fmt.Sprintf("page %d: %s", c.pageNumber, fmt.Sprintf(format, arguments...))
	c.mistakes = append(c.mistakes, &text.Error{File: c.file, Line: line, Problem: problem})
}

func (c *pageCheck) expectations(summaries []lab.Summary) {
	for _, expect := range c.page.Expects {
		measured := summaries[expect.Lane].Figures[expect.Figure]
		if !expect.Holds(measured) {
			c.fail(expect.line, "it claims %s = %g in lane %d, but the run gives %s",
				meter.Table[expect.Figure].Column, expect.Value, expect.Lane+1, describe(measured))
		}
	}
}

func describe(measured float64) string {
	if math.IsNaN(measured) {
		return "no samples of it"
	}
	return strconv.FormatFloat(measured, 'g', 6, 64)
}

func (c *pageCheck) numbersInWords(plan *setup.Setup) {
	backed := c.page.backedNumbers(plan)
	for _, text := range sortedKeys(c.page.claimLines) {
		for _, number := range numbersIn(text) {
			if !slices.Contains(backed, number) {
				c.fail(c.page.claimLines[text], "the number %g is neither a setting nor an expectation; "+
					"add a [[page.expect]] for it, or list it in given", number)
			}
		}
	}
}
