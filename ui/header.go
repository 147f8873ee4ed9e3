package ui

import (
	"fmt"
	"strconv"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
)

// statusWidth is kept free at the right of the header.
const statusWidth = 20

func (c *screen) drawHeader(row cells.Rect) {
	t, shared := c.theme, c.focus().Shared
	if c.lookingBack() == 0 {
		shared = c.run.Settings() // a change shows at once, even in the middle of a long frame
	}
	text, quiet := t.onBar(t.text()), t.onBar(t.quiet())
	c.grid.Fill(row, text)
	physics, display := "physics "+shared.Physics.String()+" Hz", "display "+shared.Display.String()+" Hz"
	if c.activity != nil && c.activity.secrecy().rates {
		physics, display = "physics ? Hz", "display ? Hz"
	} else if shared.Capture != nil {
		display = "display: capture"
	}
	upDown, leftRight := "   ", ""
	room := row.W - statusWidth - len(physics) - len(display) - 1
	if !c.audience && !c.secret() && room >= 16 {
		upDown, leftRight = " "+c.config.Keys.Label(keys.Physics)+"   ", " "+c.config.Keys.Label(keys.Display)
	}
	room -= cells.Width(upDown + leftRight)

	name := row.Inset(1, row.W-room)
	if room >= 19 {
		name = c.grid.Text(name, "fixstep  ", t.onBar(t.strong()))
	}
	if name.W > 2 {
		c.grid.Text(name, cells.Fit(c.sceneName(), name.W-1), quiet)
	}
	rest := row.Inset(max(min(room, max(22, row.W/2-22)), 1), 0)
	rest = c.grid.Text(c.grid.Text(rest, physics, text), upDown, quiet)
	c.grid.Text(c.grid.Text(rest, display, text), leftRight, quiet)
}

func (c *screen) sceneName() string {
	if c.scene.Title != "" && strings.ContainsAny(c.scene.Name, `./\`) {
		return c.scene.Title // its name is a path
	}
	return c.scene.Name
}

// drawStatus tells the real shortfalls, of the link and the machine, apart from the simulated ones.
func (c *screen) drawStatus(row cells.Rect, link host.Link) {
	status, style := "", c.theme.alarmed()
	speed, own := c.run.Settings().ViewSpeed, !c.following()
	switch back := c.lookingBack(); {
	case own && back > 0:
		status, style = fmt.Sprintf("%.2f s back", back.Seconds()), c.theme.accented()
	case own && c.clock.paused:
		status, style = "paused", c.theme.accented()
	case own && c.clock.shortfall > 0.03:
		status = fmt.Sprintf("slow machine: %.0f%%", 100*(1-c.clock.shortfall))
	case link.Limited:
		status = fmt.Sprintf("slow link: %.1f Hz", link.Shown)
	case own && speed != lab.Unscaled:
		status, style = "view-speed "+strconv.FormatFloat(speed.Float(), 'f', -1, 64), c.theme.accented()
	case link.Shown > 0:
		status, style = "shown "+strconv.FormatFloat(link.Shown, 'f', 1, 64)+" Hz", c.theme.quiet()
	}
	rest := c.grid.TextRight(row.Inset(0, 1), status, c.theme.onBar(style))
	if mark := "● rec  "; c.recording != nil || c.run.Replaying() {
		if c.recording == nil {
			mark = "replay  "
		}
		if len(status)+len(mark) <= statusWidth+1 {
			c.grid.TextRight(rest, mark, c.theme.onBar(c.theme.alarmed()))
		}
	}
}
