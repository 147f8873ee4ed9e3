package content

import (
	"math"
	"strconv"
	"strings"

	"fixstep/internal/files/toml"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

const (
	mostDecimals  = 9
	roundingError = 1e-9
)

// Expectation is a number that a page claims, and how to measure it.
type Expectation struct {
	Lane          int // an index
	Figure        meter.Figure
	Value, Within float64
	Decimals      int
	line          int
}

// Holds reports whether a measurement bears the claim out.
func (e Expectation) Holds(measured float64) bool {
	return math.Abs(measured-e.Value) <= e.Within+roundingError
}

// Format writes a figure with its unit, to as many decimals as the claim has.
func (e Expectation) Format(value float64) string {
	if math.IsNaN(value) {
		return "nothing"
	}
	number := strconv.FormatFloat(value, 'f', e.Decimals, 64)
	if roundsToZero := strings.Trim(number, "-0.") == ""; roundsToZero {
		number = strings.TrimPrefix(number, "-")
	}
	return number + meter.Table[e.Figure].Unit
}

// ExplodingLanes returns the lanes whose worlds the page means to blow up: those of which it expects exploded_s.
func (p *Page) ExplodingLanes() []int {
	var lanes []int
	for _, expect := range p.Expects {
		if expect.Figure == meter.Exploded {
			lanes = append(lanes, expect.Lane)
		}
	}
	return lanes
}

func readExpectations(page toml.Table, plan *setup.Setup) []Expectation {
	if plan.NeedsRealClock() && page.Has("expect") {
		page.Fail("expect", "a page with clock=real gives other numbers each time, so it can expect none")
	}
	var expectations []Expectation
	for _, t := range page.Tables("expect") {
		expectations = append(expectations, readExpectation(t, plan.LaneCount()))
	}
	return expectations
}

func readExpectation(t toml.Table, lanes int) Expectation {
	t.Only("lane", "figure", "value", "within")
	t.Require("an expectation", "value")
	e := Expectation{
		Lane:     readIndex(t, "lane", lanes),
		Figure:   readFigure(t),
		Value:    t.Number("value", 0),
		Decimals: countDecimals(t.Text("value", "")),
		line:     t.Line("value"),
	}
	// Left alone, a claim must be right to its last digit.
	e.Within = t.Number("within", halfOfLastDigit(e.Decimals))
	if e.Within < 0 {
		t.Refuse("within", "0 and up")
	}
	return e
}

func halfOfLastDigit(decimals int) float64 { return math.Pow10(-decimals) / 2 }

func countDecimals(number string) int {
	_, decimals, _ := strings.Cut(words.WithPoint(words.Narrow(number)), ".")
	return min(len(decimals), mostDecimals)
}

func readFigure(t toml.Table) meter.Figure {
	t.Require("this table", "figure")
	figure, err := meter.ParseFigure(t.Text("figure", ""))
	t.Report(t.Line("figure"), err)
	return figure
}
