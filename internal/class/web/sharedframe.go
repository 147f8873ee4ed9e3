package web

import "fixstep/internal/cells"

// A frame refers to a page's memory, so only pages with the same memory can share one.
// Once in so many patches all who follow a picture blank theirs, and from then on they can.
// A page drops out whenever its own badge or status changes, so that must come often.
const patchesBetweenRewinds = 12

// sharedFrame is a patch that has been encoded once for many pages, and the memory that it leaves them with.
type sharedFrame struct{ frameWriter }

func startsSharing(patch *cells.Patch) bool { return patch.Number%patchesBetweenRewinds == 0 }

// sharedFrameOf needs the shared frame of the patch before, unless this patch startsSharing.
func sharedFrameOf(patch *cells.Patch, before *sharedFrame) *sharedFrame {
	return cells.EncodeOnce(patch, func() *sharedFrame {
		frame := &sharedFrame{}
		if startsSharing(patch) {
			frame.rewind()
		} else {
			frame.memory = before.memory
		}
		frame.putPatch(patch)
		return frame
	})
}
