package lab

import (
	"math"
	"slices"
	"time"

	"fixstep/world"
)

// lane is one way of drawing one machine's world, and the figures that earns it.
type lane struct {
	machine  *machine
	index    int
	own      Values
	settings *Settings
	smoother *smoother
	label    string

	history history
	meter   meter
	last    drawn // as the last frame first drew it
	broken  bool  // the body was reset since then
	guesses []drawn
	presses []awaitedPress
	parted  float64
}

// drawn is the watched body on screen, and the instant that claims to be.
type drawn struct {
	pose          world.Pose // after the camera and snapping
	shown         float64
	fountainShown float64
	progress      Progress
}

type awaitedPress struct {
	at  time.Duration
	sim float64 // the picture answers once it shows a later instant than this
}

func (l *lane) configure() {
	old := l.settings
	l.settings = l.machine.run.setup.resolve(l.machine.user, l.own)
	l.smoother, l.label = newSmoother(l.settings), l.machine.run.setup.label(l.machine.user, l.own, l.settings)
	if old != nil && (old.Physics != l.settings.Physics || old.DT != l.settings.DT) {
		// The step under way and the one after it are a blend of the two rates.
		l.meter.settledTick = l.machine.loop.Tick + 2
	}
}

func (l *lane) restartFigures() {
	l.meter.restart(l.machine.events())
	l.guesses = l.guesses[:0]
}

func (l *lane) forgetPath() { l.guesses, l.broken, l.parted = l.guesses[:0], true, math.NaN() }

func (l *lane) awaitPicture(at time.Duration, sim float64) {
	l.presses = append(l.presses, awaitedPress{at, sim})
}

// finishFrame draws the frame that the machine has just ended, and measures it.
func (l *lane) finishFrame() *Frame {
	m := l.machine
	frame := l.history.add(m.timing.At)
	now := l.draw(frame)

	frame.Moved = m.run.setup.Scene.Across(l.last.pose.Position, now.pose.Position).Length()
	if frame.Jumped = l.broken; frame.Jumped && !l.settings.Smear {
		frame.Moved = 0
	}
	l.meter.addFrame(l, &l.last, &now)
	l.last, l.broken = now, false
	l.guess(now)
	for len(l.presses) > 0 && now.shown > l.presses[0].sim+1e-9 {
		l.meter.addDelay(m.timing.At + m.timing.Work - l.presses[0].at)
		l.presses = l.presses[1:]
	}
	if first := m.run.lanes[0].machine; m == first {
		l.parted = 0
	} else if distance, known := m.track.distance(&first.track); known {
		l.parted = distance
	}
	l.keep(frame)
	return frame
}

// redraw brings the latest frame up to date with a command, so that a change
// shows even while paused. It measures nothing.
func (l *lane) redraw() {
	frame := l.history.latest()
	l.draw(frame)
	frame.Jumped = frame.Jumped || l.broken
	l.keep(frame)
}

// draw works out where the watched body is shown.
func (l *lane) draw(frame *Frame) drawn {
	m, scene := l.machine, l.machine.run.setup.Scene
	frame.Lane, frame.Label, frame.Settings, frame.Shared = l.index, l.label, l.settings, m.run.shared
	frame.Timing, frame.Progress = m.timing, m.loop.Progress
	frame.Shown = l.smoother.shown(&frame.Progress)
	frame.Watched = asSeen(*m.watched(), l.settings)
	frame.Drawn = l.smoother.pose(&frame.Watched, &frame.Progress)
	frame.Watched.To = m.watched().To
	frame.Pan = l.pan(frame.Drawn.Position, frame.Watched.To.Position)

	now := drawn{pose: frame.Drawn, shown: frame.Shown, progress: frame.Progress}
	now.pose.Position = now.pose.Position.Sub(frame.Pan)
	if scale := m.run.pixelsPerMetre; l.settings.Snap && scale > 0 {
		corner := world.Vec{X: scene.View.Min.X, Y: scene.View.Max.Y}
		pixels := now.pose.Position.Sub(corner).Scale(scale)
		now.pose.Position = corner.Add(world.Vec{X: math.Round(pixels.X), Y: math.Round(pixels.Y)}.Scale(1 / scale))
	}
	if m.fountain != nil {
		now.fountainShown = l.fountainSmoother().shown(&m.fountain.loop.Progress)
	}
	return now
}

// pan returns how far the camera is from the scene's own view.
func (l *lane) pan(drawn, stepped world.Vec) world.Vec {
	centre := l.machine.run.setup.Scene.View.Centre()
	return [...]world.Vec{FixedCamera: {}, FollowCamera: drawn.Sub(centre), LateCamera: stepped.Sub(centre)}[l.settings.Camera]
}

func (l *lane) fountainSmoother() *smoother {
	if !l.machine.fountain.loop.stepper.traits().HasAlpha {
		return &smoothers[NoSmoothing]
	}
	return &smoothers[l.settings.Smoothing]
}

// keep fills in what only a screen needs.
func (l *lane) keep(frame *Frame) {
	m := l.machine
	if l.history.budget == 0 {
		return
	}
	frame.Figures = l.meter.recentFigures(l)
	frame.Frames, frame.Display = m.source.kind(), m.display
	frame.Loop, frame.Smoothing = m.loop.stepper.traits(), &l.smoother.SmoothingTraits
	frame.Stick, frame.Steered, frame.Landing = m.hands.stick, m.hands.pilot.steered, m.probe.landing
	frame.Holding, frame.HeldAt = m.hands.held-1, m.hands.heldAt

	picture, motions := l.history.pictureFor(frame), m.world.Motions()
	picture.Bodies = m.world.Bodies()
	picture.Poses, picture.Ghosts, picture.Sparks = slices.Grow(picture.Poses[:0], len(motions)), picture.Ghosts[:0], picture.Sparks[:0]
	for i := range motions {
		motion := asSeen(motions[i], l.settings)
		picture.Poses = append(picture.Poses, l.smoother.pose(&motion, &frame.Progress))
		if l.settings.Ghosts {
			picture.Ghosts = append(picture.Ghosts, [2]world.Pose{motion.From.Pose, motion.To.Pose})
		}
	}
	if f := m.fountain; f != nil {
		picture.Sparks = f.draw(picture.Sparks, float32(1+l.fountainSmoother().lead(f.loop.Alpha)))
	}
	l.history.trim()
}
