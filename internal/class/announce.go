package class

import (
	"fmt"
	"os"
	"path/filepath"

	"fixstep/internal/class/marks"
)

// News says whether this is a new class or the last one, and why.
func (s *Server) News() string { return s.news }

// CodeToPrint returns the class code, unless it is of no use or is a secret that must stay out of a journal.
func (s *Server) CodeToPrint() string {
	if s.codeIsSecret || s.class.hasRoster {
		return ""
	}
	return s.code
}

// LastWords says, once Serve has returned, where the answers are and whether the class can go on.
func (s *Server) LastWords() []string {
	path, _ := filepath.Abs(filepath.Join(s.options.State, marks.FileName)) // fails only with no working folder
	answers := "the answers are in " + path + "; `fixstep report --state " + filepath.Dir(path) + "` adds them up"
	if _, err := os.Stat(path); err != nil {
		answers = "no answers have been saved; they would be in " + path
	}
	switch {
	case s.lastSaveError != nil:
		return []string{answers, fmt.Sprintf("the class could not be saved: %v; "+
			"the next start finds it as it was last saved", s.lastSaveError)}
	case s.canGoOn():
		return []string{answers, "the class is kept: serve again within " + restartTimeInWords() + " to go on with it"}
	}
	return []string{answers}
}
