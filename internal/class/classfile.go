package class

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"fixstep/internal/files/text"
	"fixstep/internal/term/host"
)

const (
	classFileName    = "class.json"
	classFileVersion = 1
)

// savedClass is what class.json holds: all that a class needs to go on after a restart.
type savedClass struct {
	Version int       `json:"version"`
	ID      string    `json:"id"`
	SavedAt time.Time `json:"saved_at"`
	Ended   bool      `json:"ended"` // by the teacher

	Code         string `json:"code"`
	CodeIsSecret bool   `json:"code_is_secret"` // it came from FIXSTEP_CODE
	HasRoster    bool   `json:"has_roster"`

	Following bool        `json:"following"`
	Place     host.Place  `json:"place"`
	HandedOut []string    `json:"handed_out,omitempty"` // the names of held lessons
	Seats     []savedSeat `json:"seats"`
	Removed   []removal   `json:"removed"`
	Polls     savedPolls  `json:"polls"`
}

type savedSeat struct {
	Name       string `json:"name"`
	ResumeCode string `json:"resume_code"`
}

// readClassFile returns nil if there is no such file.
func readClassFile(path string) (*savedClass, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot be read: %w", text.Reason(err))
	}
	saved := &savedClass{}
	err = json.Unmarshal(data, saved)
	if saved.Version > classFileVersion {
		return nil, fmt.Errorf("has version %d, from a newer fixstep", saved.Version)
	}
	if err == nil {
		err = saved.check()
	}
	if err != nil {
		return nil, fmt.Errorf("is damaged (%w)", err)
	}
	return saved, nil
}

// check refuses above all an empty code, which would let in anyone who types no password.
func (s *savedClass) check() error {
	switch {
	case s.Version != classFileVersion:
		return errors.New("it has no version")
	case s.ID == "" || s.SavedAt.IsZero():
		return errors.New("it has no id, or no time")
	case PlainCode(s.Code) == "":
		return errors.New("it has no class code")
	}
	for i, seat := range s.Seats {
		if seat.Name == "" || PlainCode(seat.ResumeCode) == "" {
			return fmt.Errorf("seat %d has no name, or no resume code", i+1)
		}
	}
	return nil
}

func writeClassFile(path string, saved *savedClass) error {
	data, err := json.Marshal(saved)
	if err != nil {
		return err
	}
	return text.ReplaceFile(path, append(data, '\n'))
}

// setAside renames a file that cannot be used, and says what became of it.
func setAside(path string) string {
	for number := 1; ; number++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, number)
		if _, err := os.Lstat(aside); err == nil {
			continue
		}
		if err := os.Rename(path, aside); err != nil {
			return fmt.Sprintf("it could not be kept aside: %v", errors.Unwrap(err))
		}
		return "it is kept as " + aside
	}
}
