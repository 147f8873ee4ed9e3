package menu

import (
	"slices"
	"testing"

	"fixstep/internal/cells"
	"fixstep/ui/internal/view"
)

// banner returns the cells of a line that is written large in 40 by 12.
func banner(line string) []cells.Cell {
	var grid cells.Grid
	grid.Resize(40, 12)
	s := view.On(&grid, &view.Buffers{})
	drawBanner(s, grid.Bounds(), []string{line}, s.Theme.Ink)
	return grid.Cells
}

func TestABannerIsWrittenWholeOrNotAtAll(t *testing.T) {
	if slices.Equal(banner("ABCDEFG0"), banner("ABCDEFG1")) {
		t.Error("the last letter is cut off")
	}
	if slices.ContainsFunc(banner("A漢"), func(cell cells.Cell) bool { return cell != cells.Cell{} }) {
		t.Error("a line is drawn with a letter missing")
	}
}
