package marks

import (
	"cmp"
	"errors"
	"io"
	"log"
	"path/filepath"
	"strings"

	"fixstep/internal/files/text"
)

// voteFile appends rows to votes.csv: all of them, or none.
type voteFile struct {
	disk   disk
	path   string
	log    *log.Logger
	failed *failedWrite // nil unless one has still to be undone
}

// failedWrite is text of which any part may have reached the file.
type failedWrite struct {
	offset int64
	text   string
}

// errOtherForm means that the file is of version 1, or that a spreadsheet has saved it in its own way.
var errOtherForm = errors.New("the file is not in the form that this version writes")

func (v *voteFile) add(rows string) error {
	if err := text.MakeFolder(filepath.Dir(v.path)); err != nil {
		return err
	}
	if err := v.undoFailedWrite(); err != nil {
		return err
	}
	err := v.appendRows(rows)
	if errors.Is(err, errOtherForm) {
		if err := v.migrate(); err != nil {
			return err
		}
		err = v.appendRows(rows)
	}
	if err != nil {
		_ = v.undoFailedWrite() // if this fails too, the next try starts with it
	}
	return err
}

// withFile opens the file anew each time, since the teacher may move or replace it during a class.
func (v *voteFile) withFile(use func(file openFile, size int64) error) error {
	file, err := v.disk.open(v.path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // a write has been synced by then, or has failed
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return use(file, info.Size())
}

func (v *voteFile) appendRows(rows string) error {
	return v.withFile(func(file openFile, size int64) error {
		before, err := beforeNextRow(file, size)
		if err != nil {
			return err
		}
		added := before + rows
		_, writeErr := io.WriteString(file, added)
		if err := cmp.Or(writeErr, file.Sync()); err != nil {
			v.failed = &failedWrite{offset: size, text: added}
			return err
		}
		if size == 0 {
			text.SyncFolder(filepath.Dir(v.path))
		}
		return nil
	})
}

// undoFailedWrite cuts off what a failed write left, so that the next try doubles no row.
func (v *voteFile) undoFailedWrite() error {
	if v.failed == nil {
		return nil
	}
	err := v.withFile(func(file openFile, size int64) error {
		left, err := readPart(file, v.failed.offset, size)
		if err != nil {
			return err
		}
		// If the end is anything else, somebody has changed the file since, and it is not ours to cut.
		if left == "" || !strings.HasPrefix(v.failed.text, left) {
			return nil
		}
		return v.disk.truncate(v.path, v.failed.offset)
	})
	if err == nil {
		v.failed = nil
	}
	return err
}

// beforeNextRow returns the header for an empty file, or the end of a row that a crash cut short.
func beforeNextRow(file io.ReaderAt, size int64) (string, error) {
	const start = text.ByteOrderMark + header
	if size == 0 {
		return start + text.EndOfRow, nil
	}
	found, err := readPart(file, 0, int64(len(start)))
	if err != nil {
		return "", err
	}
	if found != start {
		return "", errOtherForm
	}

	const longerThanARow = 16 << 10
	end, err := readPart(file, max(size-longerThanARow, 0), size)
	if err != nil {
		return "", err
	}
	unfinished := end[strings.LastIndexByte(end, '\n')+1:]
	switch {
	case unfinished == "":
		return "", nil
	case strings.Count(unfinished, `"`)%2 == 1: // a spreadsheet would read on into the next row
		return `"` + text.EndOfRow, nil
	}
	return text.EndOfRow, nil
}

// readPart returns as much as the file has between two offsets.
func readPart(file io.ReaderAt, from, to int64) (string, error) {
	data, err := io.ReadAll(io.NewSectionReader(file, from, max(to-from, 0)))
	return string(data), err
}
