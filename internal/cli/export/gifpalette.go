package export

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"fixstep/internal/cells"
)

// unseen is a difference in a channel that is not worth a pixel: a thirtieth of an edge's coverage.
const unseen = 6

const gifPaletteSize = 256

func alike(a, b cells.RGB) bool {
	redA, greenA, blueA := a.Channels()
	redB, greenB, blueB := b.Channels()
	return apart(redA, redB) <= unseen && apart(greenA, greenB) <= unseen && apart(blueA, blueB) <= unseen
}

func apart(a, b uint8) uint8 { return max(a, b) - min(a, b) }

// paletteFor has near colours share the entry of the commonest among them, as
// near as there is room for. Nothing is dithered.
func paletteFor(uses map[cells.RGB]int) (color.Palette, map[cells.RGB]uint8) {
	commonestFirst := func(a, b cells.RGB) int {
		return cmp.Or(cmp.Compare(uses[b], uses[a]), cmp.Compare(a, b))
	}
	colors := slices.SortedFunc(maps.Keys(uses), commonestFirst)
	for grain := uint8(unseen); ; grain += 1 + grain/4 {
		palette, indexes := groupColors(colors, grain)
		if len(palette) <= gifPaletteSize {
			return palette, indexes
		}
	}
}

// groupColors gives one entry to all the colours that are equal once their channels are divided by grain.
func groupColors(colors []cells.RGB, grain uint8) (color.Palette, map[cells.RGB]uint8) {
	palette := color.Palette{color.RGBA{}} // entry 0 is transparent
	indexes := map[cells.RGB]uint8{}
	entries := map[[3]uint8]int{}
	for _, c := range colors {
		r, g, b := c.Channels()
		group := [3]uint8{r / grain, g / grain, b / grain}
		if entries[group] == 0 {
			entries[group] = len(palette)
			palette = append(palette, opaque(c))
		}
		indexes[c] = uint8(entries[group])
	}
	return palette, indexes
}
