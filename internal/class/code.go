package class

import (
	"crypto/rand"
	"crypto/subtle"
	"math/big"
	"strings"
)

const (
	// codeLetters leaves out those that are mistaken for each other on a projector.
	codeLetters     = "23479ACDEFHKLPRTUXY"
	lettersPerGroup = 4
)

// NewCode makes up a code of so many groups of four letters.
func NewCode(groups int) string {
	var code strings.Builder
	for group := range groups {
		if group > 0 {
			code.WriteByte('-')
		}
		for range lettersPerGroup {
			code.WriteByte(randomLetter())
		}
	}
	return code.String()
}

func randomLetter() byte {
	count := big.NewInt(int64(len(codeLetters)))
	index, _ := rand.Int(rand.Reader, count) // the system's source never fails
	return codeLetters[index.Int64()]
}

// PlainCode drops what people vary when they type a code: letter case, dashes and spaces.
func PlainCode(code string) string {
	groups := strings.Fields(strings.ReplaceAll(code, "-", " "))
	return strings.ToLower(strings.Join(groups, ""))
}

// sameCode takes as long for a near miss as for a wild guess.
func sameCode(a, b string) bool {
	return subtle.ConstantTimeCompare([]byte(PlainCode(a)), []byte(PlainCode(b))) == 1
}
