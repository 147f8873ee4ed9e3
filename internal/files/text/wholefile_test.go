package text

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestTheFirstToCreateAFileWinsWithOrWithoutLinks(t *testing.T) {
	noLinks := func(string, string) error { return errors.ErrUnsupported }
	for _, link := range []func(string, string) error{os.Link, noLinks} {
		path := filepath.Join(t.TempDir(), "state", "key")
		first := writeWhole(path, []byte("first"), nameIfFree(link))
		second := writeWhole(path, []byte("second"), nameIfFree(link))
		data, _ := os.ReadFile(path)
		files, _ := os.ReadDir(filepath.Dir(path))
		if first != nil || !errors.Is(second, fs.ErrExist) || string(data) != "first" || len(files) != 1 {
			t.Errorf("got %v and %v, with %q among %v", first, second, data, files)
		}
	}
}
