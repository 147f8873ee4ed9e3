package harness

import (
	"math"

	"fixstep/internal/cells"
)

// shadeCover is how much of its cell a glyph fills.
var shadeCover = map[cells.Glyph]float64{'░': 0.25, '▒': 0.5, '▓': 0.75, '█': 1, '▀': 0.5, '▄': 0.5}

// A terminal's own colours are taken to be white on black.
const ownInk, ownPaper cells.RGB = 0xffffff, 0

func brightness(color cells.Color, own cells.RGB) float64 {
	r, g, b := color.RGB(own).Channels()
	return 0.3*float64(r) + 0.6*float64(g) + 0.1*float64(b)
}

// inkIn returns how far a cell's brightness is from the paper's.
func inkIn(cell cells.Cell, paper float64) float64 {
	cover := shadeCover[cell.Glyph]
	foreground := math.Abs(brightness(cell.FG, ownInk) - paper)
	background := math.Abs(brightness(cell.BG, ownPaper) - paper)
	return cover*foreground + (1-cover)*background
}

// Centroid returns where the ink in an area lies across it, as an eye would
// judge it: by how far each cell's brightness is from that of the area's top right.
func Centroid(g *cells.Grid, area cells.Rect) float64 {
	topRight := g.Row(area.Y)[area.X+area.W-1]
	paper := brightness(topRight.BG, ownPaper)
	var weightedSum, total float64
	for y := area.Y; y < area.Y+area.H; y++ {
		for x, cell := range g.Row(y)[area.X : area.X+area.W] {
			ink := inkIn(cell, paper)
			weightedSum += ink * float64(x)
			total += ink
		}
	}
	return weightedSum / total
}

// Judder returns the standard deviation over the mean of the moves between places, in percent, and that mean.
func Judder(places []float64) (percent, pace float64) {
	moves := len(places) - 1
	pace = (places[moves] - places[0]) / float64(moves)
	var squares float64
	for i := range moves {
		deviation := places[i+1] - places[i] - pace
		squares += deviation * deviation
	}
	return 100 * math.Sqrt(squares/float64(moves)) / pace, pace
}
