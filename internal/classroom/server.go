// Package classroom serves the visualizer over SSH. Each student gets a session
// of their own, and nothing else: no shell, no files and no forwarding.
package classroom

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/host"
	"fixstep/internal/term"
	"fixstep/ui"
)

// The limits that are not settings. docs/classroom.md explains them.
const (
	greetingTime  = 10 * time.Second // to send anything at all
	handshakeTime = 60 * time.Second // to accept the host key, type the code and ask for a session
	stallTime     = 30 * time.Second // for a write that the client does not read
	resumeTime    = 10 * time.Minute
	farewellTime  = 2 * time.Second

	widest, highest = 320, 100
	inputRate       = 8 << 10 // bytes a second
	inputBurst      = 32 << 10
	longestCommand  = 4 << 10

	coreShare      = 0.2
	studentHistory = 256 << 10
)

// StudentLimits bounds the work of each student's run.
var StudentLimits = host.Limits{BodySteps: 100_000, Frames: 12_000, Particles: 50_000}

// Options sets a classroom up.
type Options struct {
	Session        host.Config // the teacher's; students start from the same set-up
	State          string      // the folder for the host key and the votes
	Code           string
	TeacherKeys    []ssh.PublicKey
	MaxConnections int
	Follow         bool
	Log            *log.Logger
	// Trace runs a student's `trace` command and returns its exit status. It calls rest as it works.
	Trace func(ctx context.Context, arguments []string, stdout, stderr io.Writer, rest func()) int
}

// Server is a classroom.
type Server struct {
	options  Options
	listener net.Listener
	hostKey  ssh.Signer
	class    *class
	stage    *stage
	gate     gate
	tracing  tracing

	mutex    sync.Mutex
	arriving []net.Conn // still in their handshake, oldest first
	admitted int
}

// New prepares a classroom on a listener.
func New(listener net.Listener, options Options) (*Server, error) {
	hostKey, err := loadHostKey(options.State)
	if err != nil {
		return nil, err
	}
	s := &Server{options: options, listener: listener, hostKey: hostKey}
	s.class = newClass(options, invitation(listener.Addr(), options.Code, hostKey.PublicKey()))
	config := options.Session
	config.Class = s.class
	session, err := ui.New(config)
	if err != nil {
		return nil, err
	}
	s.stage = newStage(session, s.class)
	return s, nil
}

// Invitation returns what students need to join.
func (s *Server) Invitation() host.Invitation { return s.class.Invitation() }

// Console returns the teacher's visualizer. wake is signalled when the class changes, until release is called.
func (s *Server) Console(wake chan struct{}) (app term.App, release func()) {
	return console{s.stage}, s.class.watch(wake)
}

// Serve takes connections until ctx ends. Then it gives every student's terminal back.
func (s *Server) Serve(ctx context.Context) error {
	var connections sync.WaitGroup
	defer context.AfterFunc(ctx, func() { _ = s.listener.Close() })() // Accept then fails, which ends the loop
	for {
		conn, err := s.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if err != nil { // such as too many open files, which passes
			s.options.Log.Printf("cannot accept a connection: %v", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		s.arrive(conn)
		connections.Go(func() { s.serveConnection(ctx, conn) })
	}
	connections.Wait()
	s.class.close()
	return s.stage.close()
}

// arrive makes room by dropping the oldest unfinished handshake, so that idle
// connections can never keep a student out.
func (s *Server) arrive(conn net.Conn) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.arriving) >= s.options.MaxConnections+64 {
		_ = s.arriving[0].Close()
		s.arriving = s.arriving[1:]
	}
	s.arriving = append(s.arriving, conn)
}

func (s *Server) arrived(conn net.Conn) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.arriving = slices.DeleteFunc(s.arriving, func(c net.Conn) bool { return c == conn })
}

// admit takes one of the limited places, and returns how to give it up.
func (s *Server) admit() (release func(), err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.admitted >= s.options.MaxConnections {
		return nil, fmt.Errorf("the class is full: the limit is %d connections (--max-connections)", s.options.MaxConnections)
	}
	s.admitted++
	return func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.admitted--
	}, nil
}

// survive keeps one connection's panic from ending the class. Defer it.
func (s *Server) survive(then func()) {
	if cause := recover(); cause != nil {
		s.options.Log.Printf("a connection failed: %q\n%s", fmt.Sprint(cause), debug.Stack())
		then()
	}
}
