package ssh

import (
	"context"
	"errors"
	"io"
	"strings"

	"golang.org/x/term"

	"fixstep/internal/class/access"
	"fixstep/internal/words"
)

// placeholderName is what the invitation has where a student's name belongs.
const placeholderName = "NAME"

var errNoName = errors.New("no name was given; join again with yours in place of " + placeholderName)

func isPlaceholder(name string) bool { return strings.EqualFold(name, placeholderName) }

// studentName returns the SSH user name, or asks for a real one if the invitation was typed as it stands.
func (s *session) studentName(ctx context.Context) (string, error) {
	if name := s.client.User(); !isPlaceholder(name) {
		return name, nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, nameTime, errNoName)
	defer cancel()

	answer := make(chan string, 1)
	screen := access.NewStallWriter(s.channel, s.conn)
	go func() { answer <- askName(s.keyboard(), screen) }()
	select {
	case name := <-answer:
		if name == "" {
			return "", errNoName
		}
		return name, nil
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

// askName asks until it has a real name. It returns "" if the student gives up or has gone.
func askName(keyboard io.Reader, screen io.Writer) string {
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keyboard, screen}, "Your name, as the teacher will see it: ")
	for {
		line, err := editor.ReadLine()
		if err != nil {
			_, _ = io.WriteString(screen, "\r\n") // to end the prompt's line, if it is still there
			return ""
		}
		if name := words.OneLine(line); name != "" && !isPlaceholder(name) {
			return name
		}
		editor.SetPrompt("Type your own name, and then Enter: ")
	}
}
