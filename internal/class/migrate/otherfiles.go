package migrate

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/files/text"
	"fixstep/internal/term/host"
)

// savedClass is what class.json holds.
type savedClass struct {
	Version      int
	ID           string
	SavedAt      time.Time `json:"saved_at"`
	Ended        bool
	Code         string
	CodeIsSecret bool `json:"code_is_secret"`
	HasRoster    bool `json:"has_roster"`
	Following    bool
	Place        host.Place
	HandedOut    []string `json:"handed_out"`
	Seats        []struct {
		Name       string
		ResumeCode string `json:"resume_code"`
	}
	Removed []struct {
		Name string
		Time time.Time
	}
	Polls struct {
		Tallies    []tally
		QuickPolls int `json:"quick_polls"`
	}
}

// tally is a question, and each round's ballots by resume code.
type tally struct {
	Question struct {
		Lesson, Text string
		Page, Right  int
		Choices      []string
	}
	Rounds []map[string]struct {
		Name   string
		Time   time.Time
		Chosen int  // from 1
		Saved  bool // it is in votes.csv too
	}
}

// readClass returns nil if there is no such file.
func readClass(path string) (*savedClass, error) {
	saved := &savedClass{}
	if found, err := readJSON(path, saved); !found || err != nil {
		return nil, err
	}
	// An empty code would let in anyone who types no password.
	if saved.Version != 1 || saved.ID == "" || record.PlainCode(saved.Code) == "" {
		return nil, &text.Error{File: path, Problem: "the file is damaged"}
	}
	return saved, nil
}

// readRoster returns the names that were last served.
func readRoster(path string) ([]string, error) {
	var kept struct{ Names []string }
	_, err := readJSON(path, &kept)
	return kept.Names, err
}

func readJSON(path string, into any) (found bool, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return true, &text.Error{File: path, Problem: "the file cannot be read: " + text.Reason(err).Error()}
	}
	return true, nil
}

// readSecret returns nil if there is no such file. The file has a heading, the secret, and its checksum.
func readSecret(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var secret []byte
	var checksum uint32
	_, err = fmt.Sscanf(string(data), "fixstep roster secret, version 1\n%x\n%x\n", &secret, &checksum)
	if err != nil || checksum != crc32.ChecksumIEEE(secret) {
		return nil, &text.Error{File: path, Problem: "this secret is damaged; " +
			"restore it, or move it away to give every student a new code"}
	}
	return secret, nil
}
