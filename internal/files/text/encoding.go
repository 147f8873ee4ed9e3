package text

import (
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NotUTF8 is the problem of a line that has a stray byte in text that matters.
const NotUTF8 = `this line is not UTF-8; save the file as UTF-8 (in Excel, as "CSV UTF-8")`

// ErrNotText refuses a file that has zero bytes in it.
var ErrNotText = errors.New("this is not a text file, or it is UTF-16 with no byte-order mark; save it as UTF-8")

// endOfFileMark is Ctrl-Z, which some Windows programs put at the end of a file.
const endOfFileMark = "\x1a"

// AsUTF8 reads UTF-8, or the UTF-16 that a byte-order mark announces, and drops the mark.
// Stray bytes pass unchanged, since only the caller knows whether they are in text that matters.
func AsUTF8(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

func readAllText(r io.Reader) (string, error) {
	data, err := io.ReadAll(AsUTF8(r))
	if err != nil {
		return "", err
	}
	text := strings.TrimRight(string(data), endOfFileMark)
	if strings.Contains(text, "\x00") {
		return "", ErrNotText
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n"), nil
}
