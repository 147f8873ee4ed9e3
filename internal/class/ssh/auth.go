package ssh

import (
	"context"
	"errors"

	"fixstep/internal/class/access"

	"golang.org/x/crypto/ssh"
)

// The permissions that a login can carry.
const (
	teacherPermission = "teacher"
	resumePermission  = "resume" // its value is the resume code
)

var errRefused = errors.New("refused")

func (c *connection) config(ctx context.Context) *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		ServerVersion: "SSH-2.0-fixstep",
		MaxAuthTries:  maxAuthTries,
		PasswordCallback: func(_ ssh.ConnMetadata, password []byte) (*ssh.Permissions, error) {
			return c.checkCode(ctx, string(password))
		},
	}
	if len(c.server.options.TeacherKeys) > 0 {
		config.PublicKeyCallback = c.checkKey
	}
	config.AddHostKey(c.server.hostKey)
	return config
}

// checkKey lets a teacher in.
func (c *connection) checkKey(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	for _, teacherKey := range c.server.options.TeacherKeys {
		if sameKey(teacherKey, key) {
			return permission(teacherPermission, "yes"), nil
		}
	}
	return nil, errRefused
}

// checkCode lets a student in.
func (c *connection) checkCode(ctx context.Context, code string) (*ssh.Permissions, error) {
	if c.wrongCodes == maxWrongCodes { // OpenSSH gives up by itself before this, and says why
		c.conn.Drop()
		return nil, errRefused
	}
	login, isRight := c.class.CheckCode(ctx, c.conn, code)
	if !isRight {
		c.wrongCodes++
		return nil, errRefused
	}
	return permission(resumePermission, login.ResumeCode), nil
}

func permission(name, value string) *ssh.Permissions {
	return &ssh.Permissions{Extensions: map[string]string{name: value}}
}

// login says who the client has shown itself to be.
func (c *connection) login() access.Login {
	granted := c.client.Permissions.Extensions
	return access.Login{IsTeacher: granted[teacherPermission] != "", ResumeCode: granted[resumePermission]}
}
