package export

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/gif"
	"io"
	"math"
	"time"

	"fixstep/internal/cells"
)

const (
	gifCellWidth    = 7
	gifCellHeight   = 2 * gifCellWidth
	gifLetterLevels = 3 // of anti-aliasing; few, to leave room in the palette
)

// The parts of a file that lie around its pictures.
const (
	gifHeaderLength = 13 // when the file has no palette of its own
	gifLoopForever  = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer      = ";"
)

// noColor equals no real colour.
const noColor = ^cells.RGB(0)

// gifDelay is the nearest whole hundredth of a second. Browsers slow down anything under 2.
func gifDelay(rate float64) int {
	hundredths := math.Round(100 / rate)
	return int(min(max(hundredths, 2), math.MaxUint16))
}

// GIFPace says how fast a GIF of some refresh rate plays. Nothing is resampled,
// since that would add the very judder that the picture is about.
func GIFPace(rate float64) string {
	delay := gifDelay(rate)
	percent := 1e4 / (rate * float64(delay))
	return fmt.Sprintf("each picture lasts %d ms, so %.5g Hz plays at %.0f%% of its true speed",
		10*delay, rate, percent)
}

// gifWriter streams pictures that hold only the cells that changed, each with a palette of its own.
type gifWriter struct {
	out     io.Writer
	screen  image.Config
	delay   int
	raster  *raster
	shown   []cells.Cell
	pixels  []cells.RGB // as last written
	changed []int       // the indexes of the pixels that this picture changes
	buffer  bytes.Buffer
}

func newGIF(w io.Writer, width, height int, rate float64) animation {
	screen := image.Config{Width: width * gifCellWidth, Height: height * gifCellHeight}
	return &gifWriter{out: w, screen: screen, delay: gifDelay(rate)}
}

func (f *gifWriter) add(g *cells.Grid, _ time.Duration) error {
	first := f.raster == nil
	if first {
		raster, err := newRaster(gifCellWidth, gifLetterLevels)
		if err != nil {
			return err
		}
		f.raster = raster
		f.shown = make([]cells.Cell, len(g.Cells))
		f.pixels = make([]cells.RGB, f.screen.Width*f.screen.Height)
	}
	bounds, uses := f.drawChanges(g, first)
	return f.write(f.pictureOfChanges(bounds, uses), first)
}

// write adds a picture to the file. The library holds a whole animation in
// memory, so it is given one picture at a time, and the header and trailer are cut off each.
func (f *gifWriter) write(picture *image.Paletted, first bool) error {
	f.buffer.Reset()
	single := gif.GIF{
		Image:    []*image.Paletted{picture},
		Delay:    []int{f.delay},
		Disposal: []byte{gif.DisposalNone},
		Config:   f.screen,
	}
	if err := gif.EncodeAll(&f.buffer, &single); err != nil {
		return err
	}
	file := f.buffer.Bytes()
	if first {
		if _, err := io.WriteString(f.out, string(file[:gifHeaderLength])+gifLoopForever); err != nil {
			return err
		}
	}
	_, err := f.out.Write(file[gifHeaderLength : len(file)-len(gifTrailer)])
	return err
}

func (f *gifWriter) finish(time.Duration) error {
	_, err := io.WriteString(f.out, gifTrailer)
	return err
}

// drawChanges brings pixels up to date, and lists in changed those that it
// touched. It returns where they lie, and in how many runs of them each colour is used.
func (f *gifWriter) drawChanges(g *cells.Grid, first bool) (bounds image.Rectangle, uses map[cells.RGB]int) {
	f.changed = f.changed[:0]
	uses = map[cells.RGB]int{}
	for i, cell := range g.Cells {
		if cell == f.shown[i] {
			continue
		}
		f.shown[i] = cell
		column, row := i%g.Width, i/g.Width
		last := noColor
		f.raster.cell(g, column, row, func(x, y int, c cells.RGB) {
			at := y*f.screen.Width + x
			if !first && alike(c, f.pixels[at]) {
				return
			}
			f.pixels[at] = c
			f.changed = append(f.changed, at)
			if c != last {
				uses[c]++
				last = c
			}
		})
		if last != noColor {
			x, y := column*gifCellWidth, row*gifCellHeight
			bounds = bounds.Union(image.Rect(x, y, x+gifCellWidth, y+gifCellHeight))
		}
	}
	return bounds, uses
}

// pictureOfChanges returns a picture that is transparent wherever the screen looks as it did.
func (f *gifWriter) pictureOfChanges(bounds image.Rectangle, uses map[cells.RGB]int) *image.Paletted {
	palette, indexes := paletteFor(uses)
	onePixel := image.Rect(0, 0, 1, 1) // a picture cannot be empty
	picture := image.NewPaletted(cmp.Or(bounds, onePixel), palette)
	last := noColor
	var index uint8
	for _, at := range f.changed {
		if f.pixels[at] != last { // spares a look-up for most pixels
			last = f.pixels[at]
			index = indexes[last]
		}
		picture.SetColorIndex(at%f.screen.Width, at/f.screen.Width, index)
	}
	return picture
}
