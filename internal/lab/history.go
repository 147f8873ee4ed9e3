package lab

import (
	"sort"
	"time"
	"unsafe"

	"fixstep/loop"
	"fixstep/world"
)

// Frame is one frame of one lane. The lane reuses it once it leaves the history.
type Frame struct {
	Lane             int
	Label            string
	Settings, Shared *Settings
	Timing
	Progress
	Shown   float64      // the simulated instant that is drawn
	Watched world.Motion // the last step of the watched body
	Drawn   world.Pose
	Pan     world.Vec // how far the camera is from the scene's view
	Moved   float64   // metres on screen since the last frame
	Jumped  bool      // the watched body went back to its start since the last frame

	// The rest is filled in only for a run that keeps a history.
	Figures   Figures
	Frames    Frames
	Display   loop.Display
	Loop      LoopTraits
	Smoothing *SmoothingTraits
	Stick     world.Vec
	Steered   bool
	Landing   Landing
	Holding   int // the held body, or -1
	HeldAt    world.Vec
	Picture   *Picture // nil once it has been given up to save memory
}

// Ready returns when the frame's work was done.
func (f *Frame) Ready() time.Duration { return f.At + f.Work }

// Picture is every body and particle as one frame drew them.
type Picture struct {
	Bodies []world.Body
	Poses  []world.Pose
	Ghosts [][2]world.Pose // previous and current
	Sparks []Spark
}

func (p *Picture) bytes() int {
	const pose, spark = int(unsafe.Sizeof(world.Pose{})), int(unsafe.Sizeof(Spark{}))
	return int(unsafe.Sizeof(*p)) + pose*(cap(p.Poses)+2*cap(p.Ghosts)) + spark*cap(p.Sparks)
}

const (
	historySpan = 10 * time.Second
	frameBytes  = int(unsafe.Sizeof(Frame{}))
	// fewestFrames are kept however old they are, for the trail and the plots.
	fewestFrames = 128
)

// history is a lane's recent frames. Trails, plots, tearing and looking back
// all read it. Under pressure old frames lose their pictures first.
type history struct {
	budget   int // bytes; at 0 only the latest frame is kept, with no picture
	frames   []*Frame
	oldest   int // the index of the oldest frame still kept
	pictured int // and of the oldest that has its picture
	bytes    int // of all pictures but the latest
	spare    *Frame
	canvas   *Picture
}

func (h *history) latest() *Frame { return h.frames[len(h.frames)-1] }

func (h *history) add(at time.Duration) *Frame {
	if h.budget == 0 && len(h.frames) > 0 {
		return h.latest()
	}
	if len(h.frames) > 0 && h.latest().Picture != nil {
		h.bytes += h.latest().Picture.bytes()
	}
	if len(h.frames) == cap(h.frames) && h.oldest > len(h.frames)/4 {
		h.frames = append(h.frames[:0], h.frames[h.oldest:]...)
		h.pictured, h.oldest = h.pictured-h.oldest, 0
	}
	frame := h.spare
	if h.spare = nil; frame == nil {
		frame = new(Frame)
	}
	*frame = Frame{Timing: Timing{At: at}}
	h.frames = append(h.frames, frame)
	return frame
}

func (h *history) pictureFor(frame *Frame) *Picture {
	if frame.Picture == nil {
		if frame.Picture, h.canvas = h.canvas, nil; frame.Picture == nil {
			frame.Picture = new(Picture)
		}
	}
	return frame.Picture
}

func (h *history) trim() {
	now, last := h.latest().At, len(h.frames)-1
	over := func() bool {
		return h.bytes+h.latest().Picture.bytes()+(len(h.frames)-h.oldest)*frameBytes > h.budget
	}
	// The frame before the latest stays whole, for motion blur.
	for h.pictured < last-1 && (over() || h.frames[h.pictured+1].At <= now-historySpan) {
		frame := h.frames[h.pictured]
		h.bytes -= frame.Picture.bytes()
		h.canvas, frame.Picture = frame.Picture, nil
		if h.pictured++; len(h.frames)-h.oldest > fewestFrames {
			h.spare = h.frames[h.oldest]
			h.oldest++
		}
	}
}

// upTo returns the kept frames that started at or before t, oldest first. The
// last of them always has its picture.
func (h *history) upTo(t time.Duration) []*Frame {
	end := sort.Search(len(h.frames), func(i int) bool { return i > h.pictured && h.frames[i].At > t })
	return h.frames[h.oldest:end]
}
