package web

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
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
		page.Apply(e.encode(grid, nil))
		if !slices.Equal(page.Cells, harness.PageCellsOf(grid)) {
			t.Fatalf("the page has\n%s\nfor\n%s", &page, grid)
		}
		if again := e.encode(grid, nil); len(again) > 0 {
			t.Fatalf("no change took %d bytes", len(again))
		}
	})
}

func TestThePagesDecoderGivesTheSameCellsAsTheGrid(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(servePageFile))
	defer server.Close()
	tab := browser.Open(t, browser.Laptop)
	tab.Go(server.URL + "/decoder.js")
	browser.Eval[bool](tab, `import("/decoder.js").then((module) => Boolean(window.grid = new module.Grid()))`)

	var e encoder
	var patcher cells.Patcher
	show := func(grid *cells.Grid) {
		frame := harness.Must(json.Marshal(follow(&e, grid, patcher.Next(grid), []byte(`"é"`)))) // as base64
		decoded := browser.Eval[string](tab, fmt.Sprintf(`JSON.stringify({
			...grid.apply(Uint8Array.from(atob(%s), (letter) => letter.charCodeAt(0))),
			cells: grid.cells,
			light: grid.light,
		})`, frame))
		var got struct {
			Cells []harness.PageCell
			Light bool
			Text  string
		}
		harness.OK(t, json.Unmarshal([]byte(decoded), &got))
		if !slices.Equal(got.Cells, harness.PageCellsOf(grid)) || got.Light != grid.LightPage || got.Text != `"é"` {
			t.Fatalf("the page differs from\n%s", grid)
		}
	}
	eachSample(show)
	eachFrameOf("", patchesBetweenRewinds+10, show)
}

func TestTheOpeningScreenTakesUnder250BytesAFrame(t *testing.T) {
	const frames, socketAndQuery = 300, 5
	var own, follower encoder
	var patcher cells.Patcher
	ownBytes, followersBytes := 0, 0
	eachFrameOf("", frames, func(grid *cells.Grid) {
		ownBytes += len(own.encode(grid, nil)) + socketAndQuery
		followersBytes += len(follow(&follower, grid, patcher.Next(grid), nil)) + socketAndQuery
	})
	t.Logf("%d bytes a frame, and %d for a follower", ownBytes/frames, followersBytes/frames)
	if max(ownBytes, followersBytes)/frames >= 250 {
		t.Fail()
	}
}

// follow encodes a frame as a follower's driver does.
func follow(e *encoder, grid *cells.Grid, patch *cells.Patch, text []byte) []byte {
	if patch == nil {
		return e.encode(grid, text)
	}
	return e.encodePatch(patch, text)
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
			pages[i].Apply(follow(&encoders[i], grid, ownPatch, nil))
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
