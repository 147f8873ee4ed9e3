// Package class is a class: its seats, the teacher's screen, following and votes.
// It knows no transport. Students come in by the packages ssh and web.
package class

import (
	"context"
	"errors"
	"log"
	"runtime"
	"sync"
	"sync/atomic"

	"fixstep/internal/class/access"
	"fixstep/internal/files/content"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

// Options sets a classroom up.
type Options struct {
	Session        host.Config // the teacher's; students start from the same set-up
	State          string      // the folder for the class and the votes
	Code           string      // if empty, that of the class that goes on, or else one is made up
	New            bool        // start a new class, though the last could go on
	Roster         []string    // if not nil, only these may join
	MaxConnections int
	Follow         bool
	Log            *log.Logger
	Content        *content.Folder // where Session.Library was read from, if it is to be read again
}

// Server is a classroom. It is the access.Class of its ways in.
type Server struct {
	options Options
	ways    []access.Way
	class   *class
	teacher *teacherSession

	code          string
	codeIsSecret  bool
	news          string
	ended         atomic.Bool // by the teacher
	unlockFolder  func()
	lastSaveError error

	handshakes access.Handshakes
	wrongCodes wrongCodes
	places     places
	turns      *term.Turns // of the students' drivers
}

// New prepares a classroom. It goes on with the class in the state folder, if it can.
func New(options Options, ways ...access.Way) (*Server, error) {
	unlock, folderIsOurs := lockFolder(options.State)
	s := &Server{
		options:      options,
		ways:         ways,
		unlockFolder: unlock,
		handshakes:   access.Handshakes{Limit: options.MaxConnections + access.SpareHandshakes},
		places:       places{limit: options.MaxConnections},
		turns:        term.NewTurns(runtime.GOMAXPROCS(0)),
	}
	if err := s.openClass(folderIsOurs); err != nil {
		unlock()
		return nil, err
	}
	return s, nil
}

// Invitation returns what students need to join.
func (s *Server) Invitation() host.Invitation { return s.class.Invitation() }

// ID tells this class from earlier and later ones.
func (s *Server) ID() string { return s.class.id }

// HasRoster reports whether only those listed may join.
func (s *Server) HasRoster() bool { return s.class.hasRoster }

// Log returns the server's log.
func (s *Server) Log() *log.Logger { return s.options.Log }

// Handshakes returns the connections that have not yet been let in.
func (s *Server) Handshakes() *access.Handshakes { return &s.handshakes }

// Library returns what someone may open.
func (s *Server) Library(login access.Login) *content.Library {
	if login.IsTeacher {
		return s.class.material.forTeacher()
	}
	return s.class.material.forStudents()
}

// remoteConsole is Console for a teacher who is in over SSH, and whose quitting ends nothing.
func (s *Server) remoteConsole(wake chan struct{}) (app term.App, release func()) {
	return console{teacher: s.teacher, class: s.class}, s.class.addConsole(wake)
}

// Serve lets students in until ctx ends. Then it sees them off, and saves the class.
func (s *Server) Serve(ctx context.Context) error {
	defer s.unlockFolder()
	stopSaving := s.startSaving()
	stopWatchingFolder := s.startWatching()

	var serving sync.WaitGroup
	for _, way := range s.ways {
		serving.Go(func() { way.Serve(ctx, s) })
	}
	serving.Wait()
	stopWatchingFolder()
	unsaved := s.class.book.Close() // first, so that the class is saved as votes.csv then is
	stopSaving()
	s.class.close()
	return errors.Join(unsaved, s.teacher.close())
}
