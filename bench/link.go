package main

import (
	"io"
	"os/exec"
	"strings"
	"time"

	"github.com/creack/pty"

	"fixstep/internal/harness"
)

// overSSH puts OpenSSH and a terminal emulator behind a throttling proxy.
func overSSH(link harness.Link, flags []string) (*harness.Terminal, func()) {
	s := serve(flags...)
	proxy := link.Proxy(s.address)
	program := harness.Start(harness.SSH(s.state, proxy.Addr().String(), "ada", "bench"), 80, 24, true)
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
		_, _, _ = command.Process.Kill(), command.Wait(), typed.Close()
	}
}

func link() {
	const slow, far = 256_000 / 8, 50 * time.Millisecond
	fast := []string{"--display", "120"}
	heading("Link", "Run", "Shown, Hz", "Slowest of ten keys, s")
	for _, c := range []struct {
		name    string
		connect func(harness.Link, []string) (*harness.Terminal, func())
		link    harness.Link
		flags   []string
	}{
		{"256 kbit/s", overSSH, harness.Link{BytesPerSecond: slow}, nil},
		{"256 kbit/s", overSSH, harness.Link{BytesPerSecond: slow}, fast},
		{"256 kbit/s, 100 ms round trip", overSSH, harness.Link{BytesPerSecond: slow, OneWay: far}, fast},
		{"100 ms round trip", overSSH, harness.Link{OneWay: far}, nil},
		{"256 kbit/s, logged in", loggedIn, harness.Link{BytesPerSecond: slow}, nil},
		{"100 ms round trip, logged in", loggedIn, harness.Link{OneWay: far}, nil},
	} {
		terminal, stop := c.connect(c.link, c.flags)
		frames := func() int { return strings.Count(terminal.Raw(), "\x1b[?2026l") }
		time.Sleep(3 * time.Second)
		before := frames()
		took := timed(func() { time.Sleep(10 * time.Second) })
		shown := float64(frames()-before) / took.Seconds()
		var slowest time.Duration
		for i := range 10 {
			slowest = max(slowest, timed(func() {
				terminal.Type([]string{"\x1b[A", "\x1b[B"}[i%2])
				harness.Must(0, terminal.Await([]string{"physics 11 Hz", "physics 8 Hz"}[i%2]))
			}))
			time.Sleep(310 * time.Millisecond)
		}
		row("%s | %s | %.1f | %.2f", c.name, strings.TrimSpace("opening "+strings.Join(c.flags, " ")), shown, slowest.Seconds())
		stop()
	}
}
