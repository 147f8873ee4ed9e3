package ssh

import (
	"os"
	"path/filepath"
	"testing"

	"fixstep/internal/harness"
)

func TestAServerThatIsSecondToMakeAHostKeyTakesTheFirstOnes(t *testing.T) {
	state := t.TempDir()
	path := filepath.Join(state, "host_key")
	first := string(harness.Must(makeHostKey(path)))
	second := string(harness.Must(makeHostKey(path))) // it too found no key when it looked
	if second != first || harness.ReadFile(path) != first {
		t.Error("the two servers have different keys")
	}
	if files := harness.Must(os.ReadDir(state)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}
