package lab

import (
	"math"
	"slices"
	"time"

	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// lane is one way of drawing one machine's world. It is given snapshots, and makes frames of them.
type lane struct {
	index, machineNumber int
	scene                *setup.Scene
	layers               setup.Layers
	pixelsPerMetre       float64 // the reference scale

	settings *setup.Settings
	smoother *smoother
	label    string
	chase    chase

	history   history
	meter     meter.Meter
	undecided meter.Sight // the latest frame, in case it turns out to be seen
	restarts  int
	lastSeen  world.Vec     // where the last frame put the watched body on screen
	jumped    bool          // that body has gone back to its start since then
	queued    []errorSample // frames that are waiting for the next step
	presses   []seenPress   // that no picture has answered yet
	parted    float64
}

func newLane(plan *setup.Setup, index, machineNumber, historyBytes int) *lane {
	return &lane{
		index:          index,
		machineNumber:  machineNumber,
		scene:          plan.Scene,
		layers:         plan.Layers(),
		pixelsPerMetre: plan.Scene.PixelsPerMetre(),
		history:        history{budget: historyBytes},
		parted:         math.NaN(),
	}
}

func (l *lane) own() setup.Values { return l.layers.Own[l.index] }

func (l *lane) configure(s *snapshot) {
	l.settings = l.layers.Resolve(s.user, l.own())
	l.label = l.layers.Label(s.user, l.own())
	l.smoother = smootherFor(l.settings, s.loop.HasAlpha)
}

// start draws the scene as it is before the first frame.
func (l *lane) start(s *snapshot, shared *setup.Settings) {
	l.configure(s)
	frame := l.history.add()
	l.draw(frame, s, shared)
	l.moveCamera(frame, false)
	l.lastSeen = frame.onScreen().Position
	l.store(frame, s)
}

// addFrame draws the frame that the machine has just ended, and measures it.
// parted is the distance from the first lane's body, or NaN if that is unknown just now. For early, see appearance.
func (l *lane) addFrame(s *snapshot, shared *setup.Settings, parted float64, early time.Duration) *Frame {
	l.decideLastSight(s)
	l.takeNews(s)
	lastAppears := l.history.latest().Appears
	frame := l.history.add()
	l.draw(frame, s, shared)
	l.moveCamera(frame, true)
	l.measureMove(frame)
	frame.Appears = max(appearance(s, early), lastAppears)
	l.meter.AddFrame(l.sample(s))
	l.addSight(frame, s)
	l.queueErrorSample(frame, s)
	l.answerPresses(frame)
	if !math.IsNaN(parted) {
		l.parted = parted
	}
	l.store(frame, s)
	return frame
}

// redraw brings the latest frame up to date with a command, so that a change
// shows even while paused. It measures nothing.
func (l *lane) redraw(s *snapshot, shared *setup.Settings) {
	l.takeNews(s)
	frame := l.history.latest()
	l.draw(frame, s, shared)
	l.moveCamera(frame, false)
	frame.Jumped = frame.Jumped || l.jumped
	if s.news.settingsChanged || s.news.reset {
		l.history.showLatestAtOnce()
	}
	l.store(frame, s)
}

func (l *lane) takeNews(s *snapshot) {
	news := &s.news
	if news.settingsChanged {
		l.configure(s)
	}
	if news.restart != nil {
		l.meter.Restart(news.restart.counts, news.restart.steadyTick)
		l.restarts++
	}
	l.measureQueuedErrors(news)
	if news.reset {
		l.chase = chase{}
		l.parted = math.NaN()
	}
	l.jumped = l.jumped || news.reset || news.respawned
	l.presses = append(l.presses, news.presses...)
}

// draw works out where the watched body is shown.
func (l *lane) draw(frame *Frame, s *snapshot, shared *setup.Settings) {
	frame.Lane = l.index
	frame.Label = l.label
	frame.Settings = l.settings
	frame.Shared = shared
	frame.Times = s.Times
	frame.Progress = s.Progress
	if s.program != nil {
		l.smoother = s.program.smoother()
	}
	frame.Shown = l.smoother.shown(&s.Progress)

	frame.Watched = s.motions[l.scene.Watch]
	motion := withFaults(frame.Watched, l.settings)
	frame.Drawn = l.smoother.pose(&motion, &s.Progress)
	if s.program != nil {
		frame.Drawn = s.program.pose
	}
	if l.scene.Footage != nil {
		l.showFootage(frame, l.scene.Footage)
	}
}

// measureMove notes how far the watched body has moved on screen. Going back
// to its start is no move, unless the lane smears it.
func (l *lane) measureMove(frame *Frame) {
	pose, from := frame.onScreen(), l.lastSeen
	if l.jumped && !l.settings.Smear {
		from = pose.Position
	}
	frame.Jumped = l.jumped
	frame.moved = l.scene.Across(from, pose.Position).Length()
	frame.unsnapped = nil
	if l.settings.Snap && l.history.budget > 0 {
		frame.unsnapped = &unsnapped{from: from, pose: pose, restarts: l.restarts}
	}
	l.lastSeen = pose.Position
	l.jumped = false
}

func (l *lane) sample(s *snapshot) meter.Sample {
	return meter.Sample{
		Length:     s.Length,
		Steps:      s.Steps,
		Tick:       s.Tick,
		Reached:    s.Sim + s.Alpha*s.NextStep,
		Dropped:    s.Dropped,
		Lag:        l.smoother.lag(&s.Progress),
		Fired:      s.fired,
		LoadLength: s.load.Length,
		CPU:        s.load.CPU,
		GPU:        s.load.GPU,
	}
}

// answerPresses measures the delay of each press whose effect this frame is the first to show.
func (l *lane) answerPresses(frame *Frame) {
	const rounding = 1e-9
	for len(l.presses) > 0 && frame.Shown > l.presses[0].sim+rounding {
		l.meter.AddDelay(frame.Ready() - l.presses[0].at)
		l.presses = l.presses[1:]
	}
}

func (l *lane) standing(s *snapshot) meter.Standing {
	watched := s.motions[l.scene.Watch].To.Position
	return meter.Standing{
		Counts:         s.counts,
		Sim:            s.Sim,
		Clock:          s.Clock,
		Parted:         l.parted,
		Apex:           s.apex,
		ExactApex:      l.scene.ExactApex(),
		PixelsPerMetre: l.pixelsPerMetre,
		X:              watched.X,
		Y:              watched.Y,
		EnergyGain:     s.energyGain,
		CameraGap:      l.cameraGap(l.history.latest()),
		ExplodedAt:     s.failedAt,
		HasGun:         l.settings.Cooldown > 0,
	}
}

// store fills in what only a screen needs, and makes room for it in the history.
func (l *lane) store(frame *Frame, s *snapshot) {
	if l.history.budget == 0 {
		return
	}
	frame.Figures = l.meter.Recent(l.standing(s))
	frame.Source = s.source
	frame.Display = s.display
	frame.Loop = s.loop
	frame.Smoothing = l.smoother.Smoothing
	frame.Flight = s.flight
	frame.Grip = s.grip
	frame.restarts = l.restarts
	l.history.markIfAfresh()
	picture := l.history.pictureFor(frame)
	l.storePicture(picture, s)
	picture.Poses[l.scene.Watch] = frame.Drawn // a program's may be anywhere
	frame.pictureBytes = picture.bytes()
	l.history.trim()
}

func (l *lane) storePicture(picture *Picture, s *snapshot) {
	picture.Bodies = s.bodies
	picture.Shots = s.shots
	picture.Poses = slices.Grow(picture.Poses[:0], len(s.motions))
	picture.Ghosts = picture.Ghosts[:0]
	for i := range s.motions {
		motion := withFaults(s.motions[i], l.settings)
		picture.Poses = append(picture.Poses, l.smoother.pose(&motion, &s.Progress))
		if l.settings.Ghosts {
			picture.Ghosts = append(picture.Ghosts, [2]world.Pose{motion.From.Pose, motion.To.Pose})
		}
	}
	picture.Sparks = picture.Sparks[:0]
	if fountain := &s.fountain; fountain.spray != nil {
		lead := smootherFor(l.settings, fountain.hasAlpha).lead(fountain.progress.Alpha)
		picture.Sparks = fountain.spray.sparks(picture.Sparks, float32(1+lead))
	}
}
