package exercise_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math"
	"os/exec"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/protocol"
	"fixstep/loop"
	"fixstep/world"
)

// patience only keeps a kit that hangs from holding up the other tests.
const patience = 60 * time.Second

// transcript is all that a program did.
type transcript struct {
	requests []protocol.Request
	prints   string
	stderr   string
	status   int
}

// replier is fixstep's side. To close the program's stdin, it returns "".
type replier func(protocol.Request) string

// converse runs a program to its end, and answers each request.
func converse(t *testing.T, command []string, reply replier) (all transcript) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	program := exec.CommandContext(ctx, command[0], command[1:]...)
	program.Env = append(program.Environ(), "PYTHONUNBUFFERED=") // which would hide a missing flush
	var stderr, prints strings.Builder
	program.Stderr = &stderr
	stdin := harness.Must(program.StdinPipe())
	stdout := bufio.NewReader(harness.Must(program.StdoutPipe()))
	harness.OK(t, program.Start())
	for {
		line, err := stdout.ReadString('\n')
		printed, text, asks := strings.Cut(line, protocol.Marker)
		prints.WriteString(printed)
		if err != nil {
			break
		}
		if asks {
			all.requests = append(all.requests, answer(t, stdin, text, reply))
		}
	}
	_ = program.Wait() // the status is read below
	if ctx.Err() != nil {
		t.Fatalf("the program hung after %d requests", len(all.requests))
	}
	all.prints = prints.String()
	all.stderr = stderr.String()
	all.status = program.ProcessState.ExitCode()
	return all
}

func answer(t *testing.T, stdin io.WriteCloser, text string, reply replier) protocol.Request {
	t.Helper()
	request, err := protocol.Parse(text)
	if err != nil {
		t.Errorf("bad request %q: %v", text, err)
		_ = stdin.Close()
		return request
	}
	if line := reply(request); line == "" {
		_ = stdin.Close()
	} else {
		_, _ = fmt.Fprintln(stdin, line) // a program that has ended shows in its status
	}
	return request
}

// inTurn gives fixed replies, and then closes stdin.
func inTurn(replies ...string) replier {
	return func(protocol.Request) (reply string) {
		if len(replies) > 0 {
			reply = replies[0]
			replies = replies[1:]
		}
		return reply
	}
}

// mockGame is a body that moves evenly, on a display of 25 Hz.
type mockGame struct {
	frames    int // how many to give
	frame     int
	simulated float64
}

func (g *mockGame) reply(request protocol.Request) string {
	switch request.Kind {
	case protocol.Hello:
		return protocol.HelloReply(55 * loop.Hz)
	case protocol.Now:
		return protocol.NowReply(time.Duration(g.frame) * 40 * time.Millisecond)
	case protocol.Frame:
		g.frame++
		return protocol.FrameReply(g.frame <= g.frames, g.frame%4 == 0)
	case protocol.Draw:
		return protocol.DrawReply
	}
	g.simulated += request.DT
	pose := world.Pose{Position: world.Vec{X: g.simulated}, Angle: math.Remainder(9*g.simulated, 2*math.Pi)}
	return protocol.BodyReply(world.State{Pose: pose, Velocity: world.Vec{X: 1}, Spin: 9}, false)
}

func (all transcript) count(kind protocol.Kind) (count int) {
	for _, request := range all.requests {
		if request.Kind == kind {
			count++
		}
	}
	return count
}
