package content

import (
	"fmt"
	"strconv"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
)

// Answers says whether a handout gives them.
type Answers bool

// The two kinds of handout.
const (
	WithAnswers Answers = true
	Worksheet   Answers = false
)

// Handout returns a whole lesson as plain text. It has no tables and no drawn lines, so that a screen reader can
// speak it. Nothing is run: the figures are the lesson's claims, which Verify checks.
func (l *Library) Handout(lesson *Lesson, answers Answers) (string, error) {
	h := handout{topic: lesson.Name}
	h.paragraph(lesson.Title)
	h.paragraph(lesson.About)
	for i, page := range lesson.Pages {
		plan, err := l.Setup(page.Arrangement, nil)
		if err != nil {
			return "", err
		}
		h.paragraph(fmt.Sprintf("Page %d of %d", i+1, len(lesson.Pages)))
		h.page(page, &plan, answers)
	}
	return strings.Join(h.paragraphs, "\n\n") + "\n", nil
}

type handout struct {
	topic      string // the lesson's name
	paragraphs []string
}

// paragraph adds some texts, each starting on a line of its own.
func (h *handout) paragraph(texts ...string) {
	var lines []string
	for _, text := range texts {
		lines = append(lines, cells.Wrap(text, textColumns)...)
	}
	if len(lines) > 0 {
		h.paragraphs = append(h.paragraphs, strings.Join(lines, "\n"))
	}
}

func (h *handout) page(page *Page, plan *setup.Setup, answers Answers) {
	withheld := answers == Worksheet && page.Question != ""
	if !page.WordsOnly {
		sentences := []string{"Set-up: the scene is " + sceneInWords(plan.Scene, answers)}
		h.paragraph(append(sentences, setUpInWords(page, plan, h.topic)...)...)
	}
	h.paragraph(page.Text)
	h.code(page.Code)
	h.question(page)
	if withheld {
		h.paragraph("Your answer:")
		return
	}
	if page.Question != "" && !page.IsPoll() {
		h.paragraph("Answer: " + Numbered(page.Answer, page.Choices[page.Answer]))
	}
	h.paragraph(page.Reveal)
	if answers == WithAnswers { // on any page, they may answer the one before
		h.paragraph(claimsInWords(page, plan)...)
	}
}

var blockHeadings = [mostBlocks]string{"Code, first of two:", "Code, second of two:"}

func (h *handout) code(code Code) {
	const indent = "    "
	for i, block := range code {
		lines := []string{"Code:"}
		if len(code) > 1 {
			lines[0] = blockHeadings[i]
		}
		for _, line := range block {
			lines = append(lines, strings.TrimRight(indent+line.String(), " "))
		}
		h.paragraphs = append(h.paragraphs, strings.Join(lines, "\n"))
	}
}

func (h *handout) question(page *Page) {
	if page.Question == "" {
		return
	}
	lines := []string{"Question: " + page.Question}
	if page.IsPoll() {
		lines[0] = "Poll: " + page.Question
	}
	for i, choice := range page.Choices {
		lines = append(lines, Numbered(i, choice))
	}
	h.paragraph(lines...)
}

func claimsInWords(page *Page, plan *setup.Setup) []string {
	if len(page.Expects) == 0 {
		return nil
	}
	lines := []string{fmt.Sprintf("What it measures in %g s:", page.Duration.Seconds())}
	for _, expect := range page.Expects {
		figure := meter.Table[expect.Figure]
		claim := figure.Name + " " + expect.Format(expect.Value)
		if expect.Within > halfOfLastDigit(expect.Decimals) {
			claim += ", give or take " + strconv.FormatFloat(expect.Within, 'f', -1, 64) + figure.Unit
		}
		if plan.LaneCount() > 1 {
			claim = laneName(plan, expect.Lane) + ": " + claim
		}
		lines = append(lines, claim+".")
	}
	return lines
}
