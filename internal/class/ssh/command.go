package ssh

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/shlex"

	"fixstep/internal/class/access"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

var (
	servedCommands  = []string{"trace", "lesson", "mystery", "blind"}
	programCommands = []string{"play", "judge", "exercise"}
)

// runListed is runCommand, with the command on the teacher's list meanwhile.
func (s *session) runListed(ctx context.Context, line string) (opening *host.Opening, status int) {
	command := access.Command{Conn: s.conn, Login: s.login(), User: s.client.User(), Line: line}
	finish, err := s.class.ListCommand(command)
	if err != nil {
		s.tell(err.Error())
		return nil, statusFailed
	}
	status = statusFailed // stands if the command panics
	defer func() { finish(status) }()
	return s.runCommand(ctx, line)
}

// runCommand returns what the visualizer is to open, or nil if the command has done all its work.
func (s *session) runCommand(ctx context.Context, command string) (opening *host.Opening, status int) {
	arguments, err := splitCommand(command)
	if err != nil {
		s.tell(err.Error())
		return nil, statusBadUsage
	}
	if arguments[0] == "trace" {
		return nil, s.runTrace(ctx, arguments[1:])
	}
	stdout := s.textWriter(s.channel)
	stderr := s.textWriter(s.channel.Stderr())
	return s.server.options.Activity(ctx, s.class.Library(s.login()), arguments, stdout, stderr)
}

// splitCommand returns the words of a command, without a leading "fixstep". It refuses one that is not served.
func splitCommand(command string) ([]string, error) {
	if len(command) > maxCommandBytes {
		return nil, fmt.Errorf("the command is longer than the limit of %d bytes", maxCommandBytes)
	}
	arguments, err := shlex.Split(command)
	if len(arguments) > 0 && arguments[0] == "fixstep" {
		arguments = arguments[1:]
	}
	if len(arguments) > 0 && slices.Contains(programCommands, arguments[0]) {
		return nil, fmt.Errorf("%s cannot be served, since a server never runs a student's program; "+
			"install fixstep on your own computer for that", arguments[0])
	}
	if err != nil || len(arguments) == 0 || !slices.Contains(servedCommands, arguments[0]) {
		return nil, fmt.Errorf("found the command %s; allowed: trace FLAGS, lesson NAME, mystery, blind, "+
			"or none for the visualizer", words.Quote(command))
	}
	return arguments, nil
}
