package marks

import (
	"io"
	"io/fs"
	"os"

	"fixstep/internal/files/text"
)

// disk is every way in which votes.csv is changed. Tests supply one that fails.
type disk struct {
	open     func(path string) (openFile, error)
	truncate func(path string, size int64) error
	replace  func(path string, data []byte) error
}

// openFile is a file that is open for reading and appending.
type openFile interface {
	io.ReaderAt
	io.WriteCloser
	Stat() (fs.FileInfo, error)
	Sync() error
}

const privateFile = 0o600

var realDisk = disk{
	open: func(path string) (openFile, error) {
		return os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, privateFile)
	},
	truncate: os.Truncate,
	replace:  text.ReplaceFile,
}
