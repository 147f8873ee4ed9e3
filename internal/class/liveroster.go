package class

import (
	"fmt"
	"os"
	"reflect"
	"time"

	"fixstep/internal/class/room"
	"fixstep/internal/class/roster"
	"fixstep/internal/words"
)

// watchedRoster is the roster's file, and what was last seen of it.
type watchedRoster struct {
	lastGood     *roster.Roster
	size         int64
	modified     time.Time
	othersWrites int64 // to the record
}

func (w *watchedRoster) hasChanged() bool {
	var size int64
	var modified time.Time
	if info, err := os.Stat(w.lastGood.Path); err == nil { // reading it will say why not
		size, modified = info.Size(), info.ModTime()
	}
	hasChanged := size != w.size || !modified.Equal(w.modified)
	w.size, w.modified = size, modified
	return hasChanged
}

// checkRoster takes up an edit of the roster, and any code that `fixstep roster` has replaced.
func (s *Server) checkRoster() {
	watched := &s.rosterFile
	if watched.hasChanged() {
		if err := s.readRoster(); err != nil {
			s.tellTeacher([]string{fmt.Sprintf("Not read, so the class keeps its roster: %v", err)})
		}
	}
	writes, err := s.saver.store.OthersWrites()
	if err != nil || writes == watched.othersWrites { // the saver tells of a record that fails
		return
	}
	if _, _, err := s.useRoster(watched.lastGood); err == nil {
		watched.othersWrites = writes
	}
}

func (s *Server) readRoster() error {
	list, err := roster.Read(s.rosterFile.lastGood.Path)
	if err != nil || reflect.DeepEqual(list, s.rosterFile.lastGood) {
		return err
	}
	added, dropped, err := s.useRoster(list)
	if err != nil {
		return err
	}
	s.rosterFile.lastGood = list
	news := fmt.Sprintf("The roster is read again: %s, %d new and %d gone",
		words.Count(len(list.Entries), "student"), added, dropped)
	if added > 0 {
		news += "; `fixstep roster` prints the new codes"
	}
	s.tellTeacher([]string{news})
	return nil
}

func (s *Server) useRoster(list *roster.Roster) (added, dropped int, err error) {
	listed, err := s.saver.store.Enrol(list)
	if err == nil {
		s.desk.change(func(r *room.Room) { added, dropped = r.UseRoster(listed) })
	}
	return added, dropped, err
}
