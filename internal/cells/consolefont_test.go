package cells_test

import (
	"compress/gzip"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

// inConsoleFonts is what fixstep may draw on the Linux console, besides ASCII.
const inConsoleFonts = "█░▒─│≤↑↓←→▶◀•−–\u00a0"

func TestDebiansConsoleFontsHaveTheGlyphsThatWeRelyOn(t *testing.T) {
	const folder = "/usr/share/consolefonts/"
	if _, err := os.Stat(folder + "Lat15-Fixed16.psf.gz"); err != nil {
		t.Skip("this needs Debian's package console-setup-linux")
	}
	// These families leave out only Goha, an Ethiopian font with no blocks or lines at all.
	for _, family := range []string{"Fixed", "Terminus", "VGA"} {
		for _, path := range harness.Must(filepath.Glob(folder + "*-" + family + "*.psf.gz")) {
			characters := charactersOfFont(unzipped(path))
			for _, glyph := range inConsoleFonts {
				if !strings.ContainsRune(characters, glyph) {
					t.Errorf("%s has no %c", path, glyph)
				}
			}
		}
	}
}

func unzipped(path string) []byte {
	file := harness.Must(os.Open(path))
	defer func() { _ = file.Close() }()
	return harness.Must(io.ReadAll(harness.Must(gzip.NewReader(file))))
}

// charactersOfFont returns a PSF font's Unicode table, which follows its header and its bitmaps.
func charactersOfFont(font []byte) string {
	if font[0] == 0x36 {
		return charactersOfVersion1(font)
	}
	headerSize := binary.LittleEndian.Uint32(font[8:])
	glyphCount := binary.LittleEndian.Uint32(font[16:])
	glyphSize := binary.LittleEndian.Uint32(font[20:])
	return string(font[headerSize+glyphCount*glyphSize:]) // it is in UTF-8
}

func charactersOfVersion1(font []byte) string {
	const headerSize = 4
	glyphCount := 256
	if font[2]&1 != 0 {
		glyphCount = 512
	}
	glyphSize := int(font[3])
	var characters []rune
	for i := headerSize + glyphCount*glyphSize; i < len(font); i += 2 {
		characters = append(characters, rune(binary.LittleEndian.Uint16(font[i:])))
	}
	return string(characters)
}
