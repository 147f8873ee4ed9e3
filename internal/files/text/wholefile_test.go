package text

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestTheFirstToCreateAFileWinsWithOrWithoutLinks(t *testing.T) {
	noLinks := func(string, string) error { return errors.ErrUnsupported }
	for _, link := range []func(string, string) error{os.Link, noLinks} {
		path := filepath.Join(t.TempDir(), "state", "key")
		first := writePrivate(path, []byte("first"), nameIfFree(link))
		second := writePrivate(path, []byte("second"), nameIfFree(link))
		data, _ := os.ReadFile(path)
		files, _ := os.ReadDir(filepath.Dir(path))
		if first != nil || !errors.Is(second, fs.ErrExist) || string(data) != "first" || len(files) != 1 {
			t.Errorf("got %v and %v, with %q among %v", first, second, data, files)
		}
	}
}

func TestAFileIsOnTheDiskBeforeItHasItsNameAndItsNameAfterwards(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	var synced []string
	syncFile = func(file *os.File) error {
		info, _ := file.Stat()
		_, missing := os.Stat(path)
		if info.IsDir() {
			synced = append(synced, fmt.Sprintf("folder, named: %t", missing == nil))
		} else {
			synced = append(synced, fmt.Sprintf("%d bytes, named: %t", info.Size(), missing == nil))
		}
		return nil
	}
	defer func() { syncFile = (*os.File).Sync }()

	err := CreateFile(path, []byte("secret"))
	if want := []string{"6 bytes, named: false", "folder, named: true"}; err != nil || !slices.Equal(synced, want) {
		t.Errorf("got %v, and synced %q", err, synced)
	}
}
