package class

import (
	"fmt"
	"log"
	"runtime/debug"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// What a user is told after a panic.
const (
	resetNotice   = "Something went wrong on this screen, so it has started afresh. The server's log has the cause"
	stoppedText   = "Something keeps going wrong on this screen. Any key tries again, and Ctrl-C leaves."
	noPictureText = "The teacher's screen cannot be drawn here just now. You are still in the class."
)

// panics logs the panics of one screen, and counts those that come close together.
type panics struct {
	screen string // whose it is
	log    *log.Logger

	inARow int
	lastAt time.Time
}

// survives does some work, and reports whether it ended without a panic.
func (p *panics) survives(work func()) (survived bool) {
	defer func() {
		if !survived {
			p.log.Printf("%s failed: %q\n%s", p.screen, fmt.Sprint(recover()), debug.Stack())
		}
	}()
	work()
	return true
}

// count returns how many panics have now come in a row.
func (p *panics) count() int {
	if time.Since(p.lastAt) > panicMemory {
		p.inARow = 0
	}
	p.lastAt = time.Now()
	p.inARow++
	return p.inARow
}

// panicGuard resets one session when it panics: first to the same page, and then to the start.
// If it still panics it waits for a key, or the same fault would come back many times a second.
type panicGuard struct {
	panics
	reset func(samePage bool) error

	version    uint64 // add it to the session's own, which starts again at each reset
	stopped    bool
	undrawable map[windowSize]bool // other windows on the same session go on
}

type windowSize struct{ width, height int }

// versionStep is more than any session's own version reaches.
const versionStep = 1 << 48

// run does some work on the session, unless that has been stopped.
func (g *panicGuard) run(work func()) {
	if g.stopped {
		return
	}
	if !g.survives(work) {
		g.stopped = !g.resetUnlessRepeated()
	}
}

func (g *panicGuard) resetUnlessRepeated() bool {
	g.version += versionStep
	inARow := g.count()
	if inARow == 1 && g.tryReset(true) {
		return true
	}
	return inARow <= maxResets && g.tryReset(false)
}

func (g *panicGuard) tryReset(samePage bool) bool {
	g.version += versionStep
	var err error
	survived := g.survives(func() { err = g.reset(samePage) })
	if err != nil {
		g.log.Printf("%s cannot be reset: %v", g.screen, err)
	}
	return survived && err == nil
}

func (g *panicGuard) advance(advance func() time.Duration) (wait time.Duration) {
	g.run(func() { wait = advance() })
	if g.stopped {
		return setup.Forever
	}
	return wait
}

func (g *panicGuard) draw(grid *cells.Grid, draw func()) {
	size := windowSize{width: grid.Width, height: grid.Height}
	for !g.stopped && !g.undrawable[size] {
		if g.survives(draw) {
			return
		}
		if !g.resetUnlessRepeated() {
			g.markUndrawable(size)
		}
	}
	drawText(grid, stoppedText)
}

func (g *panicGuard) markUndrawable(size windowSize) {
	if g.undrawable == nil {
		g.undrawable = map[windowSize]bool{}
	}
	g.undrawable[size] = true
}

// handle does not count a key's panic, since that cannot come back by itself.
func (g *panicGuard) handle(event keys.Event, handle func() host.Request) (request host.Request) {
	isKey := event.Key != "" && !event.Pasted
	if isKey && (g.stopped || len(g.undrawable) > 0) {
		if event.Key == keys.CtrlC {
			return host.Quit
		}
		g.version += versionStep
		clear(g.undrawable)
	}
	if g.stopped {
		g.stopped = !isKey || !g.tryReset(false)
		return host.Nothing
	}
	if !g.survives(func() { request = handle() }) {
		g.stopped = !g.tryReset(true) && !g.tryReset(false)
	}
	return request
}

// drawText fills a grid with a message, using nothing of the session that failed.
func drawText(grid *cells.Grid, text string) {
	style := cells.Style{Ink: 0xffffff, Paper: 0x000000}
	area := grid.Bounds()
	grid.Fill(area, style)
	for _, line := range cells.Wrap(text, area.W) {
		grid.Text(area.TakeTop(1), line, style)
	}
}

// retryDriving drives a terminal again after a panic in the driver itself, which no panicGuard covers.
func retryDriving(failures *panics, drive func() error) (err error) {
	for !failures.survives(func() { err = drive() }) {
		if failures.count() > maxResets {
			return errCannotDrive
		}
	}
	return err
}
