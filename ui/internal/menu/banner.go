package menu

import (
	"image"
	"math/bits"
	"strconv"
	"strings"
	"unicode"

	"fixstep/internal/cells"
	"fixstep/ui/internal/view"
)

const (
	letterHeight = 5
	lineHeight   = letterHeight + 1
)

// bannerLetters has each letter and then its five rows from the top. A row is a
// digit in base 32, whose bits are its dots. The only small letters are those of
// "ssh -p": codes and host names may be typed in any case.
const bannerLetters = `075557 126227 271747 371717 455711 574717 674757 771122 875757 975717
	A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 Mhrlhh N9db99 O69996 P65644
	Q699b7 R65655 S34216 T72222 U55557 V55552 Whhlrh X55255 Y55222 Z71247
	s03636 h44755 p07574 -00700 .00001 :01010 _00007 @ehnge`

// letter is a shape of the banner's font.
type letter struct {
	rows  [letterHeight]uint64
	width int
}

var bannerFont = func() map[rune]letter {
	font := map[rune]letter{' ': {width: 1}}
	for entry := range strings.FieldsSeq(bannerLetters) {
		var shape letter
		for y, digit := range entry[1:] {
			shape.rows[y], _ = strconv.ParseUint(string(digit), 32, 8) // they are all digits
			shape.width = max(shape.width, bits.Len64(shape.rows[y]))
		}
		font[rune(entry[0])] = shape
	}
	return font
}()

func letterFor(r rune) (shape letter, known bool) {
	if shape, known := bannerFont[r]; known {
		return shape, true
	}
	shape, known = bannerFont[unicode.ToUpper(r)]
	return shape, known
}

// appendDots adds the letter's dots, with its top left at a point.
func (l letter) appendDots(dots []image.Point, at image.Point) []image.Point {
	for y, row := range l.rows {
		for x := range l.width {
			if bit := l.width - 1 - x; row&(1<<bit) != 0 {
				dots = append(dots, at.Add(image.Pt(x, y)))
			}
		}
	}
	return dots
}

// bannerDots returns the dots of some lines, and the width of the widest. It fails if the font lacks a letter.
func bannerDots(lines []string) (dots []image.Point, width int, ok bool) {
	for row, line := range lines {
		at := image.Pt(0, row*lineHeight)
		for _, r := range line {
			shape, known := letterFor(r)
			if !known {
				return nil, 0, false
			}
			dots = shape.appendDots(dots, at)
			width = max(width, at.X+shape.width)
			at.X += shape.width + 1
		}
	}
	return dots, width, true
}

// drawBanner writes lines as large as the area allows, or not at all.
func drawBanner(s view.Surface, area cells.Rect, lines []string, ink cells.RGB) {
	dots, width, ok := bannerDots(lines)
	if !ok {
		return
	}
	size := min(2*area.H/(lineHeight*len(lines)), area.W/max(width, 1)) // of a dot, in pixels
	top := 2 - size%2                                                   // dots of an even size fill whole cells
	canvas := s.Canvas(area, s.Theme.Page)
	for _, dot := range dots {
		for y := range size {
			for x := range size {
				canvas.Pixel(size*dot.X+x, top+size*dot.Y+y, 1, view.Solid(ink))
			}
		}
	}
	canvas.Draw(s.Grid, area.X, area.Y)
}
