package panels

import (
	"fmt"
	"slices"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

const (
	codeColumn  = 3
	valueColumn = 45 // or further right beside a long line, or left in a narrow window

	noLine = -1
	// fewestDebuggerRows has room for the inner loop and the drawing.
	fewestDebuggerRows = 8
)

func debuggerRows(v *view.View, _ int) int {
	if v.Walk != nil {
		return len(v.Walk.Listing)
	}
	return len(view.Listing(v.Focus().Frame))
}

// Listing returns the loop's code, and with each line what last came of it.
func Listing(v *view.View) []host.CodeLine {
	walk := v.Walk
	current, lastStop := noLine, -1
	if walk != nil {
		current = walk.Stops[walk.At].Line
		lastStop = walk.At
	} else {
		walk = view.NewWalk(v.Focus())
		if v.Present { // the log is only of the latest frame
			lastStop = len(walk.Stops) - 1
		}
	}
	lines := make([]host.CodeLine, len(walk.Listing))
	for i, value := range walk.Values(lastStop) {
		lines[i] = host.CodeLine{Code: walk.Listing[i].Code, Note: value, IsCurrent: i == current}
	}
	return lines
}

func drawDebugger(s view.Surface, area cells.Rect, v *view.View) {
	lines := Listing(v)
	first := 0
	if len(lines) > area.H {
		noteRow := area.TakeTop(1)
		current := slices.IndexFunc(lines, func(line host.CodeLine) bool { return line.IsCurrent })
		first = drawCutNote(s, noteRow, len(lines), area.H, current)
	}
	for row := range area.H {
		line := lines[first+row]
		drawCodeLine(s, area.Row(row), line.Code, line.Note, line.IsCurrent)
	}
}

// drawCutNote says which part of a listing there is room for: the end, or else from the current line on.
// It returns the first line of that part.
func drawCutNote(s view.Surface, row cells.Rect, lines, room, current int) (first int) {
	first = lines - room
	if current != noLine {
		first = min(first, current)
	}
	style := s.Theme.OnPanel(s.Theme.Quiet())
	s.Fill(row, style)
	note := fmt.Sprintf("# lines %d to %d of %d; a taller window shows them all", first+1, first+room, lines)
	s.Text(row.Inset(codeColumn, 0), note, style)
	return first
}

func drawCodeLine(s view.Surface, row cells.Rect, code, value string, isCurrent bool) {
	t := s.Theme
	codeStyle, valueStyle := t.OnPanel(t.Plain()), t.OnPanel(t.Inked(t.Cool()))
	if isCurrent {
		codeStyle, valueStyle = t.OnBar(t.Strong()), t.OnBar(t.Accented())
	}
	s.Fill(row, codeStyle)
	if isCurrent {
		s.Text(row.Inset(1, 0), "►", valueStyle)
	}
	s.Text(row.Inset(codeColumn, 0), code, codeStyle)
	pastCode := codeColumn + len(code) + 2
	value = fitValue(value, row.W-pastCode)
	column := min(valueColumn, row.W-cells.Width(value))
	s.Text(row.Inset(max(column, pastCode), 0), value, valueStyle)
}

// fitValue drops a value's label, and then its working, if it is too long. What is left is the result.
func fitValue(value string, width int) string {
	shown := value
	for _, separator := range []string{": ", " = "} {
		_, rest, found := strings.Cut(value, separator)
		if found && cells.Width(shown) > width {
			value = rest
			shown = "… " + rest
		}
	}
	return cells.Fit(shown, width)
}
