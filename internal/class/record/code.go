package record

import (
	"crypto/rand"
	"crypto/sha256"
	"math/big"
	"strings"
)

const (
	// codeLetters leaves out those that are mistaken for each other on a projector.
	codeLetters     = "23479ACDEFHKLPRTUXY"
	lettersPerGroup = 4
)

// The lengths of codes, in groups of four letters.
const (
	ClassCodeGroups   = 2
	StudentCodeGroups = 3
)

// NewCode makes up a code of so many groups.
func NewCode(groups int) string {
	random := make([]byte, sha256.Size)
	_, _ = rand.Read(random) // the system's source never fails
	return SpellCode(random, groups)
}

// SpellCode writes the end of a large number as a code.
func SpellCode(bytes []byte, groups int) string {
	number := new(big.Int).SetBytes(bytes)
	base := big.NewInt(int64(len(codeLetters)))
	digit := new(big.Int)
	spelt := make([]string, groups)
	for i := range spelt {
		for range lettersPerGroup {
			number.DivMod(number, base, digit)
			spelt[i] += string(codeLetters[digit.Int64()])
		}
	}
	return strings.Join(spelt, "-")
}

// CodeHash stands for a code however it is typed. Comparing two takes as long for a near miss as for a wild guess.
type CodeHash [sha256.Size]byte

// HashOf returns a code's hash.
func HashOf(code string) CodeHash { return sha256.Sum256([]byte(PlainCode(code))) }

// PlainCode drops what people vary when they type a code: letter case, dashes and spaces.
func PlainCode(code string) string {
	groups := strings.Fields(strings.ReplaceAll(code, "-", " "))
	return strings.ToLower(strings.Join(groups, ""))
}
