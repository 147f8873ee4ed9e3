package classroom

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	wrongCodeDelay = time.Second
	delayPerWrong  = 100 * time.Millisecond
	longestDelay   = 2 * time.Second
	forgetWrong    = time.Minute
	mostWrong      = 3 // on one connection
)

// gate slows guessing. Recent wrong codes from an address delay every answer
// to it, right ones too, or a guesser would simply not wait for the bad news.
// The delay has a ceiling and nobody is locked out, since a class shares an address.
type gate struct {
	mutex sync.Mutex
	wrong map[string]int
}

func (g *gate) delay(address string, right bool) time.Duration {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	delay := min(time.Duration(g.wrong[address])*delayPerWrong, longestDelay)
	if right {
		return delay
	}
	if g.wrong == nil {
		g.wrong = map[string]int{}
	}
	g.wrong[address]++
	time.AfterFunc(forgetWrong, func() {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		if g.wrong[address]--; g.wrong[address] == 0 {
			delete(g.wrong, address)
		}
	})
	return delay + wrongCodeDelay
}

// The permissions that a login can carry.
const (
	teacherPermission = "teacher"
	resumePermission  = "resume"
)

var errRefused = errors.New("refused")

func (s *Server) sshConfig(ctx context.Context, conn net.Conn) *ssh.ServerConfig {
	address, _, _ := net.SplitHostPort(conn.RemoteAddr().String())
	wrong := 0
	config := &ssh.ServerConfig{
		ServerVersion: "SSH-2.0-fixstep",
		MaxAuthTries:  30, // an agent may offer many keys before the password is asked for
		PasswordCallback: func(_ ssh.ConnMetadata, password []byte) (*ssh.Permissions, error) {
			code := string(password)
			resumes := s.class.knows(code)
			right := wrong < mostWrong && (resumes || sameCode(code, s.options.Code))
			select {
			case <-time.After(s.gate.delay(address, right)):
			case <-ctx.Done():
			}
			if !right {
				if wrong++; wrong > mostWrong {
					_ = conn.Close()
				}
				s.options.Log.Printf("wrong code from %s", address)
				return nil, errRefused
			}
			if !resumes {
				code = ""
			}
			return &ssh.Permissions{Extensions: map[string]string{resumePermission: code}}, nil
		},
	}
	if teachers := s.options.TeacherKeys; len(teachers) > 0 {
		config.PublicKeyCallback = func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			if !slices.ContainsFunc(teachers, func(teacher ssh.PublicKey) bool { return sameKey(teacher, key) }) {
				return nil, errRefused
			}
			return &ssh.Permissions{Extensions: map[string]string{teacherPermission: "yes"}}, nil
		}
	}
	config.AddHostKey(s.hostKey)
	return config
}
