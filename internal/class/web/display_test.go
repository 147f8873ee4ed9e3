package web

import (
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
)

type stillSeat struct{ access.Seat }

func (stillSeat) PictureDue(time.Time) time.Time { return time.Time{} }

func TestAPatchIsRefusedOnceTheViewHasChanged(t *testing.T) {
	d := &display{view: &view{}, seat: stillSeat{}}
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
