package class

import (
	"context"
	"fmt"
	"sync"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/files/content"
)

// folderCheckTime is how often the teacher's folder is checked for edits.
const folderCheckTime = time.Second

// startWatching offers each edit to the teacher's folder, if there is one, until stop is called.
func (s *Server) startWatching() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var watching sync.WaitGroup
	if s.options.Content != nil {
		watching.Go(func() { s.watchFolder(ctx, s.options.Content) })
	}
	return func() {
		cancel()
		watching.Wait()
	}
}

func (s *Server) watchFolder(ctx context.Context, folder *content.Folder) {
	failures := &panics{screen: "reading the content folder", log: s.options.Log}
	for ctx.Err() == nil {
		if folder.Changed() {
			failures.survives(func() { s.readFolder(folder) })
		}
		access.Sleep(ctx, folderCheckTime)
	}
}

func (s *Server) readFolder(folder *content.Folder) {
	library, mistakes := folder.Read()
	s.class.material.replace(library)

	var news []string
	for _, mistake := range mistakes {
		news = append(news, fmt.Sprintf("Not read, so the class keeps what it had: %v", mistake))
	}
	news = append(news, library.Notes()...)
	if len(news) == 0 {
		news = append(news, "Your content folder has changed, and is read again")
	}
	for _, line := range news {
		s.options.Log.Print(line)
	}
	s.teacher.useLibrary(library, news[0])
	s.class.wakeTeacher()
}
