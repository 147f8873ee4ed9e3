package export

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"fixstep/internal/cells"
)

const svgCellWidth, svgCellHeight = 10, 20

func writeSVG(w io.Writer, g *cells.Grid) error {
	var shapes, texts bytes.Buffer
	rectangle := func(x, y, width, height float64, fill cells.RGB) {
		fmt.Fprintf(&shapes, `<rect x="%.6g" y="%.6g" width="%.6g" height="%.6g" fill="#%06x"/>`+"\n",
			x*svgCellWidth, y*svgCellHeight, width*svgCellWidth, height*svgCellHeight, fill)
	}
	for y := range g.Height {
		looks := make([]look, g.Width)
		for x, cell := range g.Row(y) {
			looks[x] = lookOf(g, cell)
		}
		for start, end := 0, 0; start < g.Width; start = end {
			for end < g.Width && looks[end].paper == looks[start].paper {
				end++
			}
			rectangle(float64(start), float64(y), float64(end-start), 1, looks[start].paper)
		}
		for x, l := range looks {
			if p := l.patch; p != (patch{}) {
				rectangle(float64(x)+p.left, float64(y)+p.top, p.right-p.left, p.bottom-p.top, l.ink)
			}
		}
		writeSVGText(&texts, looks, y)
	}
	_, err := fmt.Fprintf(w, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">
<g shape-rendering="crispEdges">
%s</g>
<g font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="16.6">
%s</g>
</svg>
`, g.Width*svgCellWidth, g.Height*svgCellHeight, &shapes, &texts)
	return err
}

// writeSVGText places each phrase by itself and gives its length, so that any font stays on the grid.
func writeSVGText(out *bytes.Buffer, row []look, y int) {
	plain := func(x int, like look) bool {
		return x < len(row) && len(row[x].letter) == 1 && row[x].ink == like.ink && row[x].bold == like.bold
	}
	for start, end := 0, 1; start < len(row); start, end = end, end+1 {
		first := row[start]
		if first.letter == "" {
			continue
		}
		var phrase strings.Builder
		phrase.WriteString(first.letter)
		for ; plain(start, first) && end < len(row); end++ {
			if plain(end, first) {
				phrase.WriteString(row[end].letter)
			} else if row[end].letter == "" && row[end].patch == (patch{}) && plain(end+1, first) {
				phrase.WriteByte(' ')
			} else {
				break
			}
		}
		fmt.Fprintf(out, `<text x="%d" y="%d" fill="#%06x"`, start*svgCellWidth, y*svgCellHeight+15, first.ink)
		if end-start > 1 {
			fmt.Fprintf(out, ` textLength="%d"`, (end-start)*svgCellWidth)
		}
		if first.bold {
			out.WriteString(` font-weight="bold"`)
		}
		out.WriteByte('>')
		_ = xml.EscapeText(out, []byte(phrase.String())) // a buffer never fails
		out.WriteString("</text>\n")
	}
}
