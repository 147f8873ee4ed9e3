package diagnose

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"time"

	"fixstep/internal/files/capture"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// Watch returns a run that shows a log's own positions beside those of a right loop. It simulates nothing.
func Watch(log *capture.Log) (setup.Setup, error) {
	if refusal := refuse(log); refusal != nil {
		return setup.Setup{}, fmt.Errorf("%s cannot be watched. %s %s", log.Name, refusal.Does, refusal.Evidence[0])
	}
	f := Diagnose(log)
	points := worldPositions(log)
	if f.Verdict == Camera {
		points = each(log.Frames, func(frame capture.LogFrame) world.Vec { return frame.Position })
	}
	m := newMotion(log, points)
	own, right := m.shots(f)
	footage := &setup.Footage{Lanes: [][]setup.Shot{own, right}, PhysicsHz: f.PhysicsHz, FrameHz: f.FrameHz}
	scene := sceneFor(footage, m.briskSpeed, log.YIsUp)
	scene.Name = filepath.Base(log.Name)
	scene.About = fmt.Sprintf("%s: %s.", f.Verdict, f.Summary)

	rightLabel := "a right loop"
	if f.instants == nil {
		rightLabel = "smoothed"
	}
	lengths := each(m.moves[:len(own)-1], func(mv move) time.Duration {
		return max(time.Duration(mv.length*float64(time.Second)), time.Microsecond)
	})
	lengths = append(lengths, lengths[len(lengths)-1]) // until it starts again
	frames := &setup.Capture{Chains: []setup.Chain{setup.NewChain("", lengths)}}
	scene.Settings = setup.Values{setup.CaptureValue(frames), setup.Must(setup.LoopName, "variable")}
	scene.Lanes = []setup.Values{{setup.Must(setup.LabelName, "your game")}, {setup.Must(setup.LabelName, rightLabel)}}
	return setup.Setup{Scene: scene, Duration: setup.Forever}, nil
}

// sceneFor moves the footage into a view of its own. That wraps where it can be narrower than the motion,
// so that a frame's move is about a pixel on screen, and its unevenness shows.
func sceneFor(footage *setup.Footage, speed float64, yIsUp bool) *setup.Scene {
	all := slices.Concat(footage.Lanes...)
	xs := each(all, func(shot setup.Shot) float64 { return shot.Position.X })
	ys := each(all, func(shot setup.Shot) float64 { return shot.Position.Y })
	corner := world.Vec{X: slices.Min(xs), Y: slices.Min(ys)}
	size := world.Vec{X: slices.Max(xs), Y: slices.Max(ys)}.Sub(corner)
	if typical := percentile(xs, 90) - percentile(xs, 10); typical < size.X/4 && size.Y == 0 {
		size.X = min(size.X, 6*typical) // an object that shakes on the spot may have come a long way first
	}
	const lapTime = 1.6 // seconds
	width := max(min(1.15*size.X, lapTime*speed), 1.15*size.Y, 1e-9)
	radius := max(width/28, size.Y/16)

	const viewWidth = 16 // as the other scenes have, since a world has limits and a log has none
	footage.Unit = width / viewWidth
	for _, shots := range footage.Lanes {
		for i := range shots {
			at := shots[i].Position.Sub(corner)
			if !yIsUp {
				at.Y = size.Y - at.Y
			}
			at = at.Add(world.Vec{X: 0.075 * width, Y: 1.3 * radius})
			shots[i].Position = world.Vec{X: math.Mod(at.X, width), Y: at.Y}.Scale(1 / footage.Unit)
		}
	}
	scene := &setup.Scene{Footage: footage, BodyLooks: []setup.Look{{}}}
	scene.View = world.Rect{Max: world.Vec{X: width, Y: size.Y + 2.6*radius}.Scale(1 / footage.Unit)}
	scene.Wrap = true
	scene.Bodies = []world.Body{{Radius: radius / footage.Unit}}
	return scene
}
