// Package program runs a student's program as a child process, and carries its requests and their replies.
//
// Whatever the program does, it cannot hang fixstep or reach the terminal. It is not a sandbox: the program can
// do to files and the network all that its user can.
package program

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"fixstep/internal/sim/protocol"
)

const (
	// mostUnreadReplies may wait behind a full pipe. A program that uses a kit leaves none.
	mostUnreadReplies = 1024
	// patience bounds the waits that normally end at once: for a killed process, and for its last output.
	patience = time.Second
)

// Process is a running program. Its methods may be called from any goroutine.
type Process struct {
	child    *child
	requests chan protocol.Request
	replies  chan string
	output   output

	stopped context.Context // done once the program is to end; the cause is its fault
	stop    context.CancelCauseFunc
	done    chan struct{}
}

// Start runs a command. The caller must Close it.
func Start(command []string) (*Process, error) {
	child, err := startChild(command)
	if err != nil {
		return nil, err
	}
	p := &Process{
		child:    child,
		requests: make(chan protocol.Request),
		replies:  make(chan string, mostUnreadReplies),
		done:     make(chan struct{}),
	}
	p.stopped, p.stop = context.WithCancelCause(context.Background())
	go p.writeReplies()
	go p.supervise()
	return p, nil
}

// Requests is closed when the program has ended, has broken the protocol, or has been closed.
func (p *Process) Requests() <-chan protocol.Request { return p.requests }

// Fault says why Requests is closed. It is nil while the program runs.
func (p *Process) Fault() *protocol.Fault {
	fault, _ := context.Cause(p.stopped).(*protocol.Fault) //nolint:errorlint // no cause is wrapped
	return fault
}

// Reply answers a request. It never waits for the program to read.
func (p *Process) Reply(line string) {
	select {
	case p.replies <- line:
	default:
		p.stop(&protocol.Fault{Name: protocol.BadRequest, Evidence: "the program does not read its replies"})
	}
}

// Output returns the last lines of the program's own prints and of its stderr, as they arrived. They are safe to show.
func (p *Process) Output() []string { return p.output.merged() }

// Streams returns the same lines apart, so that their order does not depend on which pipe was read first.
func (p *Process) Streams() (stdout, stderr []string) { return p.output.apart() }

// Close ends the program and the processes that it started. It may be called again.
func (p *Process) Close() {
	p.stop(&protocol.Fault{Name: protocol.Ended, Evidence: "the program was stopped"})
	<-p.done
}

// supervise reads the program's output until the program ends or must be ended, and then tidies up.
func (p *Process) supervise() {
	var readers sync.WaitGroup
	readers.Go(p.readStdout)
	readers.Go(p.readStderr)
	drained := make(chan struct{})
	go func() {
		readers.Wait()
		close(drained)
	}()

	select {
	case <-p.child.ended:
	case <-p.stopped.Done():
		p.child.group.end()
	}
	// A process that has left the group may hold the pipes open for ever.
	waitBriefly(drained)
	if waitBriefly(p.child.ended) {
		p.stop(&protocol.Fault{Name: protocol.Ended, Evidence: describeEnd(p.child.command.ProcessState)})
	}
	p.child.closePipes()
	<-drained
	close(p.requests)
	close(p.done)
}

func waitBriefly(event <-chan struct{}) (happened bool) {
	select {
	case <-event:
		return true
	case <-time.After(patience):
		return false
	}
}

func describeEnd(state *os.ProcessState) string {
	if state.Exited() {
		return fmt.Sprintf("the program ended with exit status %d", state.ExitCode())
	}
	return fmt.Sprintf("the program was ended by a %v", state) // such as "signal: segmentation fault"
}

func (p *Process) readStdout() {
	own := newThrottle(p.output.writer(stdout), p.child.ended)
	lines := splitter{own: own, onRequest: p.deliver}
	_, _ = io.Copy(&lines, p.child.stdout) // an error means that the pipe was closed
	lines.finish()
}

func (p *Process) readStderr() {
	_, _ = io.Copy(newThrottle(p.output.writer(stderr), p.child.ended), p.child.stderr)
}

func (p *Process) deliver(request protocol.Request, fault error) {
	if fault != nil {
		p.stop(fault)
	}
	if p.stopped.Err() != nil {
		return
	}
	select {
	case p.requests <- request:
	case <-p.stopped.Done():
	}
}

func (p *Process) writeReplies() {
	for {
		select {
		case line := <-p.replies:
			_, _ = io.WriteString(p.child.stdin, line+"\n") // supervise reports a program that has gone
		case <-p.stopped.Done():
			return
		}
	}
}
