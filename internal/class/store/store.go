// Package store keeps a course's record in one SQLite file in the state folder.
// Several programs may have it open: a server, a report and `fixstep roster`.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"

	"fixstep/internal/class/record"
	"fixstep/internal/words"
)

// FileName is the name of the record in the state folder.
const FileName = "record.db"

const version = 2

// Store is an open record. It is safe for concurrent use.
type Store struct {
	db   *sql.DB
	path string
}

// PathIn returns where a state folder has its record.
func PathIn(state string) string {
	path, _ := filepath.Abs(filepath.Join(state, FileName)) // fails only with no working folder
	return path
}

// Exists reports whether a state folder has a record.
func Exists(state string) bool {
	_, err := os.Lstat(PathIn(state))
	return !errors.Is(err, fs.ErrNotExist)
}

// connect opens a record that exists, and checks its version.
func connect(state string) (*Store, error) {
	path := PathIn(state)
	// Home folders are often on NFS, where a write-ahead log is not safe. With a journal in its
	// place, only EXTRA makes a commit outlast a power cut.
	const options = "mode=rw&_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=synchronous(EXTRA)"
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	s := &Store{db: db, path: path}
	if err := s.checkVersion(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) checkVersion() error {
	var found int
	err := s.db.QueryRow("PRAGMA user_version").Scan(&found)
	switch {
	case err != nil:
		return s.explain(err)
	case found > version:
		return fmt.Errorf("%s has version %d, from a newer fixstep; use that one", s.path, found)
	case found == 1:
		return s.write(upgradeFromVersion1)
	case found < version:
		return s.explain(fmt.Errorf("%w: it is empty, or not fixstep's", errNonsense))
	}
	return nil
}

func upgradeFromVersion1(tx *sql.Tx) error {
	var found int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&found); err != nil || found != 1 {
		return err // another program may have been first
	}
	_, err := tx.Exec("ALTER TABLE seats ADD token_salt TEXT NOT NULL DEFAULT ''; PRAGMA user_version = 2")
	return err
}

// checkWhole reads every page, so that damage is found before a class and not during it.
func (s *Store) checkWhole() error {
	var verdict string
	err := s.db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		err = fmt.Errorf("%w: %s", errNonsense, words.OneLine(verdict))
	}
	return s.explain(err)
}

// Close closes the file.
func (s *Store) Close() error { return s.db.Close() }

// Save writes all of some rows, or none. Once it has returned nil, they are on the disk.
func (s *Store) Save(rows record.Rows) error {
	return s.write(func(tx *sql.Tx) error { return putAll(tx, &rows) })
}

func (s *Store) write(work func(*sql.Tx) error) error { return s.explain(transact(s.db, false, work)) }
func (s *Store) read(work func(*sql.Tx) error) error  { return s.explain(transact(s.db, true, work)) }

func transact(db *sql.DB, readOnly bool, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: readOnly})
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite may have done so itself
		return err
	}
	return tx.Commit()
}

// errNonsense is damage that SQLite itself does not notice.
var errNonsense = errors.New("it makes no sense")

// explain names the file in an error, and says what to do if that is damaged.
func (s *Store) explain(err error) error {
	if err == nil {
		return nil
	}
	code := 0
	if failure, isSQLite := errors.AsType[*sqlite.Error](err); isSQLite {
		code = failure.Code()
	}
	switch {
	case code&0xff == sqlitecodes.SQLITE_CORRUPT, code == sqlitecodes.SQLITE_NOTADB, errors.Is(err, errNonsense):
		return fmt.Errorf("%s is damaged (%w), and has been left as it is; put back a copy, "+
			"or move it away to start again with no answers and new codes", s.path, err)
	case code == sqlitecodes.SQLITE_READONLY_DBMOVED:
		return fmt.Errorf("%s has been moved or replaced; put it back", s.path)
	}
	return fmt.Errorf("%s: %w", s.path, err)
}
