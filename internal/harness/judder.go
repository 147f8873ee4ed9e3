package harness

import (
	"math"

	"fixstep/internal/cells"
)

var shadeCover = map[cells.Glyph]float64{'░': 0.25, '▒': 0.5, '▓': 0.75, '█': 1, '▀': 0.5, '▄': 0.5}

// Centroid returns where the ink in an area lies across it, as an eye would
// judge it: by how far each cell's brightness is from that of the area's top right.
func Centroid(g *cells.Grid, area cells.Rect) float64 {
	brightness := func(c cells.Color, own cells.RGB) float64 {
		r, g, b := c.RGB(own).Channels()
		return 0.3*float64(r) + 0.6*float64(g) + 0.1*float64(b)
	}
	paper := brightness(g.Row(area.Y)[area.X+area.W-1].BG, 0)
	var moment, mass float64
	for y := area.Y; y < area.Y+area.H; y++ {
		for x, cell := range g.Row(y)[area.X : area.X+area.W] {
			cover := shadeCover[cell.Glyph]
			ink := cover*math.Abs(brightness(cell.FG, 0xffffff)-paper) + (1-cover)*math.Abs(brightness(cell.BG, 0)-paper)
			moment, mass = moment+ink*float64(x), mass+ink
		}
	}
	return moment / mass
}

// Judder returns the standard deviation over the mean of the moves between places, in percent, and that mean.
func Judder(places []float64) (percent, pace float64) {
	moves := float64(len(places) - 1)
	pace = (places[len(places)-1] - places[0]) / moves
	var squares float64
	for i, place := range places[1:] {
		squares += (place - places[i] - pace) * (place - places[i] - pace)
	}
	return 100 * math.Sqrt(squares/moves) / pace, pace
}
