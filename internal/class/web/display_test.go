package web

import (
	"testing"

	"fixstep/internal/cells"
)

func TestAPatchIsRefusedOnceTheViewHasChanged(t *testing.T) {
	d := &display{view: &view{}}
	var grid cells.Grid
	grid.Resize(60, 20)
	d.Encode(&grid)
	if _, ok := d.EncodePatch(&cells.Patch{}); !ok {
		t.Error("it is refused in the same view")
	}
	d.view = &view{PictureOnly: true}
	if _, ok := d.EncodePatch(&cells.Patch{}); ok {
		t.Error("it is taken in another view")
	}
}
