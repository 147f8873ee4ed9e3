package cells_test

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

var consoleModes = []cells.Mode{cells.Console, cells.ConsoleMono}

func fitsConsole(shown string) bool {
	return !strings.ContainsFunc(shown, func(r rune) bool {
		return r > unicode.MaxASCII && !strings.ContainsRune(inConsoleFonts, r)
	})
}

func TestEveryCoverageOfACellFitsTheConsole(t *testing.T) {
	brush := cells.Brush{Ink: 0xffffff, Opacity: 1}
	for _, mode := range consoleModes {
		grid := blankGrid(mode, 9, 9)
		var canvas cells.Canvas
		canvas.Reset(grid.Bounds(), paper, mode)
		for top := range 9 {
			for bottom := range 9 {
				canvas.Pixel(top, 2*bottom, float64(top)/8, brush)
				canvas.Pixel(top, 2*bottom+1, float64(bottom)/8, brush)
			}
		}
		canvas.Draw(grid, 0, 0)
		if !fitsConsole(grid.String()) {
			t.Errorf("%v shows:\n%s", mode, grid)
		}
	}
}

// Reading the source finds the glyphs of every screen, even of one that no test opens.
func TestEveryCharacterInTheSourceFitsTheConsole(t *testing.T) {
	const neverDrawn = "µμ„∞＝＋－＠\ufffd" // the program only looks for these in its input
	texts := textsInSource()
	if !strings.Contains(texts["ui/internal/view/plot.go"], "▁") {
		t.Fatal("the source was not found")
	}
	delete(texts, "internal/term/keys/layout.go")     // the letters of other keyboards, which are only input
	delete(texts, "internal/files/capture/refuse.go") // it knows "per second" in other languages
	for file, text := range texts {
		for _, r := range text {
			if r <= unicode.MaxASCII || strings.ContainsRune(neverDrawn, r) {
				continue
			}
			for _, mode := range consoleModes {
				if !fitsConsole(written(mode, 2, string(r))) {
					t.Errorf("%s has %q: give it a stand-in in consoleGlyphs", file, r)
				}
			}
		}
	}
}

// textsInSource returns, for each file, the text in it that could reach a screen.
func textsInSource() map[string]string {
	drawNothing := []string{".git", "testdata", "bench", "harness", "export"}
	source := os.DirFS("../..")
	texts := map[string]string{}
	harness.Must(0, fs.WalkDir(source, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(drawNothing, entry.Name()):
			return fs.SkipDir
		case path.Dir(file) == "internal/term":
			return nil // the driver's texts are escape sequences, and messages for the shell
		case path.Ext(file) == ".toml":
			texts[file] = string(harness.Must(fs.ReadFile(source, file)))
		case path.Ext(file) == ".go" && !strings.HasSuffix(file, "_test.go"):
			texts[file] = literalsIn(harness.Must(fs.ReadFile(source, file)))
		}
		return nil
	}))
	return texts
}

// literalsIn returns the strings and characters of a Go file, joined.
func literalsIn(code []byte) string {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(code)), code, nil, 0)
	var literals strings.Builder
	for {
		_, kind, literal := tokens.Scan()
		if kind == token.EOF {
			return literals.String()
		}
		if kind == token.STRING || kind == token.CHAR {
			literals.WriteString(harness.Must(strconv.Unquote(literal)))
		}
	}
}
