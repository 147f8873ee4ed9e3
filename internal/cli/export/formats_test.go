package export

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

// difference returns by how much two colours differ in the channel that differs most.
func difference(a color.Color, b cells.RGB) uint8 {
	got := color.RGBAModel.Convert(a).(color.RGBA)
	want := opaque(b)
	return max(apart(got.R, want.R), apart(got.G, want.G), apart(got.B, want.B))
}

// holdsTheCells compares the middle of each half block with the picture.
func holdsTheCells(t *testing.T, picture image.Image, grid *cells.Grid, within uint8) {
	t.Helper()
	size := picture.Bounds().Dx() / grid.Width
	compared := 0
	for i, cell := range grid.Cells {
		if cell.Glyph == '▄' {
			cell.FG, cell.BG = cell.BG, cell.FG
		} else if cell.Glyph != '▀' {
			continue
		}
		compared++
		column, row := i%grid.Width, i/grid.Width
		for half, want := range []cells.Color{cell.FG, cell.BG} {
			got := picture.At(column*size+size/2, (2*row+half)*size+size/2)
			if difference(got, want.RGB(0)) > within {
				t.Fatalf("cell %d is %v, want %06x", i, got, want.RGB(0))
			}
		}
	}
	if compared < 20 {
		t.Errorf("compared only %d cells", compared)
	}
}

func TestPNGHoldsTheLastFrame(t *testing.T) {
	file, grid := exported(t, ".PNG", "scene=bounce", time.Second)
	holdsTheCells(t, harness.Must(png.Decode(file)), grid, 0)
}

func TestPNGOfAWideScreenHasSmallerCells(t *testing.T) {
	for columns, want := range map[int]int{160: 2560, 161: 1610} {
		var file bytes.Buffer
		harness.OK(t, writePNG(&file, textGrid(columns, "")))
		if width := harness.Must(png.DecodeConfig(&file)).Width; width != want {
			t.Errorf("%d columns take %d pixels, want %d", columns, width, want)
		}
	}
}

func TestARuleShowsInTheSmallestCell(t *testing.T) {
	inked := 0
	r := harness.Must(newRaster(gifCellWidth, gifLetterLevels))
	r.cell(textGrid(1, "─"), 0, 0, func(_, _ int, c cells.RGB) {
		if c == 0xffffff {
			inked++
		}
	})
	if inked != gifCellWidth {
		t.Errorf("it has %d pixels", inked)
	}
}

// lastScreen plays a GIF to its end.
func lastScreen(film *gif.GIF) image.Image {
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	for _, picture := range film.Image {
		draw.Draw(screen, picture.Bounds(), picture, picture.Bounds().Min, draw.Over)
	}
	return screen
}

// gifOf makes a GIF of some grids, and reads it back.
func gifOf(grids ...*cells.Grid) *gif.GIF {
	var file bytes.Buffer
	film := newGIF(&file, grids[0].Width, grids[0].Height, 30)
	for _, grid := range grids {
		harness.Must(0, film.add(grid, 0))
	}
	harness.Must(0, film.finish(0))
	return harness.Must(gif.DecodeAll(&file))
}

func TestGIFHasAPictureForEachRefresh(t *testing.T) {
	file, grid := exported(t, ".gif", "", 10*time.Second)
	size := file.Len()
	film := harness.Must(gif.DecodeAll(file))
	holdsTheCells(t, lastScreen(film), grid, 2*unseen)
	if !slices.Equal(film.Delay, slices.Repeat([]int{3}, 300)) || size > 2e6 || film.LoopCount != 0 {
		t.Errorf("%d bytes, a loop count of %d, and the delays %v", size, film.LoopCount, film.Delay)
	}
	file, _ = exported(t, ".gif", "display=60 draw-cost=40ms", time.Second)
	film = harness.Must(gif.DecodeAll(file))
	if !slices.Equal(film.Delay, slices.Repeat([]int{2}, 60)) {
		t.Errorf("with frames slower than the display, the delays are %v", film.Delay)
	}
}

func TestGIFDelayIsOneThatPlayersKeep(t *testing.T) {
	for rate, want := range map[float64]string{
		60:    "20 ms, so 60 Hz plays at 83%",
		1000:  "20 ms, so 1000 Hz plays at 5%",
		0.001: "655350 ms",
	} {
		if got := GIFPace(rate); !strings.Contains(got, want) {
			t.Errorf("%s; want %s", got, want)
		}
	}
}

