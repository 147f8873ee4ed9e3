// Package ssh is the main way into a class. Each student gets one session, and
// nothing else: no shell, no files and no forwarding.
package ssh

import (
	"context"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/class/access"
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// acceptRetryTime is the pause after a failure that passes, such as too many open files.
const acceptRetryTime = 100 * time.Millisecond

// Options says whom the server lets teach, and how it runs commands.
type Options struct {
	TeacherKeys []ssh.PublicKey
	Trace       TraceCommand
	Activity    ActivityCommand
}

// TraceCommand runs a student's `trace` command and returns its exit status. It calls rest as it works.
type TraceCommand func(
	ctx context.Context, library *content.Library, arguments []string, stdout, stderr io.Writer, rest func(),
) (status int)

// ActivityCommand runs a student's `lesson`, `mystery` or `blind`, whose name is the first word.
// It returns what their screen is to open, or nil if there is nothing more to do.
type ActivityCommand func(
	ctx context.Context, library *content.Library, commandLine []string, stdout, stderr io.Writer,
) (opening *host.Opening, status int)

// Server is an access.Way.
type Server struct {
	options  Options
	listener net.Listener
	hostKey  ssh.Signer
	traces   traceThrottle
}

// New prepares to serve on a listener, with the host key that is kept in a state folder.
func New(listener net.Listener, state string, options Options) (*Server, error) {
	hostKey, err := loadHostKey(state)
	if err != nil {
		return nil, err
	}
	return &Server{options: options, listener: listener, hostKey: hostKey}, nil
}

// Invite writes the command to type, and the fingerprint to compare.
func (s *Server) Invite(invitation *host.Invitation) {
	address := access.AddressOf(s.listener)
	invitation.Command = "ssh -p " + address.Port + " " + placeholderName + "@" + address.Host
	invitation.Fingerprint = ssh.FingerprintSHA256(s.hostKey.PublicKey())
	if address.IsLoopback {
		invitation.Advice = "Only this machine can join by SSH. Others need --listen 0.0.0.0:" + address.Port + "."
	}
}

// Serve takes connections until ctx ends. Then it gives every terminal back.
func (s *Server) Serve(ctx context.Context, class access.Class) {
	stopWatching := context.AfterFunc(ctx, func() {
		_ = s.listener.Close() // Accept then fails, which ends the loop
	})
	defer stopWatching()

	var connections sync.WaitGroup
	defer connections.Wait()
	for {
		accepted, err := s.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			class.Log().Printf("cannot accept a connection: %v", err)
			time.Sleep(acceptRetryTime)
			continue
		}
		conn := access.NewConn(accepted)
		class.Handshakes().Add(conn)
		connections.Go(func() { conn.Serve(ctx, class, newConnection(s, class, conn).serve) })
	}
}
