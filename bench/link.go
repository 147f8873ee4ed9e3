package main

import (
	"io"
	"os/exec"
	"strings"
	"time"

	"github.com/creack/pty"

	"fixstep/internal/harness"
)

// A connector starts a run at the far end of a link. It returns the terminal at the near end, and a way to stop.
type connector func(link harness.Link, flags []string) (*harness.Terminal, func())

// overSSH puts OpenSSH and a terminal emulator behind a throttling proxy.
func overSSH(link harness.Link, flags []string) (*harness.Terminal, func()) {
	s := serve(flags...)
	proxy := link.Proxy(s.address)
	client := harness.SSH(s.state, proxy.Addr().String(), "ada", classCode)
	program := harness.Start(client, 80, 24, true)
	return program.Terminal, func() {
		program.Stop()
		_ = proxy.Close()
		s.stop()
	}
}

// loggedIn runs the visualizer itself on a pseudo-terminal at the far end of a link.
func loggedIn(link harness.Link, flags []string) (*harness.Terminal, func()) {
	command := exec.Command(harness.Binary(), flags...)
	command.Env = harness.Environment()
	far := harness.Must(pty.StartWithSize(command, &pty.Winsize{Cols: 80, Rows: 24}))
	pictures, arriving := io.Pipe()
	leaving, typed := io.Pipe()
	go link.Carry(arriving, far)
	go link.Carry(far, leaving)
	return harness.Attach(pictures, typed, 80, 24, true), func() {
		_ = command.Process.Kill()
		_ = command.Wait()
		_ = typed.Close()
	}
}

func link() {
	narrow := harness.Link{BytesPerSecond: 256_000 / 8}
	distant := harness.Link{OneWay: 50 * time.Millisecond}
	both := harness.Link{BytesPerSecond: narrow.BytesPerSecond, OneWay: distant.OneWay}
	heading("Link", "Run", "Shown, Hz", "Slowest of ten keys, s")
	linkRow("256 kbit/s", overSSH, narrow)
	linkRow("256 kbit/s", overSSH, narrow, "--display", "120")
	linkRow("256 kbit/s, 100 ms round trip", overSSH, both, "--display", "120")
	linkRow("100 ms round trip", overSSH, distant)
	linkRow("256 kbit/s, logged in", loggedIn, narrow)
	linkRow("100 ms round trip, logged in", loggedIn, distant)
}

func linkRow(name string, connect connector, link harness.Link, flags ...string) {
	terminal, stop := connect(link, flags)
	defer stop()
	time.Sleep(3 * time.Second) // for the pacer to settle
	shown := shownRate(terminal)
	slowest := slowestKey(terminal)
	run := strings.TrimSpace("opening " + strings.Join(flags, " "))
	row("%s | %s | %.1f | %.2f", name, run, shown, slowest.Seconds())
}

// shownRate returns how many frames arrive in a second.
func shownRate(terminal *harness.Terminal) float64 {
	before := strings.Count(terminal.Raw(), endOfFrame)
	took := timed(func() { time.Sleep(10 * time.Second) })
	after := strings.Count(terminal.Raw(), endOfFrame)
	return float64(after-before) / took.Seconds()
}

// slowestKey presses up and down five times each, and returns the longest wait for the screen to show it.
func slowestKey(terminal *harness.Terminal) (slowest time.Duration) {
	press := func(key, shown string) {
		wait := timed(func() {
			terminal.Type(key)
			harness.Must(0, terminal.Await(shown))
		})
		slowest = max(slowest, wait)
		time.Sleep(310 * time.Millisecond)
	}
	for range 5 {
		press("\x1b[A", "physics 11 Hz")
		press("\x1b[B", "physics 8 Hz")
	}
	return slowest
}
