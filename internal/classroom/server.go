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
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/content"
	"fixstep/internal/host"
	"fixstep/internal/term"
)

// acceptRetryTime is the pause after a failure that passes, such as too many open files.
const acceptRetryTime = 100 * time.Millisecond

// Options sets a classroom up.
type Options struct {
	Session        host.Config // the teacher's; students start from the same set-up
	State          string      // the folder for the host key, the class and the votes
	Code           string      // if empty, that of the class that goes on, or else one is made up
	New            bool        // start a new class, though the last could go on
	Roster         []string    // if not nil, only these may join
	TeacherKeys    []ssh.PublicKey
	MaxConnections int
	Follow         bool
	Log            *log.Logger
	Content        *content.Folder // where Session.Library was read from, if it is to be read again
	Trace          TraceCommand
	Activity       ActivityCommand
}

// TraceCommand runs a student's `trace` command and returns its exit status. It calls rest as it works.
type TraceCommand func(
	ctx context.Context, library *content.Library, arguments []string, stdout, stderr io.Writer, rest func(),
) (status int)

// ActivityCommand runs a student's `lesson`, `mystery` or `blind`, whose name is the first word.
// It returns what their screen is to open, or nil if there is nothing more to do.
type ActivityCommand func(
	ctx context.Context, library *content.Library, commandLine []string, stdout, stderr io.Writer,
) (opening *host.Opening, status int)

// Server is a classroom.
type Server struct {
	options  Options
	listener net.Listener
	hostKey  ssh.Signer
	class    *class
	teacher  *teacherSession

	code          string
	codeIsSecret  bool
	news          string
	ended         atomic.Bool // by the teacher
	unlockFolder  func()
	lastSaveError error

	handshakes handshakes
	wrongCodes wrongCodes
	places     places
	traces     traceThrottle
}

// New prepares a classroom on a listener. It goes on with the class in the state folder, if it can.
func New(listener net.Listener, options Options) (*Server, error) {
	hostKey, err := loadHostKey(options.State)
	if err != nil {
		return nil, err
	}
	unlock, folderIsOurs := lockFolder(options.State)
	s := &Server{
		options:      options,
		listener:     listener,
		hostKey:      hostKey,
		unlockFolder: unlock,
		handshakes:   handshakes{limit: options.MaxConnections + spareHandshakes},
		places:       places{limit: options.MaxConnections},
	}
	if err := s.openClass(folderIsOurs); err != nil {
		unlock()
		return nil, err
	}
	return s, nil
}

// Invitation returns what students need to join.
func (s *Server) Invitation() host.Invitation { return s.class.Invitation() }

// remoteConsole is Console for a teacher who is in over SSH, and whose quitting ends nothing.
func (s *Server) remoteConsole(wake chan struct{}) (app term.App, release func()) {
	return console{teacher: s.teacher, class: s.class}, s.class.addConsole(wake)
}

// Serve takes connections until ctx ends. Then it gives every student's terminal back.
func (s *Server) Serve(ctx context.Context) error {
	stopWatching := context.AfterFunc(ctx, func() {
		_ = s.listener.Close() // Accept then fails, which ends the loop
	})
	defer stopWatching()

	defer s.unlockFolder()
	stopSaving := s.startSaving()
	stopWatchingFolder := s.startWatching()

	var connections sync.WaitGroup
	for {
		conn, err := s.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if err != nil {
			s.options.Log.Printf("cannot accept a connection: %v", err)
			time.Sleep(acceptRetryTime)
			continue
		}
		s.handshakes.add(conn)
		connections.Go(func() { s.serveConnection(ctx, conn) })
	}
	connections.Wait()
	stopWatchingFolder()
	unsaved := s.class.book.Close() // first, so that the class is saved as votes.csv then is
	stopSaving()
	s.class.close()
	return errors.Join(unsaved, s.teacher.close())
}

// recoverPanic keeps one connection's panic from ending the class. Defer it.
func (s *Server) recoverPanic(afterPanic func()) {
	if cause := recover(); cause != nil {
		s.options.Log.Printf("a connection failed: %q\n%s", fmt.Sprint(cause), debug.Stack())
		afterPanic()
	}
}
