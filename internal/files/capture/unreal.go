package capture

import (
	"regexp"
	"strings"

	"fixstep/internal/sim/setup"
)

// unreal recognises the CSV profiler of Unreal Engine.
func unreal(h header, _ []line) format {
	if !h.hasAny("frametime") || !h.hasAny("events", "gamethreadtime") {
		return nil
	}
	about := description{name: "Unreal's profiler", unit: setup.Milliseconds, meaning: lengths}
	return unrealTable{newTable(h, about, h.column("frametime"))}
}

var metadataName = regexp.MustCompile(`(?i)\[(HasHeaderRowAtEnd|platform)\]`)

type unrealTable struct{ *table }

func (u unrealTable) readLine(l line, found *findings) error {
	// The last row pairs names with values: [HasHeaderRowAtEnd],1,[platform],Windows.
	isMetadata := strings.Contains(l.text, "[") && metadataName.MatchString(l.text)
	if isMetadata {
		return nil
	}
	// It adds a column when a figure first occurs. With no point, a row may be wide from decimal commas instead.
	u.ragged = u.separator != ',' || strings.Contains(l.text, ".")
	return u.table.readLine(l, found)
}
