package capture

import (
	"slices"
	"strings"

	"fixstep/internal/sim/setup"
)

// presentMon recognises its four layouts. Versions 1 and 2.3 onward have MsBetweenPresents, in one letter case
// or another. Versions 2.1 and 2.2 have FrameTime, and 2.0 only its two parts.
func presentMon(h header, _ []line) format {
	namesPrograms := h.hasAny("application", "processid", "swapchainaddress")
	switch {
	case h.hasAny("msbetweenpresents"):
		return newPresents(h, "PresentMon", h.column("msbetweenpresents"))
	case namesPrograms && h.hasAny("frametime"):
		return newPresents(h, "PresentMon", h.column("frametime"))
	case h.hasAny("cpubusy") && h.hasAny("cpuwait"):
		return newPresents(h, "PresentMon 2.0", h.columns("cpubusy", "cpuwait")...)
	}
	return nil
}

// presents is a table with a row for each frame that any program presented.
type presents struct {
	*table
	typeColumn int
}

func newPresents(h header, name string, frameColumns ...int) *presents {
	about := description{name: name, unit: setup.Milliseconds, meaning: lengths}
	return &presents{table: newTable(h, about, frameColumns...), typeColumn: h.column("frametype")}
}

func (p *presents) readLine(l line, found *findings) error {
	chain, err := p.readRow(l, found)
	if chain != nil && isGenerated(p.field(p.typeColumn)) {
		chain.generated++
	}
	return err
}

// notGenerated are the frame types that name no frame generator, as "AMD AFMF" and "Intel XeSS-FG" do.
var notGenerated = []string{"application", "", "na", "unknown", "unspecified", "repeated"}

func isGenerated(frameType string) bool {
	return !slices.ContainsFunc(notGenerated, func(name string) bool { return strings.EqualFold(name, frameType) })
}
