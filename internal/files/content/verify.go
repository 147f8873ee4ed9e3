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

// Verify runs every page of a lesson. A false claim is a mistake, and so is a page that does not fit.
// A number that nothing backs is a mistake in a built-in lesson, but only a warning in a teacher's own.
func (l *Library) Verify(ctx context.Context, lesson *Lesson) (mistakes, warnings []error) {
	keepGoing := func() bool { return ctx.Err() == nil }
	for i, page := range lesson.Pages {
		check := pageCheck{page: page, file: lesson.File, pageNumber: i + 1, isStrict: lesson.isBuiltIn}
		var summaries []lab.Summary
		if page.WordsOnly {
			check.numbersInWords(page.givenNumbers(),
				"cannot be checked without a run; if it is right, list it in given")
		} else {
			summaries = check.run(l, keepGoing)
		}
		if ctx.Err() != nil {
			return []error{context.Cause(ctx)}, nil
		}
		check.codeWidth()
		check.height(summaries)
		mistakes = append(mistakes, check.mistakes...)
		warnings = append(warnings, check.warnings...)
	}
	return mistakes, warnings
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

// pageCheck collects the mistakes and warnings of one page.
type pageCheck struct {
	page       *Page
	file       string
	pageNumber int
	isStrict   bool // what would be a warning is a mistake

	mistakes, warnings []error
}

func (c *pageCheck) fail(line int, format string, arguments ...any) {
	problem := fmt.Sprintf("page %d: %s", c.pageNumber, fmt.Sprintf(format, arguments...))
	c.mistakes = append(c.mistakes, &text.Error{File: c.file, Line: line, Problem: problem})
}

func (c *pageCheck) warn(line int, format string, arguments ...any) {
	if c.isStrict {
		c.fail(line, format, arguments...)
		return
	}
	problem := fmt.Sprintf("warning: page %d: %s", c.pageNumber, fmt.Sprintf(format, arguments...))
	c.warnings = append(c.warnings, &text.Error{File: c.file, Line: line, Problem: problem})
}

// run checks the page's claims and numbers against its run, and returns what that measured.
func (c *pageCheck) run(library *Library, keepGoing func() bool) (summaries []lab.Summary) {
	plan, err := library.Setup(c.page.Arrangement, nil)
	if err == nil {
		summaries, err = c.page.measure(plan, keepGoing)
	}
	if err != nil {
		c.fail(c.page.Line, "%v", err)
		return summaries
	}
	c.expectations(summaries)
	c.numbersInWords(c.page.backedNumbers(&plan),
		"is neither a setting nor an expectation; add a [[page.expect]] for it, or list it in given")
	return summaries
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

// numbersInWords objects to each number that is not backed, once, where the page first says it.
func (c *pageCheck) numbersInWords(backed []float64, objection string) {
	lines := c.page.claimLines
	texts := sortedKeys(lines)
	slices.SortStableFunc(texts, func(a, b string) int { return lines[a] - lines[b] })
	var named []float64
	for _, text := range texts {
		for _, number := range numbersIn(text) {
			if !slices.Contains(backed, number) && !slices.Contains(named, number) {
				c.warn(lines[text], "the number %g %s", number, objection)
				named = append(named, number)
			}
		}
	}
}
