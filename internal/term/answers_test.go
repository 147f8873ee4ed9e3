package term

import (
	"testing"
	"time"

	"fixstep/internal/cells"
)

const (
	narrowAnswer = "\x1b[2;3R"
	wideAnswer   = "\x1b[2;4R"
	altF3        = "\x1b[1;3R"
)

func TestOnlyTheAwaitedAnswerOfWideBlocksChangesTheModeToASCII(t *testing.T) {
	for input, want := range map[string]cells.Mode{
		wideAnswer:                cells.ASCIIMono,
		altF3 + wideAnswer:        cells.ASCIIMono,
		narrowAnswer:              cells.Mono,
		altF3:                     cells.Mono,
		narrowAnswer + wideAnswer: cells.Mono,
		statusAnswer + wideAnswer: cells.Mono,
	} {
		app := &stubApp{}
		terminal := &stubTerminal{mode: cells.Mono}
		driveFor(t, time.Second, app, terminal, func() { terminal.send(input) })
		if asked := terminal.count(widthQuery); asked != 1 || app.link.Mode != want {
			t.Errorf("asked %d times and told %q, it chose %v", asked, input, app.link.Mode)
		}
	}
}

func TestNoMoreStatusAnswersCountThanWereAskedFor(t *testing.T) {
	var p parser
	p.answers.askStatus(time.Now())
	p.feed([]byte(statusAnswer+statusAnswer), time.Now())
	if p.answers.statuses != 1 || p.answers.statusesDue != 0 {
		t.Errorf("after one query and two answers: %+v", p.answers)
	}
}
