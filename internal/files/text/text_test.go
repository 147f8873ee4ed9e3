package text_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"fixstep/internal/files/text"
)

const mebibyte = 1 << 20

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// pipe returns the path of a pipe that delivers a text.
func pipe(t *testing.T, text string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("a pipe has no path here")
	}
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = readEnd.Close() })
	go func() {
		_, _ = writeEnd.WriteString(text) // the reader may refuse the rest
		_ = writeEnd.Close()
	}()
	return fmt.Sprint("/dev/fd/", readEnd.Fd())
}

func readLines(r io.Reader, longest int) ([]string, error) {
	var lines []string
	scanner := text.Lines(r, longest)
	for scanner.Scan() {
		lines = append(lines, scanner.Text())
	}
	return lines, scanner.Err()
}

func TestTextIsTheSameHoweverItWasSaved(t *testing.T) {
	const want = "café\n\nlast"
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(want)
		return encoded
	}
	for name, saved := range map[string]string{
		"UTF-8":             want,
		"UTF-8 with a mark": "\ufeff" + want,
		"CRLF":              "café\r\n\r\nlast",
		"CR":                "café\r\rlast",
		"UTF-16 LE":         utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":         utf16(unicode.BigEndian, unicode.UseBOM),
	} {
		if got, err := text.ReadText(write(t, saved)); got != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
		// One byte at a time, a CR arrives before the LF that belongs to it.
		lines, err := readLines(iotest.OneByteReader(strings.NewReader(saved)), mebibyte)
		if !slices.Equal(lines, []string{"café\n", "\n", "last"}) {
			t.Errorf("%s: got the lines %q, %v", name, lines, err)
		}
	}
}

func TestNoOtherEncodingIsGuessed(t *testing.T) {
	for _, mark := range []string{"", text.ByteOrderMark} {
		if got, err := text.ReadText(write(t, mark+"caf\xe9\x1a")); got != "caf\xe9" {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestATinyFileIsText(t *testing.T) {
	for _, want := range []string{"", "1"} {
		if got, err := text.ReadText(write(t, want)); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestABinaryFileAndUTF16WithNoMarkAreRefused(t *testing.T) {
	for _, saved := range []string{"\x89PNG\x00\x00", "a\x00\n\x00", "\x00a\x00\n"} {
		path := write(t, saved)
		if _, err := text.ReadText(path); fmt.Sprint(err) != path+": "+text.ErrNotText.Error() {
			t.Errorf("%q gave %v", saved, err)
		}
	}
}

func TestTheSizeLimitHoldsForFilesAndPipes(t *testing.T) {
	for name, pathOf := range map[string]func(*testing.T, string) string{"a file": write, "a pipe": pipe} {
		t.Run(name, func(t *testing.T) {
			largest := strings.Repeat("x", mebibyte)
			if got, err := text.ReadText(pathOf(t, largest)); got != largest {
				t.Errorf("at the limit: got %d bytes, %v", len(got), err)
			}
			path := pathOf(t, largest+"x")
			_, err := text.ReadText(path)
			if fmt.Sprint(err) != path+": the file is larger than the limit of 1 MiB" {
				t.Errorf("past the limit: got %v", err)
			}
		})
	}
}

func TestALargeFileIsRefusedUnread(t *testing.T) {
	wasRead, err := text.WithFile(write(t, "four"), 3, func(io.Reader) (bool, error) { return true, nil })
	if wasRead || err == nil {
		t.Errorf("got %v, %v", wasRead, err)
	}
}

func TestTheLargestLimitIsNoLimit(t *testing.T) {
	long := strings.Repeat("x", 2*mebibyte)
	lines, err := text.WithFile(write(t, long), math.MaxInt64, func(r io.Reader) ([]string, error) {
		return readLines(r, math.MaxInt)
	})
	if !slices.Equal(lines, []string{long}) {
		t.Errorf("got %d lines, %v", len(lines), err)
	}
}

func TestALongLineStopsTheScanner(t *testing.T) {
	text := "short\n" + strings.Repeat("x", mebibyte+1) + "\n"
	lines, err := readLines(strings.NewReader(text), mebibyte)
	if len(lines) != 1 || !errors.Is(err, bufio.ErrTooLong) {
		t.Errorf("got %d lines, %v", len(lines), err)
	}
}

func TestAnErrorNamesItsFileOnce(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{folder, filepath.Join(folder, "missing")} {
		_, err := text.ReadText(path)
		if _, placed := errors.AsType[*text.Error](err); !placed || strings.Count(err.Error(), path) != 1 {
			t.Errorf("got %v", err)
		}
	}
}

func TestAnErrorKeepsTheLineThatItHas(t *testing.T) {
	_, err := text.WithFile(write(t, ""), mebibyte, func(io.Reader) (int, error) {
		return 0, &text.Error{File: "inner", Line: 3, Problem: "wrong"}
	})
	if fmt.Sprint(err) != "inner:3: wrong" {
		t.Errorf("got %v", err)
	}
}

func TestAnErrorSendsNoControlCodes(t *testing.T) {
	for line, want := range []string{"a[2J: b c", "a[2J:1: b c"} {
		err := text.Error{File: "a\x1b[2J", Line: line, Problem: "b\nc"}
		if got := err.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
