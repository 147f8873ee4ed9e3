package ui

import (
	"math/bits"
	"strconv"
	"strings"
	"unicode"

	"fixstep/internal/cells"
)

// bannerFont is five pixels tall. A letter is its rows from the top, each a digit in base 32.
// Its only small letters are those of "ssh -p": codes and host names may be typed in any case.
var bannerFont = func() map[rune]string {
	font := map[rune]string{' ': "00000"}
	for entry := range strings.FieldsSeq(`075557 126227 271747 371717 455711 574717 674757 771122 875757 975717
		A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 Mhrlhh N9db99 O69996 P65644
		Q699b7 R65655 S34216 T72222 U55557 V55552 Whhlrh X55255 Y55222 Z71247
		s03636 h44755 p07574 -00700 .00001 :01010 _00007 @ehnge`) {
		font[rune(entry[0])] = entry[1:]
	}
	return font
}()

// bannerDots returns the lit pixels of a line, and its width. It fails if the font lacks a letter.
func bannerDots(line string) (dots [][2]int, width int, ok bool) {
	for _, letter := range line {
		shape, known := bannerFont[letter]
		if !known {
			if shape, known = bannerFont[unicode.ToUpper(letter)]; !known {
				return nil, 0, false
			}
		}
		var rows [5]uint64
		for y := range rows {
			rows[y], _ = strconv.ParseUint(shape[y:y+1], 32, 8)
		}
		across := max(bits.Len64(rows[0]|rows[1]|rows[2]|rows[3]|rows[4]), 1)
		for i := range len(rows) * across {
			if x, y := i%across, i/across; rows[y]>>(across-1-x)&1 != 0 {
				dots = append(dots, [2]int{width + x, y})
			}
		}
		width += across + 1
	}
	return dots, width, true
}

// banner writes lines as large as the area allows, or not at all.
func (c *screen) banner(area cells.Rect, lines []string, ink cells.RGB) {
	const lineHeight = 6
	size := 2 * area.H / (lineHeight * len(lines))
	var dots [][2]int
	for row, line := range lines {
		lit, width, ok := bannerDots(line)
		if !ok {
			return
		}
		for _, dot := range lit {
			dots = append(dots, [2]int{dot[0], dot[1] + lineHeight*row})
		}
		size = min(size, area.W/max(width-1, 1))
	}
	canvas := &c.scratch.canvas
	canvas.Reset(area, c.theme.page, c.grid.Mode)
	for _, dot := range dots {
		for i := range size * size {
			canvas.Pixel(size*dot[0]+i%size, 2-size%2+size*dot[1]+i/size, 1, solid(ink))
		}
	}
	canvas.Draw(c.grid, area.X, area.Y)
}
