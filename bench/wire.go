package main

import (
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/ui"
)

const wireFrames = 240

// student is a served student's view of a class in which nothing happens.
type student struct{ host.Leader }

func (student) Badge() string                { return "resume code 2347-acde-fhkp   ada" }
func (student) Following() bool              { return false }
func (student) Version() uint64              { return 0 }
func (student) Ballot() host.Ballot          { return host.Ballot{} }
func (student) Receipt() (none host.Receipt) { return none }

// servedGrids returns the cells that a served student gets, from a second into a run.
func servedGrids(run string, width, height int, mode cells.Mode) []*cells.Grid {
	config := harness.Config(run)
	session := harness.Must(ui.NewStudent(config, student{}))
	grids := make([]*cells.Grid, wireFrames+1)
	session.Seek(time.Second, nil)
	for i := range grids {
		session.Seek(session.Run().Next(), nil)
		grids[i] = &cells.Grid{}
		grids[i].Resize(width, height)
		session.Draw(grids[i], host.Link{Mode: mode, Shown: 30})
	}
	return grids
}

// A sender sends a grid, given the one before, and returns the bytes and the time spent encoding.
type sender func(grid, before *cells.Grid) (int, time.Duration)

// sendAll returns the mean bytes and time of a frame. The first, which is whole, does not count.
func sendAll(grids []*cells.Grid, send sender) (bytes int, spent time.Duration) {
	nothing := &cells.Grid{Cells: make([]cells.Cell, len(grids[0].Cells))}
	send(grids[0], nothing)
	for i := 1; i < len(grids); i++ {
		n, took := send(grids[i], grids[i-1])
		bytes += n
		spent += took
	}
	return bytes / wireFrames, spent / wireFrames
}

// viaEncoder counts the status query too, since it ends each served frame.
func viaEncoder() sender {
	var encoder cells.Encoder
	var screen cells.Grid
	return func(grid, _ *cells.Grid) (n int, took time.Duration) {
		screen.CopyFrom(grid) // as if just drawn, which is how tcell's own buffer is too
		took = timed(func() { n = len(encoder.Encode(&screen)) })
		return n + len(statusQuery), took
	}
}

func wire() {
	heading("Screen", "Size", "Colours", "Bytes a frame", "÷ tcell", "÷ ultraviolet",
		"Encoding, µs", "÷ tcell's Show", "Allocations")
	for _, scene := range []string{"glide", "pile", "fountain"} {
		for _, size := range []struct{ width, height int }{{80, 24}, {200, 50}} {
			wireRow(scene, size.width, size.height, cells.Palette256)
			wireRow(scene, size.width, size.height, cells.TrueColor)
		}
	}
}

func wireRow(scene string, width, height int, mode cells.Mode) {
	grids := servedGrids("scene="+scene, width, height, mode)
	var ownBytes, tcellBytes int
	times := medianTimes(7,
		func() (took time.Duration) {
			ownBytes, took = sendAll(grids, viaEncoder())
			return took
		},
		func() (took time.Duration) {
			tcellBytes, took = sendAll(grids, viaTcell(width, height))
			return took
		})
	ultravioletBytes, _ := sendAll(grids, viaUltraviolet(width, height))
	var encoder cells.Encoder
	allocations := testing.AllocsPerRun(2, func() {
		for _, grid := range grids {
			encoder.Encode(grid)
		}
	})
	row("%s | %dx%d | %v | %d | %.3f | %.2f | %.0f | %.3f | %.0f", scene, width, height, mode,
		ownBytes, ratio(ownBytes, tcellBytes), ratio(ownBytes, ultravioletBytes),
		micro(times[0]), ratio(times[0], times[1]), allocations)
}
