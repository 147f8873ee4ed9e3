package content

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"fixstep/internal/sim/setup"
)

// Source returns a file that runs as the preset does. The built-in ones share a file, so it is written afresh.
func (p *Preset) Source() string {
	var file strings.Builder
	fmt.Fprintf(&file, "version = %d\nabout = %q\n", formatVersion, p.About)
	if p.Scene != nil {
		fmt.Fprintf(&file, "scene = %q\n", p.Scene.Name)
	}
	if p.Panel != "" {
		fmt.Fprintf(&file, "panel = %q\n", p.Panel)
	}
	if len(p.Schedule) > 0 {
		fmt.Fprintf(&file, "at = [%s]\n", quotedSchedule(p.Schedule))
	}
	if len(p.Settings) > 0 {
		file.WriteString("\n" + tableOf("[settings]", p.Settings))
	}
	for _, lane := range p.Lanes {
		file.WriteString("\n" + tableOf("[[lane]]", lane))
	}
	return file.String()
}

func quotedSchedule(schedule []setup.Timed) string {
	entries := make([]string, len(schedule))
	for i, entry := range schedule {
		entries[i] = strconv.Quote(entry.String())
	}
	return strings.Join(entries, ", ")
}

var plainNumber = regexp.MustCompile(`^(0|[1-9]\d*)(\.\d+)?$`)

func tableOf(heading string, values setup.Values) string {
	var table strings.Builder
	table.WriteString(heading + "\n")
	for _, value := range values {
		text := value.Text
		if !plainNumber.MatchString(text) {
			text = strconv.Quote(text)
		}
		fmt.Fprintf(&table, "%s = %s\n", value.Setting.Name, text)
	}
	return table.String()
}
