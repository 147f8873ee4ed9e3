package judge

import (
	"time"

	"fixstep/internal/sim/protocol"
)

const (
	mostSteps = 20_000 // in a trial. Steps of 1 ms, which exercise 1 allows, come to 10,200
	// mostLateFrames may be asked for after the last, as by a program that has a second loop after its first.
	mostLateFrames = 10
)

// game is the judge's side of a trial: a clock and a body that answer requests, and a record of what was asked.
type game struct {
	record *record
	frame  frame // the one in hand. Before the first, it holds what the program does to set up

	begun      int           // frames
	over       bool          // the program has been told that there are no more
	lateFrames int           // asked for since then
	frameStart time.Duration // since the trial began
	cost       time.Duration // of this frame's steps so far
	requests   int           // in this frame
	steps      int           // in the trial
}

func newGame(t *trial) *game { return &game{record: &record{trial: t}} }

func (g *game) answer(request protocol.Request) (reply string) {
	g.requests++
	switch request.Kind {
	case protocol.Hello:
		return protocol.HelloReply(g.record.rate())
	case protocol.Now:
		g.record.clockReads++
		return protocol.NowReply(g.record.origin + g.frameStart + g.cost)
	case protocol.Frame:
		g.nextFrame()
		return protocol.FrameReply(!g.over, g.frame.pressed)
	case protocol.Draw:
		g.frame.draws++
		g.frame.drawn = request.Pose
		return protocol.DrawReply
	case protocol.Step:
		g.step(step{dt: request.DT, jump: request.Jump})
	}
	return protocol.BodyReply(g.record.bodyAt(g.frame.simulated), g.frame.teleported)
}

func (g *game) step(s step) {
	leapsBefore := g.record.leapsBy(g.frame.simulated)
	g.frame.steps = append(g.frame.steps, s)
	g.frame.simulated += s.dt
	g.frame.teleported = g.record.leapsBy(g.frame.simulated) != leapsBefore
	g.cost += g.record.stepCost
	g.steps++
}

func (g *game) nextFrame() {
	if g.over {
		g.lateFrames++
		g.record.ignoresEnd = g.lateFrames > mostLateFrames
		return
	}
	if g.begun > 0 {
		g.record.frames = append(g.record.frames, g.frame)
	}
	g.frame.steps = nil
	g.frame.draws = 0
	g.frame.pressed = g.record.presses[g.begun]
	g.requests = 0
	g.over = g.begun == len(g.record.lengths)
	if g.over {
		return
	}
	length := max(g.record.lengths[g.begun], g.cost) // a frame cannot begin until the last one's steps are done
	g.frameStart += length
	g.frame.length = length.Seconds()
	g.frame.clock = g.frameStart.Seconds()
	g.cost = 0
	g.begun++
}

func (g *game) seenEnough() bool {
	if g.record.seeItEnd {
		return g.record.ignoresEnd
	}
	return g.over
}

// excess returns a fault if the program has asked for more than any loop needs.
func (g *game) excess() *protocol.Fault {
	steps := len(g.frame.steps)
	switch {
	case g.steps > mostSteps:
		return newFault(protocol.Runaway, "it took over %d steps in %.2f s", mostSteps, g.frame.clock)
	case g.requests <= protocol.RequestsInAFrame:
		return nil
	case steps > g.requests/10 && g.frame.draws <= 1:
		return newFault(protocol.Runaway, "it took %d steps, and was still going", steps)
	}
	return newFault(protocol.NeverEndsFrame, "it made %d requests with no call of running()", protocol.RequestsInAFrame)
}
