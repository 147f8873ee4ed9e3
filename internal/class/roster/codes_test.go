package roster

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

func codeOf(t *testing.T, folder, name string, others ...string) string {
	t.Helper()
	codes, err := Codes(folder, append(others, name))
	if err != nil {
		t.Error(err)
	}
	return codes[name]
}

func TestACodeDependsOnlyOnTheFolderAndTheName(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	code := codeOf(t, folder, "Zoë")
	if !regexp.MustCompile(`^([` + codeLetters + `]{4}(-|$)){3}$`).MatchString(code) {
		t.Errorf("the code is %q", code)
	}
	if codeOf(t, folder, "Zoë", "ada", "bob") != code || codeOf(t, folder, "ZOE\u0308") != code {
		t.Error("the code changed")
	}
	if codeOf(t, folder, "Zoe") == code || codeOf(t, t.TempDir(), "Zoë") == code {
		t.Error("another name or folder has the same code")
	}
	info, err := os.Stat(filepath.Join(folder, secretFile))
	if err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the secret is not private: %v, %v", info, err)
	}
}

const sampleSecret = secretHeader + "\n000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f\n91267e8a\n"

func TestCodesThatWereHandedOutStayValid(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, secretFile), sampleSecret)
	if code := codeOf(t, folder, "Ada"); code != "3D2U-LKLR-THX7" {
		t.Errorf("the code is %s", code)
	}
}

func TestProgramsStartedTogetherAgree(t *testing.T) {
	for range 20 {
		folder := t.TempDir()
		codes := make([]string, 8)
		var programs sync.WaitGroup
		for i := range codes {
			programs.Go(func() { codes[i] = codeOf(t, folder, "ada") })
		}
		programs.Wait()
		if len(slices.Compact(codes)) != 1 {
			t.Fatalf("the codes are %q", codes)
		}
	}
}

func TestADamagedSecretIsAnErrorAndStays(t *testing.T) {
	for _, damaged := range []string{
		"", sampleSecret[:50], strings.Replace(sampleSecret, "0a", "0b", 1), formatSecret(nil),
		strings.Replace(sampleSecret, "version 1", "version 2", 1),
	} {
		path := write(t, filepath.Join(t.TempDir(), secretFile), damaged)
		_, err := Codes(filepath.Dir(path), []string{"ada"})
		after, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), "damaged") || string(after) != damaged {
			t.Errorf("%q: got %v, and the file is %q", damaged, err, after)
		}
	}
}

func TestTheLastRosterIsKept(t *testing.T) {
	folder := t.TempDir()
	if names, err := Kept(folder); names != nil || err != nil {
		t.Errorf("an empty folder has %q, %v", names, err)
	}
	for _, want := range [][]string{{"ada"}, {"name", "King, Ada", "#1"}} {
		if err := Keep(folder, want); err != nil {
			t.Fatal(err)
		}
		if names, err := Kept(folder); !slices.Equal(names, want) {
			t.Errorf("got %q, %v", names, err)
		}
	}
	for _, damaged := range []string{`{"version": 1, "na`, `{"version": 2, "names": ["ada"]}`} {
		write(t, filepath.Join(folder, keptFile), damaged)
		if _, err := Kept(folder); err == nil {
			t.Errorf("%s was accepted", damaged)
		}
	}
}
