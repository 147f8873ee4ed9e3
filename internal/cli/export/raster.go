package export

import (
	"image"
	"image/color"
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
	cellWidth     int
	levels        int // of anti-aliasing in letters
	regular, bold font.Face
	masks         map[letter]*image.Alpha
}

type letter struct {
	text string
	bold bool
}

func newRaster(cellWidth, levels int) (*raster, error) {
	regular, err := newFace(gomono.TTF, cellWidth)
	if err != nil {
		return nil, err
	}
	bold, err := newFace(gomonobold.TTF, cellWidth)
	if err != nil {
		return nil, err
	}
	masks := map[letter]*image.Alpha{}
	return &raster{cellWidth: cellWidth, levels: levels, regular: regular, bold: bold, masks: masks}, nil
}

// newFace sizes a font so that each letter is as wide as a cell.
func newFace(ttf []byte, cellWidth int) (font.Face, error) {
	const advance = 0.6 // of Go Mono, in ems
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(cellWidth) / advance, DPI: 72})
}

// mask returns how much of each pixel of a cell a letter covers.
func (r *raster) mask(l letter) *image.Alpha {
	if mask, drawn := r.masks[l]; drawn {
		return mask
	}
	mask := image.NewAlpha(image.Rect(0, 0, r.cellWidth, 2*r.cellWidth))
	baseline := r.cellWidth * 25 / 16
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: r.regular, Dot: fixedpoint.P(0, baseline)}
	if l.bold {
		drawer.Face = r.bold
	}
	drawer.DrawString(l.text)
	r.masks[l] = mask
	return mask
}

// cell calls set for each pixel of the cell at a column and row.
func (r *raster) cell(g *cells.Grid, column, row int, set func(x, y int, c cells.RGB)) {
	l := lookOf(g, g.Row(row)[column])
	width, height := r.cellWidth, 2*r.cellWidth
	inked := l.patch.pixels(width, height)
	var mask *image.Alpha
	if l.letter != "" {
		mask = r.mask(letter{text: l.letter, bold: l.bold})
	}
	levels := float64(r.levels)
	for y := range height {
		for x := range width {
			c := l.paper
			if mask != nil {
				coverage := float64(mask.AlphaAt(x, y).A) / 255
				c = c.Mix(l.ink, math.Round(coverage*levels)/levels)
			} else if image.Pt(x, y).In(inked) {
				c = l.ink
			}
			set(column*width+x, row*height+y, c)
		}
	}
}

// pixels returns what a patch covers in a cell of the given size.
func (p patch) pixels(width, height int) image.Rectangle {
	x := func(share float64) int { return int(math.Round(share * float64(width))) }
	y := func(share float64) int { return int(math.Round(share * float64(height))) }
	covered := image.Rect(x(p.left), y(p.top), x(p.right), y(p.bottom))
	if !p.empty() && covered.Dy() == 0 { // a thin rule must not be rounded away
		covered.Max.Y++
	}
	return covered
}

func opaque(c cells.RGB) color.RGBA {
	r, g, b := c.Channels()
	return color.RGBA{R: r, G: g, B: b, A: 255}
}
