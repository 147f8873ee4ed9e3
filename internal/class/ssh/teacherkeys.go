package ssh

import (
	"bytes"
	"errors"
	"strings"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/files/text"
)

// ReadTeacherKeys reads a file of authorized_keys lines.
func ReadTeacherKeys(path string) ([]ssh.PublicKey, error) {
	source, err := text.ReadText(path)
	if err != nil {
		return nil, err
	}
	var keys []ssh.PublicKey
	for i, line := range strings.Split(source, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		key, err := parseTeacherKey(line)
		if err != nil {
			return nil, &text.Error{File: path, Line: i + 1, Problem: err.Error()}
		}
		keys = append(keys, key)
	}
	if len(keys) == 0 {
		return nil, &text.Error{File: path, Problem: "it holds no public key"}
	}
	return keys, nil
}

func parseTeacherKey(line string) (ssh.PublicKey, error) {
	key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return nil, errors.New("this is not a public key; allowed: lines such as those of ~/.ssh/id_ed25519.pub")
	}
	for _, option := range options {
		if !safeToIgnore(option) {
			return nil, errors.New("this key has an option that fixstep would not enforce; remove it")
		}
	}
	return key, nil
}

// safeToIgnore is true of an option such as no-port-forwarding, and false of one such as from="10.0.0.1".
func safeToIgnore(option string) bool {
	return option == "restrict" || option == "pty" || strings.HasPrefix(option, "no-")
}

func sameKey(a, b ssh.PublicKey) bool { return bytes.Equal(a.Marshal(), b.Marshal()) }
