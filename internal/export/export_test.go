package export

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/host"
	"fixstep/ui"
)

func TestMain(m *testing.M) {
	defer harness.Clean()
	m.Run()
}

// exported returns a file, and the screen at its end.
func exported(t *testing.T, extension, run string, duration time.Duration) (*bytes.Buffer, *cells.Grid) {
	t.Helper()
	var file bytes.Buffer
	session := harness.Must(ui.New(harness.Config(run)))
	harness.Must(0, harness.Must(FormatOf(extension)).Write(t.Context(), &file, Job{session, 80, 24, duration, func(float64) {}}))
	var grid cells.Grid
	grid.Resize(80, 24)
	session.Draw(&grid, host.Link{})
	return &file, &grid
}

func holdsTheCells(t *testing.T, picture image.Image, grid *cells.Grid, within int) {
	t.Helper()
	size, halves := picture.Bounds().Dx()/grid.Width, 0
	for i, cell := range grid.Cells {
		if cell.Glyph == '▄' {
			cell.FG, cell.BG = cell.BG, cell.FG
		} else if cell.Glyph != '▀' {
			continue
		}
		halves++
		for half, want := range []cells.Color{cell.FG, cell.BG} {
			r, g, b, _ := picture.At(i%grid.Width*size+size/2, (i/grid.Width*2+half)*size+size/2).RGBA()
			wantR, wantG, wantB := want.RGB(0).Channels()
			off := func(got uint32, want uint8) int { return max(int(got>>8)-int(want), int(want)-int(got>>8)) }
			if worst := max(off(r, wantR), off(g, wantG), off(b, wantB)); worst > within {
				t.Fatalf("cell %d is %d off %06x", i, worst, want.RGB(0))
			}
		}
	}
	if halves < 20 {
		t.Errorf("compared only %d cells", halves)
	}
}

func TestPNG(t *testing.T) {
	file, grid := exported(t, ".PNG", "scene=bounce", time.Second)
	holdsTheCells(t, harness.Must(png.Decode(file)), grid, 0)
}

func TestGIFHasAPictureForEachRefresh(t *testing.T) {
	file, grid := exported(t, ".gif", "", 10*time.Second)
	size, film := file.Len(), harness.Must(gif.DecodeAll(file))
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	for i, picture := range film.Image {
		if draw.Draw(screen, picture.Bounds(), picture, picture.Bounds().Min, draw.Over); film.Delay[i] != 3 {
			t.Fatalf("picture %d lasts %d", i, film.Delay[i])
		}
	}
	if holdsTheCells(t, screen, grid, 2*unseen); len(film.Image) != 300 || size > 2e6 || film.LoopCount != 0 {
		t.Errorf("%d pictures in %d bytes", len(film.Image), size)
	}
	file, _ = exported(t, ".gif", "display=60 draw-cost=40ms", time.Second)
	if film = harness.Must(gif.DecodeAll(file)); len(film.Image) != 60 || film.Delay[0] != 2 || !strings.Contains(GIFPace(60), "83%") {
		t.Errorf("%d pictures of %d; %s", len(film.Image), film.Delay[0], GIFPace(60))
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	file, _ := exported(t, ".svg", `lane:label=<script>&"漢`, time.Second)
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	harness.Must(0, xml.Unmarshal(file.Bytes(), &svg))
	if text := strings.Join(svg.Texts, "|"); !strings.Contains(text, `<script>&"|漢`) || !strings.Contains(text, "physics 8 Hz") {
		t.Errorf("the text is %s", text)
	}
}

func TestCastPlaysToTheSameScreen(t *testing.T) {
	file, grid := exported(t, ".cast", "scene=pegs", time.Second)
	decoder, emulator := json.NewDecoder(file), vt.NewEmulator(80, 24)
	var header struct{ Version, Width, Height int }
	harness.Must(0, decoder.Decode(&header))
	events := 0
	for ; decoder.More(); events++ {
		var event [3]json.RawMessage
		var output string
		harness.Must(0, errors.Join(decoder.Decode(&event), json.Unmarshal(event[2], &output)))
		harness.Must(emulator.WriteString(output))
	}
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	if header.Version != 2 || header.Width != 80 || events != 61 || squeeze(emulator.String()) != squeeze(grid.String()) {
		t.Errorf("%+v, %d events:\n%s", header, events, emulator.String())
	}
}

func TestAnInterruptedExportSpoilsNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.gif")
	harness.Must(0, os.WriteFile(path, []byte("precious"), 0o600))
	ctx, interrupt := context.WithCancel(t.Context())
	job := Job{harness.Must(ui.New(harness.Config(""))), 80, 24, 10 * time.Second, func(share float64) {
		if share > 0.1 {
			interrupt()
		}
	}}
	err := WriteFile(path, func(w io.Writer) error { return formats[".gif"].Write(ctx, w, job) })
	if files := harness.Must(os.ReadDir(filepath.Dir(path))); !errors.Is(err, context.Canceled) || len(files) != 1 || string(harness.Must(os.ReadFile(path))) != "precious" {
		t.Errorf("the error is %v, and the folder holds %v", err, files)
	}
}
