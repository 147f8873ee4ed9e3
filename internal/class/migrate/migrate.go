// Package migrate reads the files that made up a state folder before there was one record:
// votes.csv (versions 1 and 2), class.json, roster.json and roster_secret (each version 1).
package migrate

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"fixstep/internal/class/record"
	"fixstep/internal/files/text"
)

const (
	votesFile  = "votes.csv"
	classFile  = "class.json"
	rosterFile = "roster.json"
	secretFile = "roster_secret"

	// AsideFolder is where the files go once they are in the record.
	AsideFolder = "old-files"
)

var oldFiles = []string{votesFile, classFile, rosterFile, secretFile}

// Folder is all that the old files hold.
type Folder struct {
	Rows   record.Rows
	Secret []byte // that personal codes were made from; nil if none were

	Notes []string
	// Loss is not nil if something that matters could not be read. The folder should then be mended first.
	Loss error
}

// Found returns the names of the old files that a state folder has.
func Found(state string) (names []string) {
	for _, name := range oldFiles {
		if _, err := os.Lstat(filepath.Join(state, name)); err == nil {
			names = append(names, name)
		}
	}
	return names
}

// Read reads whichever of the old files a state folder has, and changes none of them.
func Read(state string) (*Folder, error) {
	folder := &Folder{}
	answers, err := folder.readAnswers(filepath.Join(state, votesFile))
	if err != nil {
		return nil, err
	}
	folder.Secret, err = readSecret(filepath.Join(state, secretFile))
	folder.Loss = errors.Join(folder.Loss, err)
	listed, err := readRoster(filepath.Join(state, rosterFile))
	if err != nil {
		folder.Notes = append(folder.Notes, err.Error()+"; those who never answered are left out")
	}
	last, err := readClass(filepath.Join(state, classFile))
	if err != nil {
		folder.Notes = append(folder.Notes, err.Error()+"; that class cannot go on, but its answers are kept")
	}
	folder.Rows = build(answers, listed, folder.Secret, last)
	return folder, nil
}

func (f *Folder) readAnswers(path string) ([]answer, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	answers, faults, err := readVotes(path)
	for _, fault := range faults {
		if fault.isCut {
			f.Notes = append(f.Notes, fault.String()+"; a row that was cut short is left out")
		} else {
			f.Loss = errors.Join(f.Loss, fmt.Errorf("%s; correct or delete that line", fault))
		}
	}
	return answers, err
}

// SetAside moves the old files out of the way. It overwrites nothing.
func SetAside(state string) error {
	for _, name := range Found(state) {
		aside := filepath.Join(state, AsideFolder, name)
		for number := 2; isThere(aside); number++ {
			aside = filepath.Join(state, AsideFolder, fmt.Sprintf("%d-%s", number, name))
		}
		if err := text.MakeFolder(filepath.Dir(aside)); err != nil {
			return err
		}
		if err := os.Rename(filepath.Join(state, name), aside); err != nil {
			return err
		}
	}
	return nil
}

func isThere(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
