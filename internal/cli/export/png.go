package export

import (
	"image"
	"image/png"
	"io"

	"fixstep/internal/cells"
)

const pngLetterLevels = 15 // of anti-aliasing

func writePNG(w io.Writer, g *cells.Grid) error {
	cellWidth := 16
	if g.Width > 160 { // keeps the picture of a wide screen to a fair size
		cellWidth = 10
	}
	r, err := newRaster(cellWidth, pngLetterLevels)
	if err != nil {
		return err
	}
	picture := image.NewRGBA(image.Rect(0, 0, g.Width*cellWidth, g.Height*2*cellWidth))
	set := func(x, y int, c cells.RGB) { picture.SetRGBA(x, y, opaque(c)) }
	for row := range g.Height {
		for column := range g.Width {
			r.cell(g, column, row, set)
		}
	}
	return png.Encode(w, picture)
}
