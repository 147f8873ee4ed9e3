// Package class is the server of a class. It ties together the room, which decides; the store, which saves;
// and the teacher's screen, which the package follow publishes. Students come in by the packages ssh and web.
package class

import (
	"context"
	"errors"
	"log"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/class/follow"
	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	"fixstep/internal/class/roster"
	"fixstep/internal/class/store"
	"fixstep/internal/files/content"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

// Options sets a classroom up.
type Options struct {
	Session        host.Config    // the teacher's; students start from the same set-up
	State          string         // the course's folder
	Code           string         // if empty, that of the class that goes on, or else one is made up
	New            bool           // start a new class, though the last could go on
	Roster         *roster.Roster // if not nil, only these may join
	MaxConnections int
	Follow         bool
	Log            *log.Logger
	Content        *content.Folder // where Session.Library was read from, if it is to be read again
}

// Server is a classroom. It is the access.Class of its ways in.
type Server struct {
	options      Options
	ways         []access.Way
	unlockFolder func()
	news         []string

	desk    *desk
	saver   *saver
	taught  taught
	teacher *follow.Teacher

	rosterFile watchedRoster

	handshakes access.Handshakes
	wrongCodes wrongCodes
	turns      *term.Turns // of the students' drivers
}

// New prepares a classroom. It goes on with the class in the state folder, if it can.
func New(options Options, ways ...access.Way) (*Server, error) {
	// A server that was told to stop a moment ago is still seeing its students off.
	unlock, err := store.Lock(options.State, access.FarewellTime+time.Second)
	if err != nil {
		return nil, err
	}
	course, notes, err := store.Open(options.State)
	if err != nil {
		unlock()
		return nil, err
	}
	s := &Server{
		options:      options,
		ways:         ways,
		unlockFolder: unlock,
		news:         notes,
		handshakes:   access.Handshakes{Limit: options.MaxConnections + access.SpareHandshakes},
		turns:        term.NewTurns(runtime.GOMAXPROCS(0)),
	}
	if err := s.openClass(course); err != nil {
		defer unlock()
		return nil, errors.Join(err, course.Close())
	}
	return s, nil
}

func (s *Server) openClass(course *store.Store) error {
	opened, news, err := openRoom(course, s.options)
	if err != nil {
		return err
	}
	class := opened.Class()
	s.rosterFile = watchedRoster{lastGood: s.options.Roster}
	s.desk = newDesk(opened)
	s.saver = newSaver(s.desk, course, s.Log())
	newKeys := s.offer(s.options.Session.Library)
	saveError := s.saver.save() // a failure is logged, and the class goes on
	if saveError == nil {
		_ = course.SetEndedUnsaved(false) // at worst, the next start is a new class
	}
	s.news = slices.Concat([]string{news}, s.news, s.countRemarked(newKeys, saveError))

	s.taught = taught{desk: s.desk}
	if !class.HasRoster { // with one, the class code lets nobody in
		s.taught.invitation.Code = class.Code
	}
	for _, way := range s.ways {
		way.Invite(&s.taught.invitation)
	}
	notice := ""
	if !slices.Equal(s.news, []string{firstClassNews}) { // that needs no saying, and would cover part of the invitation
		notice = strings.Join(slices.Concat(s.news, s.options.Session.Setup.Notes()), ". ")
	}
	s.teacher, err = follow.NewTeacher(s.options.Session, s.taught, class.Place, notice, s.Log())
	return err
}

// Serve lets students in until ctx ends. Then it sees them off, and saves the class.
func (s *Server) Serve(ctx context.Context) error {
	defer s.unlockFolder()
	// These go on until the last student has been seen off.
	inner, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	var unrecorded error
	running.Go(func() { unrecorded = s.teacher.Run(inner, s.desk.classChanged) })
	running.Go(func() { s.saver.saveUntilDone(inner) })
	running.Go(func() { s.keepHouse(inner) })

	var serving sync.WaitGroup
	for _, way := range s.ways {
		serving.Go(func() { way.Serve(ctx, s) })
	}
	serving.Wait()
	stop()
	running.Wait()
	unsaved := s.saver.finish()
	return errors.Join(unrecorded, unsaved, s.saver.store.Close())
}

func (s *Server) class() record.Class { return ask(s.desk, (*room.Room).Class) }

// ID tells this class from earlier and later ones.
func (s *Server) ID() string { return s.class().Name }

// HasRoster reports whether only those listed may join.
func (s *Server) HasRoster() bool { return s.options.Roster != nil }

// Log returns the server's log.
func (s *Server) Log() *log.Logger { return s.options.Log }

// Handshakes returns the connections that have not yet been let in.
func (s *Server) Handshakes() *access.Handshakes { return &s.handshakes }

// TakePlace counts a student, whichever way they came in, until release is called.
func (s *Server) TakePlace(login access.Login) (release func(), err error) {
	return s.desk.givePlaceBack, s.desk.takePlace(login, s.options.MaxConnections)
}

// Library returns what someone may open.
func (s *Server) Library(login access.Login) *content.Library {
	return ask(s.desk, func(r *room.Room) *content.Library { return r.Library(login.IsTeacher) })
}

// EndClass makes the coming stop final: the next start is then a new class.
func (s *Server) EndClass() { s.desk.change((*room.Room).End) }

// WhyStopped is what students are told when the server stops.
func (s *Server) WhyStopped() error {
	if s.class().Ended {
		return access.ErrClassOver
	}
	return access.ErrServerStopped
}
