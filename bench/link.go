package main

import (
	"io"
	"os/exec"
	"strings"
	"time"

	"github.com/creack/pty"

	"fixstep/internal/harness"
)

// farRun is a run at the far end of a link.
type farRun struct {
	build         build
	link          harness.Link
	width, height int
	environment   []string
	flags         []string
}

// A connector starts a run. It returns the terminal at the near end, and a way to stop.
type connector func(farRun) (*harness.Terminal, func())

// overSSH puts OpenSSH and a terminal emulator behind a throttling proxy.
func overSSH(run farRun) (*harness.Terminal, func()) {
	s := run.build.serve(1, run.flags...)
	proxy := run.link.Proxy(s.address)
	client := harness.SSH(s.state, proxy.Addr().String(), "ada", classCode)
	program := harness.Start(client, run.width, run.height, true)
	return program.Terminal, func() {
		program.Stop()
		_ = proxy.Close()
		s.stop()
	}
}

// loggedIn runs the visualizer itself on a pseudo-terminal at the far end of a link.
func loggedIn(run farRun) (*harness.Terminal, func()) {
	command := exec.Command(run.build.path(), run.flags...)
	command.Env = harness.Environment(run.environment...)
	far := harness.Must(pty.StartWithSize(command, &pty.Winsize{Cols: uint16(run.width), Rows: uint16(run.height)}))
	pictures, arriving := io.Pipe()
	leaving, typed := io.Pipe()
	go run.link.Carry(arriving, far)
	go run.link.Carry(far, leaving)
	return harness.Attach(pictures, typed, run.width, run.height, true), func() {
		_ = command.Process.Kill()
		_ = command.Wait()
		_ = typed.Close()
	}
}

var (
	narrow  = harness.Link{BytesPerSecond: 256_000 / 8}
	distant = harness.Link{OneWay: 50 * time.Millisecond}
	both    = harness.Link{BytesPerSecond: narrow.BytesPerSecond, OneWay: distant.OneWay}

	upAndDown = []keyPress{{"\x1b[A", "physics 11 Hz"}, {"\x1b[B", "physics 8 Hz"}}
)

func openingOver(b build, link harness.Link, flags ...string) farRun {
	return farRun{build: b, link: link, width: 80, height: 24, flags: flags}
}

func link() {
	heading("Served over", "Run", "Shown, Hz", "Slowest of ten keys, s")
	linkRow("256 kbit/s | opening", overSSH, openingOver(present, narrow), upAndDown)
	linkRow("256 kbit/s | --display 120", overSSH, openingOver(present, narrow, "--display", "120"), upAndDown)
	linkRow("256 kbit/s, 100 ms round trip | --display 120", overSSH,
		openingOver(present, both, "--display", "120"), upAndDown)
	linkRow("100 ms round trip | opening", overSSH, openingOver(present, distant), upAndDown)
}

func login() {
	heading("Logged in over 256 kbit/s", "Build", "Shown, Hz", "Slowest of ten keys, s")
	for _, b := range builds {
		linkRow("opening | "+b.name, loggedIn, openingOver(b, narrow), upAndDown)
	}
	for _, b := range builds {
		large := farRun{build: b, link: narrow, width: 160, height: 48}
		large.environment = []string{"COLORTERM=truecolor"}
		large.flags = []string{"--physics", "60", "--display", "60"}
		presses := []keyPress{{"\x1b[A", "physics 61 Hz"}, {"\x1b[B", "physics 60 Hz"}}
		linkRow("160x48, 60/60, truecolor | "+b.name, loggedIn, large, presses)
	}
}

func linkRow(name string, connect connector, run farRun, presses []keyPress) {
	terminal, stop := connect(run)
	defer stop()
	time.Sleep(4 * time.Second) // for the pacer to settle
	shown := shownRate(terminal)
	row("%s | %.1f | %.2f", name, shown, slowestOf(terminal, presses...).Seconds())
}

// shownRate returns how many frames arrive in a second.
func shownRate(terminal *harness.Terminal) float64 {
	before := strings.Count(terminal.Raw(), endOfFrame)
	took := timed(func() { time.Sleep(10 * time.Second) })
	after := strings.Count(terminal.Raw(), endOfFrame)
	return float64(after-before) / took.Seconds()
}

// keyPress is a key, and the text by which the screen answers it.
type keyPress struct{ key, shown string }

// slowestOf presses some keys in turn, ten in all, and returns the longest wait for the screen to answer.
func slowestOf(terminal *harness.Terminal, presses ...keyPress) (slowest time.Duration) {
	for i := range 10 {
		press := presses[i%len(presses)]
		wait := timed(func() {
			terminal.Type(press.key)
			harness.Must(0, terminal.Await(press.shown))
		})
		slowest = max(slowest, wait)
		time.Sleep(310 * time.Millisecond)
	}
	return slowest
}
