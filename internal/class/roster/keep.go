package roster

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"fixstep/internal/files/text"
)

const (
	keptFile    = "roster.json"
	keptVersion = 1
)

type keptRoster struct {
	Version int      `json:"version"`
	Names   []string `json:"names"`
}

// Keep leaves a copy of the names in the state folder, so that a report can list those who never came.
func Keep(stateFolder string, names []string) error {
	path := filepath.Join(stateFolder, keptFile)
	data, _ := json.MarshalIndent(keptRoster{Version: keptVersion, Names: names}, "", "  ") // strings cannot fail
	if err := text.ReplaceFile(path, append(data, '\n')); err != nil {
		return fmt.Errorf("cannot keep the roster in %s: %w", path, text.Reason(err))
	}
	return nil
}

// Kept returns the names last given to Keep, or none if it was never called.
func Kept(stateFolder string) ([]string, error) {
	path := filepath.Join(stateFolder, keptFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, &text.Error{File: path, Problem: text.Reason(err).Error()}
	}
	var kept keptRoster
	if err := json.Unmarshal(data, &kept); err != nil || kept.Version != keptVersion {
		return nil, &text.Error{File: path, Problem: "this copy of the roster is damaged, or from a newer " +
			"fixstep; name the roster with --roster FILE"}
	}
	return kept.Names, nil
}
