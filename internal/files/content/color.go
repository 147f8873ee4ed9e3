package content

import (
	"strconv"
	"strings"

	"fixstep/internal/files/toml"
	"fixstep/internal/sim/setup"
)

// readColor reads "#rrggbb" or "#rgb".
func readColor(t toml.Table) setup.Look {
	if !t.Has("color") {
		return setup.Look{}
	}
	digits := strings.TrimSpace(t.Text("color", ""))
	digits = strings.TrimPrefix(digits, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	color, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		t.Refuse("color", `"#rrggbb", such as "#e69f00"`)
	}
	return setup.Look{Color: uint32(color), HasColor: true}
}
