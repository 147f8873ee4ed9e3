package classroom

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/subtle"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/host"
	"fixstep/internal/textfile"
)

// loadHostKey reads the host key, making one on the first start. It is in OpenSSH's own format.
func loadHostKey(state string) (ssh.Signer, error) {
	path := filepath.Join(state, "host_key")
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = makeHostKey(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep the host key in %s: %w; --state chooses another folder", state, textfile.Reason(err))
	}
	_ = os.Chmod(path, 0o600) // a copy may have lost its mode; a key that we cannot chmod is someone else's to guard
	signer, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, &textfile.Error{File: path, Problem: "this is not a private key; restore it, or move it away to get a new one (students' ssh will then warn)"}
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
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	data, draft := pem.EncodeToMemory(block), path+".new"
	if err := os.WriteFile(draft, data, 0o600); err != nil {
		return nil, err
	}
	return data, os.Rename(draft, path)
}

// ReadTeacherKeys reads a file of authorized_keys lines.
func ReadTeacherKeys(path string) ([]ssh.PublicKey, error) {
	text, err := textfile.ReadText(path)
	if err != nil {
		return nil, err
	}
	var keys []ssh.PublicKey
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return nil, &textfile.Error{File: path, Line: i + 1, Problem: "this is not a public key; allowed: lines such as those of ~/.ssh/id_ed25519.pub"}
		}
		for _, option := range options {
			if option != "restrict" && option != "pty" && !strings.HasPrefix(option, "no-") {
				return nil, &textfile.Error{File: path, Line: i + 1, Problem: "this key has an option that fixstep would not enforce; remove it"}
			}
		}
		keys = append(keys, key)
	}
	if len(keys) == 0 {
		return nil, &textfile.Error{File: path, Problem: "it holds no public key"}
	}
	return keys, nil
}

func sameKey(a, b ssh.PublicKey) bool { return bytes.Equal(a.Marshal(), b.Marshal()) }

// codeLetters leaves out those that are mistaken for each other on a projector.
const codeLetters = "23479ACDEFHKLPRTUXY"

// NewCode makes up a code of so many groups of four letters.
func NewCode(groups int) string {
	var code []byte
	for random := make([]byte, 1); len(code) < 5*groups-1; {
		if len(code)%5 == 4 {
			code = append(code, '-')
		}
		_, _ = rand.Read(random) // it never fails
		if index := int(random[0] % 32); index < len(codeLetters) {
			code = append(code, codeLetters[index])
		}
	}
	return string(code)
}

// PlainCode drops what people vary when they type a code: letter case, dashes and spaces.
func PlainCode(code string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(code, "-", " ")), ""))
}

func sameCode(a, b string) bool {
	return subtle.ConstantTimeCompare([]byte(PlainCode(a)), []byte(PlainCode(b))) == 1
}

func invitation(address net.Addr, code string, hostKey ssh.PublicKey) host.Invitation {
	name, port, _ := net.SplitHostPort(address.String()) // a listener's address has both
	advice := ""
	switch ip := net.ParseIP(name); {
	case ip.IsLoopback():
		advice = "Only this machine can join. --listen 0.0.0.0:" + port + " opens it to the room."
	case ip.IsUnspecified():
		name = ownAddress()
	}
	return host.Invitation{Command: "ssh -p " + port + " NAME@" + name, Code: code, Fingerprint: ssh.FingerprintSHA256(hostKey), Advice: advice}
}

// ownAddress returns the address that the room most likely reaches this machine by.
func ownAddress() string {
	interfaces, _ := net.Interfaces() // with none, the host name will have to do
	for _, network := range interfaces {
		addresses, _ := network.Addrs()
		for _, address := range addresses {
			if ip, isIP := address.(*net.IPNet); isIP && network.Flags&net.FlagRunning != 0 && ip.IP.To4() != nil && ip.IP.IsGlobalUnicast() {
				return ip.IP.String()
			}
		}
	}
	if name, err := os.Hostname(); err == nil {
		return name
	}
	return "HOST"
}
