package roster

import (
	"os"
	"path/filepath"
	"testing"

	"fixstep/internal/harness"
)

func TestWhatWasReadIsDescribed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "class.csv")
	for text, want := range map[string]string{
		"Ada\n#1 Fan\n\n":        `2 names, one a line; the first is "Ada"`,
		"Full Name,ID\nAda,17\n": `1 name, from the heading "ID"; the first is "17"`,
		"Games\nname,note\nAda,\"tall\nBob,5 ft 11\"\n": `1 name, from the heading "name"; the first is "Ada"; ` +
			"no name was taken from line 1, 4",
	} {
		harness.OK(t, os.WriteFile(path, []byte(text), 0o600))
		if _, got, err := ReadAndDescribe(path); got != path+": "+want {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
}
