package export

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	fixedpoint "golang.org/x/image/math/fixed"

	"fixstep/internal/cells"
)

// raster turns cells into pixels. A cell is twice as tall as it is wide, so half blocks are square.
type raster struct {
	cellWidth int
	levels    int // of anti-aliasing in letters
	faces     map[bool]font.Face
	masks     map[letter]*image.Alpha
}

type letter struct {
	text string
	bold bool
}

func newRaster(cellWidth, levels int) (*raster, error) {
	r := &raster{cellWidth, levels, map[bool]font.Face{}, map[letter]*image.Alpha{}}
	for bold, data := range map[bool][]byte{false: gomono.TTF, true: gomonobold.TTF} {
		parsed, err := opentype.Parse(data)
		if err != nil {
			return nil, err
		}
		const advance = 0.6 // of Go Mono, in ems
		if r.faces[bold], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(cellWidth) / advance, DPI: 72}); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r *raster) mask(l letter) *image.Alpha {
	if r.masks[l] == nil {
		r.masks[l] = image.NewAlpha(image.Rect(0, 0, r.cellWidth, 2*r.cellWidth))
		drawer := font.Drawer{Dst: r.masks[l], Src: image.Opaque, Face: r.faces[l.bold], Dot: fixedpoint.P(0, r.cellWidth*25/16)}
		drawer.DrawString(l.text)
	}
	return r.masks[l]
}

// cell calls set for each pixel of the cell at a column and row.
func (r *raster) cell(g *cells.Grid, column, row int, set func(x, y int, c cells.RGB)) {
	l, width, height := lookOf(g, g.Row(row)[column]), r.cellWidth, 2*r.cellWidth
	round := func(share float64, size int) int { return int(math.Round(share * float64(size))) }
	inked := image.Rect(round(l.patch.left, width), round(l.patch.top, height), round(l.patch.right, width), round(l.patch.bottom, height))
	if l.patch != (patch{}) && inked.Dy() == 0 {
		inked.Max.Y++
	}
	var mask *image.Alpha
	if l.letter != "" {
		mask = r.mask(letter{l.letter, l.bold})
	}
	for y := range height {
		for x := range width {
			c := l.paper
			if mask != nil {
				c = c.Mix(l.ink, math.Round(float64(mask.AlphaAt(x, y).A)/255*float64(r.levels))/float64(r.levels))
			} else if image.Pt(x, y).In(inked) {
				c = l.ink
			}
			set(column*width+x, row*height+y, c)
		}
	}
}

func writePNG(w io.Writer, g *cells.Grid) error {
	cellWidth := 16
	if g.Width > 160 {
		cellWidth = 10
	}
	r, err := newRaster(cellWidth, 15)
	if err != nil {
		return err
	}
	picture := image.NewRGBA(image.Rect(0, 0, g.Width*cellWidth, g.Height*2*cellWidth))
	for i := range g.Cells {
		r.cell(g, i%g.Width, i/g.Width, func(x, y int, c cells.RGB) {
			red, green, blue := c.Channels()
			picture.SetRGBA(x, y, color.RGBA{red, green, blue, 255})
		})
	}
	return png.Encode(w, picture)
}
