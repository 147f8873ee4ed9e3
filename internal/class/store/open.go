package store

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"fixstep/internal/class/migrate"
	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

//go:embed schema.sql
var schema string

// Open opens a state folder's record to change it. If there is none it makes
// one, from any files of an earlier release. The caller must then hold the folder's Lock.
func Open(state string) (s *Store, notes []string, err error) {
	if !Exists(state) {
		notes, err = create(state)
		if err != nil {
			return nil, nil, err
		}
	}
	s, err = connect(state)
	if err != nil {
		return nil, nil, err
	}
	if err := s.checkWhole(); err != nil {
		return nil, nil, errors.Join(err, s.Close())
	}
	if err := s.setOldFilesAside(state); err != nil {
		return nil, nil, errors.Join(err, s.Close())
	}
	return s, append(notes, strayFiles(state)...), nil
}

// create builds the record in memory and then writes it whole, so that a crash leaves all of it or none.
func create(state string) (notes []string, err error) {
	old, err := migrate.Read(state)
	if err != nil {
		return nil, err
	}
	if old.Loss != nil {
		return nil, fmt.Errorf("the files in %s cannot be moved into one record without loss: %w", state, old.Loss)
	}
	hasOldFiles := len(migrate.Found(state)) > 0
	data, err := fileOf(old, hasOldFiles)
	if err == nil {
		err = text.CreateFile(PathIn(state), data)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot make %s: %w; --state chooses another folder", PathIn(state), text.Reason(err))
	}
	if !hasOldFiles {
		return nil, nil
	}
	answers := words.Count(len(old.Rows.Events), "answer")
	news := fmt.Sprintf("The folder's files, with %s, are now in %s; the old ones are in %s",
		answers, FileName, migrate.AsideFolder)
	return append(old.Notes, news), nil
}

func fileOf(old *migrate.Folder, hasOldFiles bool) (data []byte, err error) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }() // it is only memory
	db.SetMaxOpenConns(1)             // each connection would have a database of its own

	err = transact(db, false, func(tx *sql.Tx) error {
		if _, err := tx.Exec(schema); err != nil {
			return err
		}
		if _, err := tx.Exec("INSERT INTO course VALUES (?, ?, 'null')", old.Secret, hasOldFiles); err != nil {
			return err
		}
		return putAll(tx, &old.Rows)
	})
	if err != nil {
		return nil, err
	}
	conn, err := db.Conn(context.Background())
	if err != nil {
		return nil, err
	}
	err = conn.Raw(func(inner any) error {
		data, err = inner.(interface{ Serialize() ([]byte, error) }).Serialize()
		return err
	})
	return data, errors.Join(err, conn.Close())
}

// setOldFilesAside also finishes that job if a crash came just after the record was made.
func (s *Store) setOldFilesAside(state string) error {
	var hasOldFiles bool
	err := s.db.QueryRow("SELECT has_old_files FROM course").Scan(&hasOldFiles)
	if err != nil || !hasOldFiles {
		return s.explain(err)
	}
	if err := migrate.SetAside(state); err != nil {
		return err
	}
	_, err = s.db.Exec("UPDATE course SET has_old_files = FALSE")
	return s.explain(err)
}

// strayFiles warns of old files beside a record, as when an earlier release has been run there since.
func strayFiles(state string) (notes []string) {
	for _, name := range migrate.Found(state) {
		notes = append(notes, filepath.Join(state, name)+" is not read, since the record is "+FileName)
	}
	return notes
}

// Lock keeps any other server out of a state folder, until unlock is called. It waits a while for one that is
// stopping. Where there can be no lock, as on some network disks, it goes ahead without.
func Lock(state string, patience time.Duration) (unlock func(), err error) {
	const retryTime = 50 * time.Millisecond
	_ = text.MakeFolder(state) // if this fails, so does what follows
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(filepath.Join(state, "class.lock"))
	if _, err := lock.TryLockContext(ctx, retryTime); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another server is using %s; stop it, or choose another folder with --state", state)
	}
	return func() { _ = lock.Close() }, nil
}

// endedFile says that the teacher ended the last class when that could not be saved. An empty file fits a full disk.
const endedFile = "class.ended"

// SetEndedUnsaved notes that the last class has ended though the record does not say so, or takes that note away.
func (s *Store) SetEndedUnsaved(hasEnded bool) error {
	path := filepath.Join(filepath.Dir(s.path), endedFile)
	if hasEnded {
		return os.WriteFile(path, nil, text.PrivateFile)
	}
	return os.RemoveAll(path)
}

// HasEndedUnsaved reports whether there is such a note.
func (s *Store) HasEndedUnsaved() bool {
	_, err := os.Lstat(filepath.Join(filepath.Dir(s.path), endedFile))
	return err == nil
}
