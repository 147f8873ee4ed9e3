package activity

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/view"
)

// Card keeps one height whatever happens, so that the lanes stand still.
func (e *Exercise) Card(c *Context) Card {
	state := e.driver.State()
	title := fmt.Sprintf("Exercise %d: %s", state.Number, state.Title)
	card := Card{title: title, corner: score(&state), width: c.Width}
	if c.Height >= usualHeight {
		card.add(state.Task, c.Theme.Plain())
	}
	card.addChecks(state.Checks, c.Theme)

	// The verdict and the prints share these rows.
	height := card.Height + min(max(c.Height/5+1, 3), 8)
	if state.Fault != nil && len(state.Output) > 0 {
		card.lines = nil // a traceback needs the room
	}
	output := card.addVerdict(&state, c)
	card.lines = card.lines[:min(len(card.lines), height-1)]
	card.addOutput(output, height-1-len(card.lines), c.Theme)
	card.Height = height
	return card
}

// usualHeight has room for the exercise's wording.
const usualHeight = 24

func count(checks []host.Check, verdict host.Verdict) int {
	found := 0
	for _, check := range checks {
		if check.Verdict == verdict {
			found++
		}
	}
	return found
}

func score(state *host.ExerciseState) string {
	if count(state.Checks, host.Pending) > 0 {
		return "checking…"
	}
	return fmt.Sprintf("%d of %d checks pass", count(state.Checks, host.Passed), len(state.Checks))
}

// addChecks marks each one, so that nothing rests on colour.
func (c *Card) addChecks(checks []host.Check, t *view.Theme) {
	const gap = 2
	looks := map[host.Verdict]span{
		host.Pending: {text: "· ", style: t.Quiet()},
		host.Passed:  {text: "√ ", style: t.Passed()},
		host.Failed:  {text: "× ", style: t.Alarmed()},
		host.Skipped: {text: "- ", style: t.Quiet()},
	}
	var row []span
	used := 0
	for _, check := range checks {
		next := looks[check.Verdict]
		next.text += check.Name
		next.gap = gap
		if used+cells.Width(next.text) > c.width {
			c.addLine(cardLine{spans: row})
			row, used = nil, 0
		}
		row = append(row, next)
		used += cells.Width(next.text) + gap
	}
	c.addLine(cardLine{spans: row})
}

// addVerdict says the one thing to attend to, and returns the prints that go with it.
func (c *Card) addVerdict(state *host.ExerciseState, context *Context) (output []string) {
	t := context.Theme
	failed := slices.IndexFunc(state.Checks, func(check host.Check) bool { return check.Verdict == host.Failed })
	switch {
	case state.Fault != nil:
		again := "Save the file, or press " + context.Keys.Label(keys.Continue) + ", to run it again."
		c.add("Your lane has stopped: "+sentence(state.Fault.Evidence), t.Alarmed())
		if !state.Fault.ExplainsItself || len(state.Output) == 0 {
			c.add(strings.TrimSpace(state.Fault.Hint+" "+again), t.Accented())
		}
	case failed >= 0:
		check := state.Checks[failed]
		c.add(check.Name+": "+sentence(check.Failure.Evidence)+named(check.Failure.Mistake), t.Alarmed())
		c.add(check.Failure.Hint, t.Accented())
		if len(check.Failure.Output) > 0 {
			return check.Failure.Output
		}
	case state.Starting:
		c.add("Starting your program…", t.Quiet())
	case count(state.Checks, host.Passed) < len(state.Checks):
	case state.IsLast:
		c.add("All pass. That is a loop to ship.", t.Passed())
	default:
		c.add(fmt.Sprintf("All pass. Quit, and play again with --exercise %d.", state.Number+1), t.Passed())
	}
	return state.Output
}

func sentence(text string) string { return strings.TrimSuffix(cmp.Or(text, "it failed"), ".") + "." }

func named(mistake string) string {
	if mistake == "" {
		return ""
	}
	return " [" + mistake + "]"
}

// addOutput gives the newest lines that fit.
func (c *Card) addOutput(output []string, rows int, t *view.Theme) {
	const margin = 2
	var lines []cardLine
	for _, printed := range output[max(len(output)-rows, 0):] {
		parts := []string{printed}
		if cells.Width(printed) > c.width-margin { // wrapping would lose a short line's indentation
			parts = cells.Wrap(printed, c.width-margin)
		}
		mark := span{text: ">", style: t.Quiet(), gap: 1}
		for _, part := range parts {
			lines = append(lines, cardLine{spans: []span{mark}, text: part, style: t.Plain()})
			mark.text = " "
		}
	}
	for _, line := range lines[max(len(lines)-rows, 0):] {
		c.addLine(line)
	}
}
