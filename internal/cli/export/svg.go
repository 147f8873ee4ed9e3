package export

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"fixstep/internal/cells"
)

const (
	svgCellWidth  = 10
	svgCellHeight = 20
	svgBaseline   = 15 // below the top of a cell
)

// svgFile takes the width, the height, the shapes and the texts.
const svgFile = `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">
<g shape-rendering="crispEdges">
%s</g>
<g font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="16.6">
%s</g>
</svg>
`

func writeSVG(w io.Writer, g *cells.Grid) error {
	var shapes, texts bytes.Buffer
	row := make([]look, g.Width)
	for y := range g.Height {
		for x, cell := range g.Row(y) {
			row[x] = lookOf(g, cell)
		}
		writeSVGPaper(&shapes, row, y)
		writeSVGPatches(&shapes, row, y)
		writeSVGText(&texts, row, y)
	}
	_, err := fmt.Fprintf(w, svgFile, g.Width*svgCellWidth, g.Height*svgCellHeight, &shapes, &texts)
	return err
}

// writeSVGRectangle takes its place and size in cells.
func writeSVGRectangle(out *bytes.Buffer, x, y, width, height float64, fill cells.RGB) {
	fmt.Fprintf(out, `<rect x="%.6g" y="%.6g" width="%.6g" height="%.6g" fill="#%06x"/>`+"\n",
		x*svgCellWidth, y*svgCellHeight, width*svgCellWidth, height*svgCellHeight, fill)
}

// writeSVGPaper writes one rectangle for each run of cells with the same background.
func writeSVGPaper(out *bytes.Buffer, row []look, y int) {
	for start := 0; start < len(row); {
		end := start + 1
		for end < len(row) && row[end].paper == row[start].paper {
			end++
		}
		writeSVGRectangle(out, float64(start), float64(y), float64(end-start), 1, row[start].paper)
		start = end
	}
}

func writeSVGPatches(out *bytes.Buffer, row []look, y int) {
	for x, l := range row {
		if p := l.patch; !p.empty() {
			writeSVGRectangle(out, float64(x)+p.left, float64(y)+p.top, p.right-p.left, p.bottom-p.top, l.ink)
		}
	}
}

// writeSVGText places each phrase by itself and gives its length, so that any font stays on the grid.
func writeSVGText(out *bytes.Buffer, row []look, y int) {
	for x := 0; x < len(row); {
		first := row[x]
		if first.letter == "" {
			x++
			continue
		}
		phrase, columns := firstPhrase(row[x:])
		fmt.Fprintf(out, `<text x="%d" y="%d" fill="#%06x"`, x*svgCellWidth, y*svgCellHeight+svgBaseline, first.ink)
		if columns > 1 {
			fmt.Fprintf(out, ` textLength="%d"`, columns*svgCellWidth)
		}
		if first.bold {
			out.WriteString(` font-weight="bold"`)
		}
		out.WriteByte('>')
		_ = xml.EscapeText(out, []byte(phrase)) // a buffer never fails
		out.WriteString("</text>\n")
		x += columns
	}
}

// firstPhrase returns the ASCII text in one style that a row starts with, single
// spaces included. Any other letter is a phrase by itself, since its width depends on the font.
func firstPhrase(row []look) (phrase string, columns int) {
	first := row[0]
	belongs := func(x int) bool {
		return x < len(row) && len(row[x].letter) == 1 && row[x].ink == first.ink && row[x].bold == first.bold
	}
	if !belongs(0) {
		return first.letter, 1
	}
	var text strings.Builder
	for x, l := range row {
		blank := l.letter == "" && l.patch.empty()
		if belongs(x) {
			text.WriteString(l.letter)
		} else if blank && belongs(x+1) {
			text.WriteByte(' ')
		} else {
			break
		}
	}
	return text.String(), text.Len()
}
