package ssh

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/files/text"
)

// Only their owner may read the files in the state folder.
const privateFile = 0o600

// loadHostKey reads the host key, making one on the first start. It is in OpenSSH's own format.
func loadHostKey(state string) (ssh.Signer, error) {
	path := filepath.Join(state, "host_key")
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = makeHostKey(path)
	}
	if err != nil {
		reason := text.Reason(err)
		return nil, fmt.Errorf("cannot keep the host key in %s: %w; --state chooses another folder", state, reason)
	}

	// A copy may have lost its mode. If this fails, the file belongs to another user, who chose the mode.
	_ = os.Chmod(path, privateFile)

	signer, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, &text.Error{
			File: path,
			Problem: "this is not a private key; " +
				"restore it, or move it away to get a new one (students' ssh will then warn)",
		}
	}
	return signer, nil
}

func makeHostKey(path string) ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "fixstep host key, version 1")
	if err != nil {
		return nil, err
	}
	data := pem.EncodeToMemory(block)

	err = text.CreateFile(path, data)
	if errors.Is(err, fs.ErrExist) {
		return os.ReadFile(path) // another server made one first, and both must announce the same
	}
	return data, err
}
