package ui

import (
	"fmt"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
)

// role says which of the loop's calls a line of a listing stands for.
type role int

const (
	noRole role = iota
	readRole
	clampRole
	addRole
	testRole
	saveRole
	stepRole
	drainRole
	dropRole
	alphaRole
	poseRole
	drawRole
)

type codeLine struct {
	role role
	code string
}

var (
	readLine  = codeLine{readRole, "frame = now() - last"}
	clampLine = codeLine{clampRole, "frame = min(frame, maxFrame)"}
	drawLine  = codeLine{drawRole, "draw(x)"}
)

// listingOf returns the code of the loop that made a frame.
func listingOf(f *lab.Frame) []codeLine {
	pose := codeLine{poseRole, f.Smoothing.Code}
	switch {
	case f.Loop.OwnThread:
		return []codeLine{
			readLine, {noRole, "// meanwhile, on the physics thread:"}, {testRole, "while a step is due and done {"},
			{stepRole, "    next = step(current, dt)"}, {drainRole, "    previous, current = current, next"}, {noRole, "}"},
			{alphaRole, "alpha = min(sinceLastStep / dt, 1)"}, pose, drawLine,
		}
	case f.Loop.Loop == lab.PerFrame:
		return []codeLine{{noRole, "// the clock is never read"}, {stepRole, "current = step(current, dt)"}, pose, drawLine}
	case f.Loop.Loop == lab.Variable:
		return []codeLine{readLine, clampLine, {stepRole, "current = step(current, frame)"}, pose, drawLine}
	case f.Loop.Loop == lab.SemiFixed:
		return []codeLine{
			readLine, clampLine, {addRole, "left = frame"}, {testRole, "while left > 0 {"}, {saveRole, "    slice = min(left, dt)"},
			{stepRole, "    current = step(current, slice)"}, {drainRole, "    left -= slice"}, {dropRole, "}"}, pose, drawLine,
		}
	}
	return []codeLine{
		readLine, clampLine, {addRole, "accumulator += frame"}, {testRole, "while accumulator >= dt {"}, {saveRole, "    previous = current"},
		{stepRole, "    current = step(current, dt)"}, {drainRole, "    accumulator -= dt"}, {dropRole, "}"},
		{alphaRole, "alpha = accumulator / dt"}, pose, drawLine,
	}
}

// stop is a line as it was run once, with what came of it.
type stop struct {
	line  int
	value string
	held  float64 // seconds in the accumulator afterward
}

// walk is a frame being gone through a line at a time.
type walk struct {
	stops  []stop
	at     int
	before time.Duration // the picture stays at this instant until the last line draws
}

// stopsOf lays the calls that the real loop logged along its listing.
func stopsOf(lane *lab.LaneView) []stop {
	calls := lane.Calls()
	if len(calls) == 0 {
		return nil
	}
	listing := listingOf(lane.Frame)
	var stops []stop
	var held float64
	visit := func(r role, format string, values ...any) {
		for line := range listing {
			if listing[line].role == r {
				stops = append(stops, stop{line, fmt.Sprintf(format, values...), held})
			}
		}
	}
	tick, drop := lane.Tick-lane.Steps, (*lab.Call)(nil)
	for i, call := range calls {
		switch call.Kind {
		case lab.CallRead:
			held = call.Held
			visit(readRole, "frame = %s", milliseconds(call.Seconds))
		case lab.CallClamp:
			visit(clampRole, "frame = %s", milliseconds(call.Seconds))
		case lab.CallAdd:
			visit(addRole, "%s + %s = %s", milliseconds(held), milliseconds(call.Seconds), milliseconds(call.Held))
			held = call.Held
			if last := len(stops) - 1; listing[stops[last].line].role == addRole {
				stops[last].held = held
			}
		case lab.CallStep:
			tick++
			visit(testRole, "yes: %s is held", milliseconds(held))
			if lane.Loop.HasAlpha {
				visit(saveRole, "previous x = %.3f m", call.From)
			} else {
				visit(saveRole, "slice = %s", milliseconds(call.Seconds))
			}
			visit(stepRole, "step %d, %s: x = %.3f m", tick, milliseconds(call.Seconds), call.To)
			held = call.Held
			visit(drainRole, "%s left", milliseconds(held))
		case lab.CallDrop:
			drop = &calls[i]
		}
	}
	if drop != nil || lane.Held >= 1 && !lane.Loop.OwnThread {
		visit(testRole, "max-steps ends the loop")
	} else {
		held = lane.Held * lane.Period
		visit(testRole, "no: %s is held", milliseconds(held))
	}
	if held = lane.Held * lane.Period; drop != nil {
		visit(dropRole, "%s dropped", milliseconds(drop.Seconds))
	}
	visit(alphaRole, "%s / %s = %.2f", milliseconds(lane.Alpha*lane.Period), milliseconds(lane.Period), lane.Alpha)
	visit(poseRole, "x = %.3f m", lane.Drawn.Position.X)
	visit(drawRole, "frame %d", lane.Number)
	return stops
}

// nextLine moves the debugger on. After the last line it runs the next frame.
func (s *Session) nextLine() {
	p := &s.panels
	if s.clock.stepping {
		s.Advance(0, briefly())
	}
	if p.walk != nil && p.walk.at+1 < len(p.walk.stops) {
		p.walk.at++
		return
	}
	lane := focusOf(s.run.View(nil, lab.Forever), s.zoom)
	c := &s.clock
	c.paused, c.stepping, c.playhead, p.walk, p.walkNext = true, true, lane.Due(), nil, true
}

// stepped starts the walk that nextLine asked for, now that its frame has run.
func (p *panels) stepped(s *Session) {
	if !p.walkNext {
		return
	}
	lane := focusOf(s.run.View(nil, lab.Forever), s.zoom)
	if stops := stopsOf(lane); len(stops) > 0 {
		p.walk = &walk{stops: stops, before: lane.At - 1}
	}
	p.walkNext = false
}

// shownInstant is the time of the picture on screen.
func (s *Session) shownInstant() time.Duration {
	if w := s.panels.walk; w != nil && w.at < len(w.stops)-1 {
		return w.before
	}
	return s.clock.shown
}

func (c *screen) drawDebugger(area cells.Rect) {
	lane, current := c.focus(), -1
	var stops []stop
	if w := c.panels.walk; w != nil {
		stops, current = w.stops[:w.at+1], w.stops[w.at].line
	} else if c.lookingBack() == 0 && !c.run.Working() {
		stops = stopsOf(lane)
	}
	listing := listingOf(lane.Frame)
	values := make([]string, len(listing))
	for _, stop := range stops {
		if stop.line < len(values) {
			values[stop.line] = stop.value
		}
	}
	for i, line := range listing {
		row, code, value := area.Row(i), c.theme.onPanel(c.theme.text()), c.theme.onPanel(c.theme.inked(c.theme.lanes[1]))
		if i == current {
			code, value = c.theme.onBar(c.theme.strong()), c.theme.onBar(c.theme.accented())
		}
		if c.grid.Fill(row, code); i == current {
			c.grid.Text(row.Inset(1, 0), "►", value)
		}
		c.grid.Text(row.Inset(3, 0), line.code, code)
		c.grid.Text(row.Inset(43, 1), values[i], value)
	}
}
