package roster

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"strings"

	"fixstep/internal/files/text"
)

const (
	// codeLetters are those of the class code. Changing them would change every student's code.
	codeLetters     = "23479ACDEFHKLPRTUXY"
	lettersPerGroup = 4
	groupsPerCode   = 3

	secretFile   = "roster_secret"
	secretHeader = "fixstep roster secret, version 1"
	secretBytes  = 32
)

// Codes returns each name's personal code. It depends only on the name's Key and on a secret in the state folder.
func Codes(stateFolder string, names []string) (map[string]string, error) {
	secret, err := loadSecret(filepath.Join(stateFolder, secretFile))
	if err != nil {
		return nil, err
	}
	codes := make(map[string]string, len(names))
	for _, name := range names {
		codes[name] = codeFor(secret, name)
	}
	return codes, nil
}

// codeFor spells a keyed hash of the name in codeLetters, so that one student's code says nothing about another's.
func codeFor(secret []byte, name string) string {
	hash := hmac.New(sha256.New, secret)
	hash.Write([]byte(Key(name)))
	number := new(big.Int).SetBytes(hash.Sum(nil))
	base := big.NewInt(int64(len(codeLetters)))
	digit := new(big.Int)
	groups := make([]string, groupsPerCode)
	for i := range groups {
		for range lettersPerGroup {
			number.DivMod(number, base, digit)
			groups[i] += string(codeLetters[digit.Int64()])
		}
	}
	return strings.Join(groups, "-")
}

// loadSecret makes the secret on first use. Of two programs that both make one, the first wins, and both read that.
func loadSecret(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = createSecret(path)
		if err == nil || errors.Is(err, fs.ErrExist) {
			data, err = os.ReadFile(path)
		}
	}
	if err != nil {
		reason := text.Reason(err)
		return nil, fmt.Errorf("cannot keep the codes' secret in %s: %w; --state chooses another folder", path, reason)
	}

	// A copy may have lost its mode. If this fails, the file belongs to another user, who chose the mode.
	_ = os.Chmod(path, 0o600)

	secret, whole := parseSecret(string(data))
	if !whole {
		return nil, &text.Error{File: path, Problem: "this secret is damaged, or from a newer fixstep; " +
			"restore it, or move it away to give every student a new code"}
	}
	return secret, nil
}

func createSecret(path string) error {
	secret := make([]byte, secretBytes)
	_, _ = rand.Read(secret) // the system's source never fails
	return text.CreateFile(path, []byte(formatSecret(secret)))
}

// formatSecret adds a checksum, since one changed digit would otherwise change every code without a word.
func formatSecret(secret []byte) string {
	return fmt.Sprintf("%s\n%x\n%08x\n", secretHeader, secret, crc32.ChecksumIEEE(secret))
}

func parseSecret(text string) (secret []byte, whole bool) {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	_, afterHeader, _ := strings.Cut(text, "\n")
	digits, _, _ := strings.Cut(afterHeader, "\n")
	secret, _ = hex.DecodeString(digits) // bad digits fail the comparison below
	return secret, len(secret) == secretBytes && text == formatSecret(secret)
}
