package class

import (
	"context"
	"fmt"
	"strings"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/class/marks"
	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	"fixstep/internal/files/content"
)

// keepHouse does what no student or teacher asks for: it lets seats expire, and looks for edited files.
func (s *Server) keepHouse(ctx context.Context) {
	everySecond := time.Tick(time.Second)
	for {
		select {
		case <-ctx.Done():
			return
		case <-everySecond:
			s.desk.change((*room.Room).Tidy)
			access.Survive(s.Log(), "reading the teacher's files", s.readEditedFiles)
		}
	}
}

func (s *Server) readEditedFiles() {
	if folder := s.options.Content; folder != nil && folder.Changed() {
		s.readFolder(folder)
	}
	if s.HasRoster() {
		s.checkRoster()
	}
}

func (s *Server) readFolder(folder *content.Folder) {
	library, mistakes := folder.Read()
	var news []string
	for _, mistake := range mistakes {
		news = append(news, fmt.Sprintf("Not read, so the class keeps what it had: %v", mistake))
	}
	newKeys := s.offer(library)
	news = append(news, s.countRemarked(newKeys, s.saver.flush())...)
	if len(news) == 0 {
		news = append(news, "Your content folder has changed, and is read again")
	}
	s.teacher.UseLibrary(library)
	s.tellTeacher(news)
}

func (s *Server) tellTeacher(news []string) {
	for _, line := range news {
		s.Log().Print(line)
	}
	s.teacher.Announce(strings.Join(news, ". "))
}

// offer changes what is on offer, and returns the keys that this corrects.
func (s *Server) offer(library *content.Library) []record.NewKey {
	return ask(s.desk, func(r *room.Room) []record.NewKey { return r.Offer(library) })
}

// countRemarked says how many answers each corrected key marks differently. It reads them from the saved record.
func (s *Server) countRemarked(newKeys []record.NewKey, saveError error) (news []string) {
	if saveError != nil && len(newKeys) > 0 {
		return []string{"A key has changed, and its answers are marked anew"}
	}
	for _, newKey := range newKeys {
		rows, err := s.saver.store.OfQuestion(newKey.Question)
		if err != nil {
			return append(news, err.Error())
		}
		news = append(news, marks.New(rows, marks.Scope{}).Remarked(newKey)...)
	}
	return news
}
