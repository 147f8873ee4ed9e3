package lab

import (
	"slices"
	"sort"
	"time"
	"unsafe"

	"fixstep/world"
)

const (
	historySpan = 10 * time.Second
	// fewestFrames are kept however old they are, for the trail and the plots.
	fewestFrames = 128

	frameBytes   = int(unsafe.Sizeof(Frame{}))
	pictureBytes = int(unsafe.Sizeof(Picture{}))
	poseBytes    = int(unsafe.Sizeof(world.Pose{}))
	sparkBytes   = int(unsafe.Sizeof(Spark{}))
)

func (p *Picture) bytes() int {
	poses := cap(p.Poses) + 2*cap(p.Ghosts)
	return pictureBytes + poses*poseBytes + cap(p.Sparks)*sparkBytes
}

// history is a lane's recent frames. Trails, plots, tearing and looking back
// all read it. When memory is short, old frames lose their pictures first.
type history struct {
	budget int // bytes; at 0 only the latest frame is kept, with no picture

	frames         []*Frame
	oldest         int // the index of the oldest frame still kept
	oldestPictured int // and of the oldest that has its picture
	olderBytes     int // of all pictures but the latest

	// These have left the history, and are used again to save allocations.
	spareFrame   *Frame
	sparePicture *Picture
}

func (h *history) latest() *Frame { return h.frames[len(h.frames)-1] }

// markIfAfresh says of the latest frame whether it can be compared with those before.
func (h *history) markIfAfresh() {
	frame, count := h.latest(), len(h.frames)
	frame.Afresh = count < 2 || !followsOn(h.frames[count-2], frame)
	frame.FairSince = frame.Appears
	if !frame.Afresh {
		frame.FairSince = h.frames[count-2].FairSince
	}
}

// add returns a new latest frame, to be filled in.
func (h *history) add() *Frame {
	if len(h.frames) > 0 {
		if h.budget == 0 {
			return h.latest()
		}
		h.olderBytes += h.latest().pictureBytes
	}
	h.compact()
	frame := h.spareFrame
	h.spareFrame = nil
	if frame == nil {
		frame = new(Frame)
	}
	*frame = Frame{}
	h.frames = append(h.frames, frame)
	return frame
}

// compact moves the kept frames to the front of a full slice, so that it need not grow.
func (h *history) compact() {
	if len(h.frames) == cap(h.frames) && h.oldest > len(h.frames)/4 {
		h.frames = append(h.frames[:0], h.frames[h.oldest:]...)
		h.oldestPictured -= h.oldest
		h.oldest = 0
	}
}

// pictureFor returns the latest frame's picture, and gives it one if it has none.
func (h *history) pictureFor(frame *Frame) *Picture {
	if frame.Picture != nil {
		return frame.Picture
	}
	frame.Picture = h.sparePicture
	h.sparePicture = nil
	if frame.Picture == nil {
		frame.Picture = new(Picture)
	}
	return frame.Picture
}

func (h *history) kept() []*Frame { return h.frames[h.oldest:] }

func (h *history) overBudget() bool {
	return h.olderBytes+h.latest().pictureBytes+len(h.kept())*frameBytes > h.budget
}

// trim forgets what is too old, or does not fit.
func (h *history) trim() {
	previous := len(h.frames) - 3 // it may still be on the screen, while two wait in a queue
	for h.oldestPictured < previous {
		tooOld := h.frames[h.oldestPictured+1].At <= h.latest().At-historySpan
		if !tooOld && !h.overBudget() {
			return
		}
		h.forgetOldestPicture()
		if len(h.kept()) > fewestFrames {
			h.spareFrame = h.frames[h.oldest]
			h.oldest++
		}
	}
}

func (h *history) forgetOldestPicture() {
	frame := h.frames[h.oldestPictured]
	h.olderBytes -= frame.pictureBytes
	h.sparePicture = frame.Picture
	frame.Picture = nil
	h.oldestPictured++
}

// upTo returns the kept frames that appeared at or before t, oldest first. If t
// is too long ago, they go on to the oldest picture: the last always has one.
func (h *history) upTo(t time.Duration) []*Frame {
	end := sort.Search(len(h.frames), func(i int) bool { return i > h.oldestPictured && h.frames[i].Appears > t })
	return h.frames[h.oldest:end]
}

// showLatestAtOnce lets the user see what a command has done to the latest frame.
func (h *history) showLatestAtOnce() {
	now := h.latest().At
	for _, frame := range slices.Backward(h.kept()) {
		if frame.Appears <= now {
			return
		}
		frame.Appears = now
	}
}

// after returns the first frame that has been made, and appears after t. It may return nil.
func (h *history) after(t time.Duration) *Frame {
	if h.latest().Appears <= t {
		return nil
	}
	kept := h.kept()
	return kept[min(len(h.upTo(t)), len(kept)-1)]
}

// at returns the frame that was on screen at time t, or the oldest that can still be shown.
func (h *history) at(t time.Duration) *Frame {
	past := h.upTo(t)
	return past[len(past)-1]
}
