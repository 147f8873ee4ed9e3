package ssh

import (
	"crypto/ed25519"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/harness"
)

func TestANewHostKeyIsPrivateAndKept(t *testing.T) {
	state := filepath.Join(t.TempDir(), "state")
	first := harness.Must(loadHostKey(state))
	harness.WantMode(t, state, 0o700)
	harness.WantMode(t, filepath.Join(state, "host_key"), 0o600)

	second := harness.Must(loadHostKey(state))
	if !sameKey(first.PublicKey(), second.PublicKey()) {
		t.Error("the key changed")
	}
}

// The key in testdata/v1 stands for those that users have stored. Never change it.
func TestAStoredHostKeyOpensAndIsMadePrivate(t *testing.T) {
	state := t.TempDir()
	path := filepath.Join(state, "host_key")
	harness.WriteFile(t, path, harness.ReadFile("testdata/v1/host_key"))

	key := harness.Must(loadHostKey(state))
	if got := ssh.FingerprintSHA256(key.PublicKey()); got != "SHA256:QSyV6EysvV2t+FALVzZlFkGPcoO5l3k23pdgOGRPurc" {
		t.Errorf("the stored key opened as %s", got)
	}
	harness.WantMode(t, path, 0o600)
}

func TestADamagedHostKeyIsReportedAndNotReplaced(t *testing.T) {
	state := t.TempDir()
	path := filepath.Join(state, "host_key")
	harness.WriteFile(t, path, "damaged")

	_, err := loadHostKey(state)
	wantText(t, fmt.Sprint(err), "not a private key")
	wantText(t, harness.ReadFile(path), "damaged")
}

func TestTeacherKeysAreReadWithTheOptionsThatHoldAnyway(t *testing.T) {
	line := string(ssh.MarshalAuthorizedKey(teacherKey.PublicKey()))
	path := filepath.Join(t.TempDir(), "teachers")
	harness.WriteFile(t, path, "# staff\n\n"+line+"restrict,pty,no-port-forwarding "+line)

	keys := harness.Must(ReadTeacherKeys(path))
	if len(keys) != 2 || !sameKey(keys[1], teacherKey.PublicKey()) {
		t.Errorf("read %v", keys)
	}
}

func TestAFileOfTeacherKeysIsRefusedIfAnyOfItWouldBeIgnored(t *testing.T) {
	line := string(ssh.MarshalAuthorizedKey(teacherKey.PublicKey()))
	path := filepath.Join(t.TempDir(), "teachers")
	for text, refusal := range map[string]string{
		`from="192.0.2.1" ` + line: "would not enforce",
		"cert-authority " + line:   "would not enforce",
		line + "nonsense\n":        "not a public key",
		"# nobody yet\n":           "no public key",
	} {
		harness.WriteFile(t, path, text)
		_, err := ReadTeacherKeys(path)
		wantText(t, fmt.Sprint(err), refusal)
	}
}

func wantText(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q is missing from:\n%s", want, text)
	}
}

var teacherKey = harness.Must(ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))))
