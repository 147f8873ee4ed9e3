package main

import (
	"fmt"
	"io"
	"math"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/jakecoffman/cp/v2"

	"fixstep/internal/capture"
	"fixstep/internal/cells"
	"fixstep/internal/content"
	"fixstep/internal/export"
	"fixstep/internal/harness"
	"fixstep/internal/host"
	"fixstep/internal/lab"
	"fixstep/ui"
	"fixstep/world"
)

// heap is so many circles in a box, ten deep.
func heap(bodies int) *lab.Scene {
	width := float64(bodies/10)*0.21 + 0.2
	return harness.Must(content.ParseScene("heap", fmt.Sprintf(`gravity = [0, -10]
view = [0, 0, %[1]g, 3]
wall = [{ from = [-5, -5], to = [%[2]g, -5], thickness = 10 }, { from = [-5, -5], to = [-5, 9], thickness = 10 }, { from = [%[2]g, -5], to = [%[2]g, 9], thickness = 10 }]
body = [{ shape = "circle", radius = 0.1, position = [0.12, 0.1], friction = 0.5, repeat = [%[3]d, 10], spacing = [0.21, 0.2], stagger = 0.1 }]`,
		width, width+5, bodies/10), nil))
}

func bareSpace(scene *lab.Scene) *cp.Space {
	space := cp.NewSpace()
	space.SetGravity(cp.Vector(scene.Gravity))
	space.SetCollisionSlop(scene.Slop)
	for _, wall := range scene.Walls {
		shape := space.AddShape(cp.NewSegment(space.StaticBody, cp.Vector(wall.From), cp.Vector(wall.To), wall.Thickness/2))
		shape.SetFriction(wall.Friction)
		shape.SetElasticity(wall.Elasticity)
	}
	for _, b := range scene.Bodies {
		body := space.AddBody(cp.NewBody(b.Mass, cp.MomentForCircle(b.Mass, 0, b.Radius, cp.Vector{})))
		body.SetPosition(cp.Vector(b.Start.Position))
		space.AddShape(cp.NewCircle(body, b.Radius, cp.Vector{})).SetFriction(b.Friction)
	}
	return space
}

func stepping() {
	heading("Bodies", "Step through `world`, µs", "Bare cp, µs", "Ratio")
	for _, bodies := range []int{100, 1000} {
		w, space := harness.Must(world.New(heap(bodies).Scene, 1)), bareSpace(heap(bodies))
		times := race(601,
			func() time.Duration { return timed(func() { harness.Must(0, w.Step(1.0/60)) }) },
			func() time.Duration { return timed(func() { space.Step(1.0 / 60) }) })
		row("%d | %.0f | %.0f | %.2f", bodies, micro(times[0]), micro(times[1]), ratio(times[0], times[1]))
	}
}

// screen returns a function that runs and draws one frame, once the history is full.
func screen(config host.Config, width, height int) func() {
	session := harness.Must(ui.New(config))
	var grid cells.Grid
	frame := func() {
		session.Seek(session.Run().Next(), nil)
		grid.Resize(width, height)
		session.Draw(&grid, host.Link{Mode: cells.Palette256})
	}
	for range 330 {
		frame()
	}
	return frame
}

func fountain() {
	const count = 100_000
	particles := make([]struct{ x, y, vx, vy float32 }, count)
	bare := func() {
		for i := range particles {
			p := &particles[i]
			p.vy -= 10.0 / 30
			p.x += p.vx / 32
			p.y += p.vy / 32
		}
	}
	with, without := screen(harness.Config(fmt.Sprint("scene=fountain particles=", count)), 200, 50), screen(harness.Config("scene=fountain particles=0"), 200, 50)
	times := race(501, func() time.Duration { return timed(with) }, func() time.Duration { bare(); return timed(bare) })
	heading("100,000 particles stepped and drawn at 200x50, µs", "A bare loop moving them, µs", "Ratio", "Allocations for the fountain", "For the text around it")
	text := testing.AllocsPerRun(100, without)
	row("%.0f | %.0f | %.1f | %.0f | %.0f", micro(times[0]), micro(times[1]), ratio(times[0], times[1]), testing.AllocsPerRun(100, with)-text, text)
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func growth() {
	heading("Ten times the", "Time, ms", "Grows by", "Memory kept, MB", "Grows by")
	// prepare returns work, and what the work keeps is measured with it.
	measure := func(name string, prepare func(factor int) func()) {
		var memory [2]float64
		var rivals []func() time.Duration
		for i, factor := range []int{1, 10} {
			before := liveHeap()
			work := prepare(factor)
			work()
			memory[i] = math.Max(float64(liveHeap())-float64(before), 1) / 1e6
			rivals = append(rivals, func() time.Duration { return timed(work) })
		}
		times := race(9, rivals...)
		row("%s | %.3g, %.3g | %.1f | %.2f, %.2f | %.1f", name, micro(times[0])/1000, micro(times[1])/1000, ratio(times[1], times[0]), memory[0], memory[1], memory[1]/memory[0])
	}
	measure("cells (80x24, 253x76)", func(factor int) func() {
		side := math.Sqrt(float64(factor))
		return screen(harness.Config(""), int(math.Round(80*side)), int(math.Round(24*side)))
	})
	measure("bodies (100, 1,000)", func(factor int) func() {
		config := harness.Config("physics=60 smoothing=interpolate")
		config.Setup.Scene = heap(100 * factor)
		return screen(config, 80, 24)
	})
	measure("duration of a trace (100 s, 1,000 s)", func(factor int) func() {
		var run *lab.Run
		return func() {
			run = harness.Must(lab.Start(harness.Setup(fmt.Sprint("for:", 100*factor)), lab.Options{OnFrame: export.NewTrace(io.Discard).Frame}))
			harness.Must(0, run.Finish(nil))
		}
	})
	const capturedRow = "game.exe,24892,0x2A70D2CAC00,DXGI,11.0804,NA,1.5667\n"
	text := "Application,ProcessID,SwapChainAddress,Runtime,MsBetweenPresents,A,B\n" + strings.Repeat(capturedRow, 1_000_000)
	measure("captured frames (100,000, a million)", func(factor int) func() {
		var frames *lab.Capture
		return func() {
			frames = harness.Must(capture.Read("bench", strings.NewReader(text[:len(text)-(10-factor)*100_000*len(capturedRow)])))
			runtime.KeepAlive(frames)
		}
	})
}
