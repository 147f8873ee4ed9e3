package class

import (
	"path/filepath"

	"fixstep/internal/class/store"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

// Invitation returns what students need to join.
func (s *Server) Invitation() host.Invitation { return s.taught.invitation }

// News says whether this is a new class or the last one and why, and what else opening it has brought.
func (s *Server) News() []string { return s.news }

// CodeToPrint returns the class code, unless it is of no use or is a secret that must stay out of a journal.
func (s *Server) CodeToPrint() string {
	if s.class().CodeIsSecret {
		return ""
	}
	return s.taught.invitation.Code
}

// LastWords says, once Serve has returned, where the answers are and whether the class can go on.
func (s *Server) LastWords() []string {
	path := store.PathIn(s.options.State)
	folder := words.ShellQuote(filepath.Dir(path))
	said := []string{"the answers are in " + path + "; `fixstep report --state " + folder + "` adds them up"}
	if !s.class().Ended {
		said = append(said, "the class is kept: serve again within "+restartTimeInWords()+" to go on with it")
	}
	return said
}
