package web

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/harness/browser"
	"fixstep/internal/term/host"
	"fixstep/ui"
)

func TestMain(m *testing.M) {
	defer harness.Clean()
	m.Run()
}

// eachFrameOf draws a run at 30 Hz.
func eachFrameOf(description string, count int, use func(*cells.Grid)) {
	session := harness.Must(ui.New(harness.Config(description)))
	var grid cells.Grid
	for range count {
		session.Advance(time.Second/30, nil)
		grid.Resize(80, 24)
		session.Draw(&grid, host.Link{})
		use(&grid)
	}
}

// eachScribble changes a grid at random: its size, mode and theme, and text of every width.
func eachScribble(count int, use func(*cells.Grid)) {
	dice := rand.New(rand.NewPCG(1, 2))
	texts := []string{"a", "plain words", "日本語", "e\u0301", "👩‍🔬", "▀▀▀▀▀▀▀▀", "\ufeff!"}
	var grid cells.Grid
	for i := range count {
		if i%10 == 0 {
			grid = cells.Grid{Mode: cells.Mode(dice.IntN(4)), LightPage: dice.IntN(2) == 0}
			grid.Resize(130+dice.IntN(2), 5)
			grid.Fill(grid.Bounds(), cells.Style{})
		}
		for range dice.IntN(60) {
			area := cells.Rect{X: dice.IntN(grid.Width), Y: dice.IntN(grid.Height), W: dice.IntN(70), H: 1}
			style := cells.Style{Ink: cells.RGB(dice.IntN(1 << 24)), Paper: cells.RGB(dice.IntN(3))}
			style.Bold = dice.IntN(2) == 0
			style.Marked = dice.IntN(2) == 0
			if dice.IntN(8) == 0 {
				grid.Fill(area, style)
			} else {
				grid.Text(area, texts[dice.IntN(len(texts))], style)
			}
		}
		use(&grid)
	}
}

func eachSample(use func(*cells.Grid)) {
	eachScribble(60, use)
	for _, run := range []string{"", "theme=light", "scene=pile colors=256", "scene=fountain"} {
		eachFrameOf(run, 6, use)
	}
}

func TestFramesCarryEveryCell(t *testing.T) {
	var e encoder
	var page harness.PageCells
	eachSample(func(grid *cells.Grid) {
		page.Apply(e.encode(grid, extras{}))
		if !slices.Equal(page.Cells, harness.PageCellsOf(grid)) {
			t.Fatalf("the page has\n%s\nfor\n%s", &page, grid)
		}
		if again := e.encode(grid, extras{}); len(again) > 0 {
			t.Fatalf("no change took %d bytes", len(again))
		}
	})
}

func TestThePagesDecoderGivesTheSameCellsAsTheGrid(t *testing.T) {
	tab := openModules(t)
	browser.Eval[bool](tab, `import("/decoder.js").then((module) => Boolean(window.grid = new module.Grid()))`)

	var e encoder
	var patcher cells.Patcher
	var due time.Duration
	show := func(grid *cells.Grid) {
		more := extras{text: []byte(`"é"`), live: []byte("{}"), sinceLastDue: time.Hour}
		frame := harness.Must(json.Marshal(follow(&e, grid, patcher.Next(grid), more))) // as base64
		due += time.Hour
		decoded := browser.Eval[string](tab, fmt.Sprintf(`JSON.stringify({
			...grid.apply(Uint8Array.from(atob(%s), (letter) => letter.charCodeAt(0))),
			cells: grid.cells,
			light: grid.light,
		})`, frame))
		var got struct {
			Cells      []harness.PageCell
			Light      bool
			Text, Live string
			Due        int64
		}
		harness.OK(t, json.Unmarshal([]byte(decoded), &got))
		if !slices.Equal(got.Cells, harness.PageCellsOf(grid)) || got.Light != grid.LightPage || got.Text != `"é"` {
			t.Fatalf("the page differs from\n%s", grid)
		}
		if got.Live != "{}" || got.Due != due.Milliseconds() {
			t.Fatalf("at %v the page has the figures %q, due at %d ms", due, got.Live, got.Due)
		}
	}
	eachSample(show)
	eachFrameOf("", patchesBetweenRewinds+10, show)
}

// follow encodes a frame as a follower's driver does.
func follow(e *encoder, grid *cells.Grid, patch *cells.Patch, more extras) []byte {
	if patch == nil {
		return e.encode(grid, more)
	}
	return e.encodePatch(patch, more)
}

func TestFollowersShareFramesAndMayDropOutAtAnyTime(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	encoders := make([]encoder, 4)
	pages := make([]harness.PageCells, len(encoders))
	var patcher cells.Patcher
	sharedByAll := 0
	show := func(grid *cells.Grid) {
		patch := patcher.Next(grid)
		want := harness.PageCellsOf(grid)
		for i := range encoders {
			ownPatch := patch
			if dice.IntN(200) < i {
				ownPatch = nil
			}
			pages[i].Apply(follow(&encoders[i], grid, ownPatch, extras{}))
			if !slices.Equal(pages[i].Cells, want) {
				t.Fatalf("page %d has\n%s\nfor\n%s", i, &pages[i], grid)
			}
		}
		differs := func(e encoder) bool { return e.shared == nil || e.shared != encoders[0].shared }
		if !slices.ContainsFunc(encoders, differs) {
			sharedByAll++
		}
	}
	eachSample(show)
	eachFrameOf("theme=light", 5*patchesBetweenRewinds, show)
	if sharedByAll < patchesBetweenRewinds {
		t.Errorf("only %d frames were encoded once for all", sharedByAll)
	}
}
