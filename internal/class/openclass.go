package class

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"fixstep/internal/class/roster"
	"fixstep/internal/term/host"
)

// openClass sets up the class and the teacher's screen, as they were or anew.
// A server that shares the state folder with an earlier one leaves that one's class alone.
func (s *Server) openClass(folderIsOurs bool) error {
	codes, err := s.personalCodes(folderIsOurs)
	if err != nil {
		return err
	}
	saved := blankClass(s.options)
	s.news = "A new class, which a restart would lose: another server is using " + s.options.State +
		"; --state chooses another folder"
	if folderIsOurs {
		saved, s.news, err = chooseClass(s.options)
		if err != nil {
			return err
		}
	}
	if goesOn := !saved.SavedAt.IsZero(); goesOn {
		if err := recountVotes(saved, s.options, codes); err != nil {
			s.options.Log.Printf("%v; the tallies may lack the last votes", err)
		}
	}
	s.code = saved.Code
	s.codeIsSecret = saved.CodeIsSecret

	var invitation host.Invitation
	if !saved.HasRoster { // with one, the class code lets nobody in
		invitation.Code = s.code
	}
	for _, way := range s.ways {
		way.Invite(&invitation)
	}
	s.class = newClass(s.options, saved.ID, invitation)
	s.class.restore(saved)
	s.class.seatRoster(codes)

	s.teacher, err = newTeacherSession(s.options.Session, saved.Place, s.class, s.options.Log)
	if err != nil {
		return errors.Join(err, s.class.book.Close())
	}
	if s.news != firstClassNews { // that needs no saying, and would cover part of the invitation
		notes := append(s.options.Session.Library.Notes(), s.options.Session.Setup.Notes()...)
		s.teacher.announce(strings.Join(append([]string{s.news}, notes...), ". "))
	}
	if folderIsOurs {
		s.class.saver.path = filepath.Join(s.options.State, classFileName)
		s.class.saver.snapshot = s.snapshot
		_ = s.class.saver.saveNow() // before anyone sees the code; a failure is logged
	}
	return nil
}

// personalCodes returns each listed student's code, by name.
func (s *Server) personalCodes(folderIsOurs bool) (map[string]string, error) {
	if s.options.Roster == nil {
		return nil, nil
	}
	if folderIsOurs {
		if err := roster.Keep(s.options.State, s.options.Roster); err != nil {
			s.options.Log.Printf("%v; give it to `report` with --roster", err)
		}
	}
	return roster.Codes(s.options.State, s.options.Roster)
}

// startSaving saves the class as it changes. stop saves it for the last time.
func (s *Server) startSaving() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var saving sync.WaitGroup
	saving.Go(func() { s.class.saver.saveUntilDone(ctx) })
	return func() {
		cancel()
		saving.Wait()
		s.lastSaveError = s.class.saver.saveNow()
	}
}
