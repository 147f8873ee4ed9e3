package export

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"math"
	"slices"
	"time"

	"fixstep/internal/cells"
)

const gifCellWidth = 7

// gifDelay is the nearest whole hundredth of a second. Browsers slow down anything under 2.
func gifDelay(rate float64) int { return int(min(max(math.Round(100/rate), 2), math.MaxUint16)) }

// GIFPace says how fast a GIF of some refresh rate plays. Nothing is resampled,
// since that would add the very judder that the picture is about.
func GIFPace(rate float64) string {
	delay := gifDelay(rate)
	return fmt.Sprintf("each picture lasts %d ms, so %.5g Hz plays at %.0f%% of its true speed", 10*delay, rate, 1e4/(rate*float64(delay)))
}

// gifWriter streams pictures that hold only the cells that changed, each with a palette of its own.
type gifWriter struct {
	out     io.Writer
	screen  image.Config
	delay   int
	raster  *raster
	shown   []cells.Cell
	pixels  []cells.RGB // as last written
	changed []int
	buffer  bytes.Buffer
}

func newGIF(w io.Writer, width, height int, rate float64) animation {
	return &gifWriter{out: w, screen: image.Config{Width: width * gifCellWidth, Height: height * 2 * gifCellWidth}, delay: gifDelay(rate)}
}

// gifHeader is the length of a file's header when it has no palette of its own.
const gifHeader = 13

func (f *gifWriter) add(g *cells.Grid, _ time.Duration) (err error) {
	first := f.raster == nil
	if first {
		if f.raster, err = newRaster(gifCellWidth, 3); err != nil {
			return err
		}
		f.shown, f.pixels = make([]cells.Cell, len(g.Cells)), make([]cells.RGB, f.screen.Width*f.screen.Height)
	}
	// The library holds a whole animation in memory, so it is given one picture
	// at a time, and the header and trailer are cut off each.
	f.buffer.Reset()
	one := gif.GIF{Image: []*image.Paletted{f.changes(g, first)}, Delay: []int{f.delay}, Disposal: []byte{gif.DisposalNone}, Config: f.screen}
	if err := gif.EncodeAll(&f.buffer, &one); err != nil {
		return err
	}
	file := f.buffer.Bytes()
	if first {
		const loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
		if _, err := fmt.Fprint(f.out, string(file[:gifHeader]), loopForever); err != nil {
			return err
		}
	}
	_, err = f.out.Write(file[gifHeader : len(file)-1])
	return err
}

func (f *gifWriter) finish(time.Duration) error {
	_, err := f.out.Write([]byte{';'})
	return err
}

// unseen is a difference in a channel that is not worth a pixel: a thirtieth of an edge's coverage.
const unseen = 6

func alike(a, b cells.RGB) bool {
	for shift := 0; shift < 24; shift += 8 {
		if difference := int(a>>shift&255) - int(b>>shift&255); difference > unseen || difference < -unseen {
			return false
		}
	}
	return true
}

// changes returns a picture that is transparent wherever the screen looks as it did.
func (f *gifWriter) changes(g *cells.Grid, first bool) *image.Paletted {
	changed, uses := f.changed[:0], map[cells.RGB]int{}
	var bounds image.Rectangle
	for i, cell := range g.Cells {
		if cell == f.shown[i] {
			continue
		}
		f.shown[i] = cell
		before, last := len(changed), ^cells.RGB(0)
		f.raster.cell(g, i%g.Width, i/g.Width, func(x, y int, c cells.RGB) {
			if at := y*f.screen.Width + x; first || !alike(c, f.pixels[at]) {
				if f.pixels[at], changed = c, append(changed, at); c != last {
					uses[c]++
					last = c
				}
			}
		})
		if x, y := i%g.Width*gifCellWidth, i/g.Width*2*gifCellWidth; len(changed) > before {
			bounds = bounds.Union(image.Rect(x, y, x+gifCellWidth, y+2*gifCellWidth))
		}
	}
	f.changed = changed
	palette, indexes := paletteFor(uses)
	picture := image.NewPaletted(cmp.Or(bounds, image.Rect(0, 0, 1, 1)), palette)
	last, index := ^cells.RGB(0), uint8(0)
	for _, at := range changed {
		if f.pixels[at] != last {
			last, index = f.pixels[at], indexes[f.pixels[at]]
		}
		picture.SetColorIndex(at%f.screen.Width, at/f.screen.Width, index)
	}
	return picture
}

// paletteFor has near colours share the entry of the commonest among them, as
// near as there is room for. Nothing is dithered.
func paletteFor(uses map[cells.RGB]int) (color.Palette, map[cells.RGB]uint8) {
	colors := slices.SortedFunc(maps.Keys(uses), func(a, b cells.RGB) int { return cmp.Or(cmp.Compare(uses[b], uses[a]), cmp.Compare(a, b)) })
	for grain := uint8(unseen); ; grain += 1 + grain/4 {
		palette, indexes, groups := color.Palette{color.RGBA{}}, map[cells.RGB]uint8{}, map[[3]uint8]int{}
		for _, c := range colors {
			r, g, b := c.Channels()
			group := [3]uint8{r / grain, g / grain, b / grain}
			if groups[group] == 0 {
				groups[group], palette = len(palette), append(palette, color.RGBA{r, g, b, 255})
			}
			indexes[c] = uint8(groups[group])
		}
		if len(palette) <= 256 {
			return palette, indexes
		}
	}
}
