package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const bufferBytes = 64 << 10

// The byte-order marks with which an editor may start a file.
const (
	markUTF8         = "\xef\xbb\xbf"
	markLittleEndian = "\xff\xfe"
	markBigEndian    = "\xfe\xff"
)

// endOfFileMark is Ctrl-Z, which some Windows programs put at the end of a file.
const endOfFileMark = "\x1a"

// AsUTF8 reads UTF-8 or UTF-16, with or without a byte-order mark, as plain UTF-8.
func AsUTF8(r io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(r, bufferBytes)
	start, _ := buffered.Peek(4) // a failure comes again with the next read
	if bytes.HasPrefix(start, []byte(markUTF8)) {
		_, _ = buffered.Discard(len(markUTF8))
		return buffered
	}
	if order, isUTF16 := utf16Order(start); isUTF16 {
		return transform.NewReader(buffered, unicode.UTF16(order, unicode.UseBOM).NewDecoder())
	}
	return buffered
}

// utf16Order tells UTF-16 by its mark, or else by the zero byte that it gives an ASCII letter.
func utf16Order(start []byte) (order unicode.Endianness, isUTF16 bool) {
	if len(start) < 2 {
		return order, false
	}
	switch {
	case string(start[:2]) == markLittleEndian, start[0] != 0 && start[1] == 0:
		return unicode.LittleEndian, true
	case string(start[:2]) == markBigEndian, start[0] == 0 && start[1] != 0:
		return unicode.BigEndian, true
	}
	return order, false
}

func readAllText(r io.Reader) (string, error) {
	data, err := io.ReadAll(AsUTF8(r))
	if err != nil {
		return "", err
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is not a text file")
	}
	if !utf8.Valid(data) {
		data, err = charmap.Windows1252.NewDecoder().Bytes(data) // what older Windows editors call ANSI
		if err != nil {
			return "", err
		}
	}
	text := strings.TrimRight(string(data), endOfFileMark)
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n"), nil
}
