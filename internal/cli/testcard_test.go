package cli

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

var keymap = keys.Map{
	keys.Bind(keys.Anywhere, keys.Of("q"), keys.Quit, "", ""),
	keys.Bind(keys.Anywhere, keys.Of("?"), keys.Help, "", ""),
	keys.Bind(keys.Always, keys.Of(keys.CtrlC), keys.Quit, "", ""),
}

func newCard() *testCard { return newTestCard(cells.TrueColor, "the test says so", keymap) }

// reportAfterDrawing returns a card's report on a window and a link.
func reportAfterDrawing(width, height int, link host.Link) string {
	card := newCard()
	var grid cells.Grid
	grid.Resize(width, height)
	card.Draw(&grid, link)
	return strings.Join(card.Report(), "\n")
}

func TestTheCardEndsAfterSixSeconds(t *testing.T) {
	card := newCard()
	card.Advance(6*time.Second-1, nil)
	if card.Finished() {
		t.Error("it ended early")
	}
	card.Advance(1, nil)
	if !card.Finished() || card.Version() != 360 {
		t.Errorf("after %d pictures, finished is %v", card.Version(), card.Finished())
	}
}

func TestOnlyTheKeysThatQuitEndItEarly(t *testing.T) {
	for key, want := range map[keys.Key]host.Request{
		"q":        host.Quit,
		"Q":        host.Quit,
		"й":        host.Quit,
		keys.CtrlC: host.Quit,
		"?":        host.Nothing,
		"x":        host.Nothing,
	} {
		if got := newCard().Handle(keys.Event{Key: key}); got != want {
			t.Errorf("%s gave %v", key, got)
		}
	}
}

func TestPastedTextDoesNotEndIt(t *testing.T) {
	if got := newCard().Handle(keys.Event{Key: "q", Pasted: true}); got != host.Nothing {
		t.Errorf("got %v", got)
	}
}

func TestEachWeaknessGetsItsAdvice(t *testing.T) {
	for want, link := range map[string]host.Link{
		"advice: none":         {Shown: 54, Delay: 150 * time.Millisecond},
		"at or under 53 Hz":    {Shown: 53.9},
		"at or under 1 Hz":     {Shown: 0.2},
		"the delay is long":    {Shown: 60, Delay: 151 * time.Millisecond},
		"try --cardColors 256": {Shown: 60, Mode: cells.Palette16},
		"a UTF-8 locale":       {Shown: 60, Mode: cells.ASCIIMono},
	} {
		report := reportAfterDrawing(80, 24, link)
		if !strings.Contains(report, want) || strings.Count(report, "advice: ") != 1 {
			t.Errorf("%q is not the only advice in:\n%s", want, report)
		}
	}
}

func TestTheReportClaimsOnlyWhatWasMeasured(t *testing.T) {
	undrawn := strings.Join(newCard().Report(), "\n")
	if !strings.Contains(undrawn, "no terminal") || strings.Contains(undrawn, "advice") {
		t.Errorf("with no terminal:\n%s", undrawn)
	}
	if report := reportAfterDrawing(80, 24, host.Link{Shown: 60}); !strings.Contains(report, "delay: unknown") {
		t.Errorf("with no answers:\n%s", report)
	}
	if report := reportAfterDrawing(80, 24, host.Link{Mode: cells.ASCII}); !strings.Contains(report, "columns wide") {
		t.Errorf("with a mode that the driver changed:\n%s", report)
	}
}

func TestASmallWindowIsDrawnAndGetsAdvice(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {2, 24}, {80, 3}, {79, 24}, {80, 23}} {
		if report := reportAfterDrawing(size[0], size[1], host.Link{}); !strings.Contains(report, "enlarge") {
			t.Errorf("at %v:\n%s", size, report)
		}
	}
}
