package capture

import (
	"encoding/json"
	"fmt"

	"fixstep/internal/sim/setup"
)

// capFrameXRun is the part of a run that holds its frames.
type capFrameXRun struct {
	CaptureData struct {
		MsBetweenPresents []json.RawMessage
	}
}

// readCapFrameX plays a session's runs one after another.
func readCapFrameX(runsJSON json.RawMessage) (*setup.Capture, error) {
	var runs []capFrameXRun
	if err := json.Unmarshal(runsJSON, &runs); err != nil {
		return nil, mistakeAt(0, "Runs is not as CapFrameX writes it; allowed: a list, each with "+
			"CaptureData.MsBetweenPresents")
	}
	var items []json.RawMessage
	for _, run := range runs {
		items = append(items, run.CaptureData.MsBetweenPresents...)
	}
	about := description{name: "CapFrameX", unit: setup.Milliseconds, meaning: lengths}
	if len(runs) > 1 {
		about.remark = fmt.Sprintf("%d runs, played one after another", len(runs))
	}
	return readJSONItems(items, about)
}
