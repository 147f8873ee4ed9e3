package classroom

import (
	"context"
	"errors"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

// The permissions that a login can carry.
const (
	teacherPermission = "teacher"
	resumePermission  = "resume" // its value is the resume code
)

var errRefused = errors.New("refused")

// authenticator decides who one connection is.
type authenticator struct {
	server     *Server
	conn       net.Conn
	wrongCodes int
}

func (s *Server) sshConfig(ctx context.Context, conn net.Conn) *ssh.ServerConfig {
	auth := &authenticator{server: s, conn: conn}
	config := &ssh.ServerConfig{
		ServerVersion: "SSH-2.0-fixstep",
		MaxAuthTries:  maxAuthTries,
		PasswordCallback: func(_ ssh.ConnMetadata, password []byte) (*ssh.Permissions, error) {
			return auth.checkCode(ctx, string(password))
		},
	}
	if len(s.options.TeacherKeys) > 0 {
		config.PublicKeyCallback = auth.checkKey
	}
	config.AddHostKey(s.hostKey)
	return config
}

// checkKey lets a teacher in.
func (a *authenticator) checkKey(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	for _, teacherKey := range a.server.options.TeacherKeys {
		if sameKey(teacherKey, key) {
			return permission(teacherPermission, "yes"), nil
		}
	}
	return nil, errRefused
}

// checkCode lets a student in, by the class code or a resume code. A personal code is a resume code.
func (a *authenticator) checkCode(ctx context.Context, code string) (*ssh.Permissions, error) {
	address, _, _ := net.SplitHostPort(a.conn.RemoteAddr().String()) // a connection's address has both parts
	delay := a.server.wrongCodes.addedDelay(address)

	if granted := a.permissionFor(code); granted != nil {
		sleep(ctx, delay)
		return granted, nil
	}

	a.server.wrongCodes.add(address)
	sleep(ctx, delay+wrongCodeDelay)
	a.wrongCodes++
	if a.wrongCodes > maxWrongCodes {
		_ = a.conn.Close() // it may have closed already
	}
	a.server.options.Log.Printf("wrong code from %s", address)
	return nil, errRefused
}

// permissionFor returns nil if the code is refused.
func (a *authenticator) permissionFor(code string) *ssh.Permissions {
	switch {
	case a.wrongCodes >= maxWrongCodes:
		return nil
	case a.server.class.hasSeat(code), a.server.class.isBarred(code): // a removed student is let in to be told so
		return permission(resumePermission, code)
	case !a.server.class.hasRoster && sameCode(code, a.server.code):
		return &ssh.Permissions{}
	}
	return nil
}

func permission(name, value string) *ssh.Permissions {
	return &ssh.Permissions{Extensions: map[string]string{name: value}}
}

// sleep returns early if ctx ends.
func sleep(ctx context.Context, duration time.Duration) {
	select {
	case <-time.After(duration):
	case <-ctx.Done():
	}
}
