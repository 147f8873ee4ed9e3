package ui

import (
	"strings"

	"fixstep/internal/cells"
)

// Banner letters are 3 pixels by 5, written as five octal digits from the top row down.
const (
	bannerLetters = "0123456789abcdefghijklmnopqrstuvwxyz-.:@_"
	bannerShapes  = "75557 26227 71747 71717 55711 74717 74757 71122 75757 75717 " +
		"03553 44656 03443 11353 02763 12722 35316 44655 20222 10152 45665 62227 07775 06555 02552 65644 35311 05644 03626 27221 05557 05552 05577 05225 55316 07367 " +
		"00700 00002 02020 25743 00007"
	capitalLetters = "AEMN" // those of NAME, which must look like something to replace
	capitalShapes  = "25755 74647 57755 75555"
)

func bannerShape(letter rune) string {
	if at := strings.IndexRune(capitalLetters, letter); at >= 0 {
		return capitalShapes[6*at : 6*at+5]
	}
	if at := strings.IndexRune(bannerLetters, letter); at >= 0 {
		return bannerShapes[6*at : 6*at+5]
	}
	return ""
}

// banner writes lines as large as the area allows. It writes nothing if the font lacks a letter.
func (c *screen) banner(area cells.Rect, lines []string, ink cells.RGB) {
	size := 2 * area.H / (6 * len(lines))
	for _, line := range lines {
		if strings.ContainsFunc(line, func(r rune) bool { return r != ' ' && bannerShape(r) == "" }) {
			return
		}
		size = min(size, (area.W+1)/(4*max(len(line), 1)))
	}
	canvas := &c.scratch.canvas
	canvas.Reset(area, c.theme.page, c.grid.Mode)
	for row, line := range lines {
		for column, letter := range line {
			for y, digit := range bannerShape(letter) {
				for i := range 3 * size * size {
					if x := i % (3 * size); (digit-'0')&(4>>(x/size)) != 0 {
						canvas.Pixel(4*size*column+x, 1+size*(6*row+y)+i/(3*size), 1, solid(ink))
					}
				}
			}
		}
	}
	canvas.Draw(c.grid, area.X, area.Y)
}
