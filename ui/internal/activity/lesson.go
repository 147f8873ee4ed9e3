package activity

import (
	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

// phase is how far a page has got.
type phase int

const (
	predicting phase = iota
	showingVotes
	measuring
	revealed // the answer shows, while the run is still being measured
	settled
)

// Page is an open page of a lesson.
type Page struct {
	Lesson *content.Lesson
	Index  int

	question *host.Question // nil if it asks none
	phase    phase
	hasRun   bool // so its answer may have been seen
	guess    int  // an index, or content.NoChoice
	measured []lab.Summary
}

// openPage sets a page up, and asks its question. It returns nil if the run cannot start.
func openPage(c Controls, lesson *content.Lesson, index int) *Page {
	p := &Page{
		Lesson:   lesson,
		Index:    index,
		question: host.QuestionOn(lesson, index),
		phase:    measuring,
		guess:    content.NoChoice,
	}
	if started := p.start(c); !started {
		return nil
	}
	begin(c, p.source().Panel)
	c.SetPaused(p.source().WordsOnly) // a session always has a run, so one that is not shown stands still
	if p.source().Question != "" {
		p.phase = predicting
		c.SetPaused(true)
	} else if p.source().WordsOnly {
		p.phase = settled
	}
	return p
}

func (p *Page) source() *content.Page { return p.Lesson.Pages[p.Index] }

func (p *Page) start(c Controls) (started bool) {
	started = c.Arrange(p.source().Arrangement)
	if started {
		c.Run().SetCheckpoint(p.source().Duration)
	}
	return started
}

// reopen sets the page up again. A question that has been answered is not asked twice.
func (p *Page) reopen(c Controls) *Page {
	again := openPage(c, p.Lesson, p.Index)
	if again != nil && p.phase >= measuring {
		again.guess = p.guess
		again.SkipQuestion(c)
	}
	return again
}

// SkipQuestion runs the page, if it is still waiting for a prediction.
func (p *Page) SkipQuestion(c Controls) {
	if p.phase >= measuring {
		return
	}
	p.hasRun = true
	if p.source().WordsOnly { // there is nothing to wait for
		p.phase = settled
		return
	}
	if c.Changed() { // the answer is about the page as written
		p.start(c)
		c.ChoosePanel(p.source().Panel)
	}
	p.phase = measuring
	c.SetPaused(false)
}

// Asking reports whether the page is waiting for a prediction.
func (p *Page) Asking() bool { return p.phase == predicting }

// AwaitsItsRun reports whether the page has yet to say something, which a change to its run would put off for good.
func (p *Page) AwaitsItsRun() bool {
	page := p.source()
	return p.phase < settled && (page.Question != "" || page.Reveal != "" || len(page.Expects) > 0)
}

// Question returns what the page asks, or nil.
func (p *Page) Question() *host.Question { return p.question }

// WasSkipped reports whether the page has run with its question unanswered.
func (p *Page) WasSkipped() bool { return p.question != nil && p.hasRun && p.guess == content.NoChoice }

// noteRun notices any move of the picture, whichever key made it and whatever else was changed.
// A run that is not shown gives nothing away.
func (p *Page) noteRun(c Controls) {
	if !p.source().WordsOnly && c.Run().Now() > 0 {
		p.hasRun = true
	}
}

// hidesAnswer reports whether the page's run has yet to give its answer away.
func (p *Page) hidesAnswer() bool { return p.question != nil && !p.source().IsPoll() && !p.hasRun }

// Choices is 0 for a teacher who leads: the class answers.
func (p *Page) Choices(c Controls) int {
	if !p.Asking() || c.Leading() {
		return 0
	}
	return len(p.source().Choices)
}

// Answer takes the user's prediction, and runs the page.
func (p *Page) Answer(c Controls, choice int) *host.OwnAnswer {
	p.guess = choice
	p.SkipQuestion(c)
	return &host.OwnAnswer{Question: p.question, Choice: choice}
}

// Proceed shows a class its votes, or runs the page, or is done with it.
func (p *Page) Proceed(c Controls) (done bool) {
	switch {
	case p.phase == predicting && c.Leading():
		p.phase = showingVotes
	case p.phase < measuring && !p.endsWithItsVotes():
		p.SkipQuestion(c)
	default:
		return true
	}
	return false
}

// endsWithItsVotes reports whether a class is looking at the votes of a poll that has nothing more to show.
func (p *Page) endsWithItsVotes() bool {
	page := p.source()
	return p.phase == showingVotes && page.WordsOnly && page.IsPoll() && page.Reveal == ""
}

// Step is what a clicker does at a question: it shows the votes, runs the page, and gives
// the answer without waiting for the run. It reports whether there was such a step left.
func (p *Page) Step(c Controls) (stepped bool) {
	page := p.source()
	hasAnswer := page.Question != "" && (!page.IsPoll() || page.Reveal != "")
	switch {
	case p.phase < measuring && !p.endsWithItsVotes():
		p.Proceed(c)
	case p.phase == measuring && hasAnswer:
		p.phase = revealed
	default:
		return false
	}
	return true
}

// AfterPlaying takes the page's figures once it has run for its duration.
func (p *Page) AfterPlaying(c Controls) {
	if c.Changed() || p.source().WordsOnly {
		return
	}
	if !c.Paused() && c.Run().Now() > 0 {
		p.SkipQuestion(c) // the user ran on without answering
	}
	running := p.phase == measuring || p.phase == revealed
	if summaries := c.Run().Checkpoint(); running && summaries != nil {
		p.phase = settled
		p.measured = summaries
	}
}

// Secrecy is none: a lesson hides nothing.
func (*Page) Secrecy() view.Secrecy { return view.Secrecy{} }
