package panels

import (
	"fmt"
	"strconv"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

// statusWidth is kept free at the right of the header.
const statusWidth = 20

// Status is the real world: the user's own playing of the run, the machine and the link.
// It is told apart from the simulated world, so that nobody blames the loop for a slow link.
type Status struct {
	Link        host.Link
	LookingBack time.Duration
	Paused      bool
	Shortfall   float64 // the share of time that the machine could not keep up with
	ViewSpeed   setup.Factor

	Recording, Replaying bool
}

// Draw writes the status at the right of the header.
func (status *Status) Draw(s view.Surface, row cells.Rect) {
	text, style := status.text(s.Theme)
	rest := s.TextRight(row.Inset(0, 1), text, s.Theme.OnBar(style))
	mark := ""
	switch {
	case status.Recording:
		mark = "● rec  "
	case status.Replaying:
		mark = "replay  "
	}
	if len(text)+len(mark) <= statusWidth+1 {
		s.TextRight(rest, mark, s.Theme.OnBar(s.Theme.Alarmed()))
	}
}

// Unusual returns the status, unless all is as it should be.
func (status *Status) Unusual(t *view.Theme) string {
	text, style := status.text(t)
	if style == t.Quiet() {
		return ""
	}
	return text
}

// text gives the most pressing thing that there is to say.
func (status *Status) text(t *view.Theme) (string, cells.Style) {
	switch {
	case status.LookingBack > 0:
		return fmt.Sprintf("%.2f s back", status.LookingBack.Seconds()), t.Accented()
	case status.Paused:
		return "paused", t.Accented()
	case status.Link.Busy && status.Link.Shown > 0:
		return fmt.Sprintf("busy server: %.1f Hz", status.Link.Shown), t.Alarmed()
	case status.Shortfall > 0.03:
		return fmt.Sprintf("slow machine: %.0f%%", 100*(1-status.Shortfall)), t.Alarmed()
	case status.Link.Limited:
		return fmt.Sprintf("slow link: %.1f Hz", status.Link.Shown), t.Alarmed()
	case status.Link.Judder != host.NoCulprit && status.Link.Shown > 0:
		return string(status.Link.Judder) + " adds judder", t.Alarmed()
	case status.ViewSpeed != setup.Unscaled:
		return "view-speed " + status.ViewSpeed.String(), t.Accented()
	case status.Link.Shown > 0:
		return "shown " + strconv.FormatFloat(status.Link.Shown, 'f', 1, 64) + " Hz", t.Quiet()
	}
	return "", t.Quiet()
}