func TestGIFLeavesOutOnlyAChangeTooSmallToSee(t *testing.T) {
	filled := func(paper cells.RGB) *cells.Grid {
		grid := textGrid(1, "")
		grid.Fill(grid.Bounds(), cells.Style{Paper: paper})
		return grid
	}
	for changed, want := range map[cells.RGB]cells.RGB{0x060606: 0, 0x070000: 0x070000, 0x0700: 0x0700, 7: 7} {
		got := lastScreen(gifOf(filled(0), filled(changed))).At(3, 3)
		if got != opaque(want) {
			t.Errorf("a change from black to %06x ends as %v", changed, got)
		}
	}
}

func TestGIFFitsAnyNumberOfColoursInItsPalette(t *testing.T) {
	grid := textGrid(500, "")
	for x := range grid.Width {
		scattered := cells.RGB(x) * 0x9e3779 & 0xffffff
		grid.Put(x, 0, '▀', cells.Style{Ink: scattered, Paper: 0xffffff - scattered})
	}
	holdsTheCells(t, lastScreen(gifOf(grid)), grid, 64)
}

func TestSVGKeepsTextAsText(t *testing.T) {
	file, _ := exported(t, ".svg", `lane:label=<script>&"漢`, time.Second)
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	harness.OK(t, xml.Unmarshal(file.Bytes(), &svg))
	text := strings.Join(svg.Texts, "|")
	if !strings.Contains(text, `<script>&"|漢`) || !strings.Contains(text, "physics 8 Hz") {
		t.Errorf("the text is %s", text)
	}
}

func TestSVGKeepsEachPhraseOnTheGrid(t *testing.T) {
	var file bytes.Buffer
	harness.OK(t, writeSVG(&file, textGrid(9, "a b  éc▀d")))
	const want = `<text x="0" y="15" fill="#ffffff" textLength="30">a b</text>
<text x="50" y="15" fill="#ffffff">é</text>
<text x="60" y="15" fill="#ffffff">c</text>
<text x="80" y="15" fill="#ffffff">d</text>
`
	if !strings.Contains(file.String(), want) {
		t.Errorf("the file is %s", &file)
	}
}

func TestCastPlaysToTheSameScreen(t *testing.T) {
	file, grid := exported(t, ".cast", `scene=pegs lane:label=a\"b`, time.Second)
	decoder := json.NewDecoder(file)
	var header struct{ Version, Width, Height int }
	harness.OK(t, decoder.Decode(&header))
	if header.Version != 2 || header.Width != 80 || header.Height != 25 {
		t.Errorf("the header is %+v", header)
	}
	terminal := vt.NewEmulator(header.Width, header.Height)
	var times []float64
	var output string
	for decoder.More() {
		var at float64
		var kind string
		harness.OK(t, decoder.Decode(&[]any{&at, &kind, &output}))
		harness.Must(terminal.WriteString(output))
		times = append(times, at)
	}
	if !slices.Equal(strings.Fields(terminal.String()), strings.Fields(grid.String())) {
		t.Errorf("it ends on:\n%s", terminal.String())
	}
	if len(times) != 61 || times[29] != 0.5 {
		t.Errorf("its events are at %v", times)
	}
	if !strings.Contains(output, "\x1b[?25h") {
		t.Errorf("its last event, %q, leaves the cursor hidden", output)
	}
}

func TestCastLeavesTheCursorBelowThePicture(t *testing.T) {
	for windowHeight, wantRow := range map[int]int{24: 23, 25: 24, 50: 24} {
		file, _ := exported(t, ".cast", "scene=pegs", time.Second)
		decoder := json.NewDecoder(file)
		harness.OK(t, decoder.Decode(&struct{}{}))
		terminal := vt.NewEmulator(80, windowHeight)
		for decoder.More() {
			var event [3]any
			harness.OK(t, decoder.Decode(&event))
			harness.Must(terminal.WriteString(event[2].(string)))
		}
		cursor := terminal.CursorPosition()
		row := strings.Split(terminal.String(), "\n")[cursor.Y]
		if cursor.X != 0 || cursor.Y != wantRow || strings.TrimSpace(row) != "" {
			t.Errorf("in %d rows the cursor is at %v, on %q", windowHeight, cursor, row)
		}
	}
}
