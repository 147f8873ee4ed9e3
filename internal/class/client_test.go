package class

import (
	"errors"
	"io"
	"net"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/harness"
)

// The addresses that clients in a virtual room come from.
const (
	schoolAddress = "192.0.2.1"
	otherAddress  = "192.0.2.2"
)

// client is a Go SSH client in a virtual room.
type client struct {
	*ssh.Client
	gone chan struct{}
}

// connect opens a connection that has said nothing yet.
func (r *classroom) connect(from string) net.Conn {
	conn := r.network.connect(from)
	r.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func (r *classroom) logInOver(conn net.Conn, name string, methods ...ssh.AuthMethod) (*client, error) {
	config := &ssh.ClientConfig{User: name, Auth: methods, HostKeyCallback: r.checkHostKey}
	login, channels, requests, err := ssh.NewClientConn(conn, "classroom", config)
	if err != nil {
		return nil, err
	}
	c := &client{Client: ssh.NewClient(login, channels, requests), gone: make(chan struct{})}
	go func() {
		_ = c.Wait() // it always ends with an error
		close(c.gone)
	}()
	return c, nil
}

func (r *classroom) tryLogIn(name string, methods ...ssh.AuthMethod) (*client, error) {
	return r.logInOver(r.connect(schoolAddress), name, methods...)
}

func (r *classroom) logIn(name, password string) *client {
	return harness.Must(r.tryLogIn(name, ssh.Password(password)))
}

// wait lets virtual time pass, and everything that is due by then happen.
func wait(duration time.Duration) {
	time.Sleep(duration)
	synctest.Wait()
}

func (c *client) connected() bool {
	synctest.Wait()
	select {
	case <-c.gone:
		return false
	default:
		return true
	}
}

// hangUp drops the connection without a word.
func (c *client) hangUp() {
	_ = c.Close()
	wait(time.Second)
}

// run runs a command, and returns all that it printed and its exit status.
func (c *client) run(command string) (output string, status int) {
	printed, err := harness.Must(c.NewSession()).CombinedOutput(command)
	return string(printed), exitStatus(err)
}

// exitStatus is -1 for a session that ended without one.
func exitStatus(err error) int {
	var exit *ssh.ExitError
	switch {
	case err == nil:
		return 0
	case errors.As(err, &exit):
		return exit.ExitStatus()
	}
	return -1
}

// startShell asks for the visualizer, in a window of a size.
func startShell(session *ssh.Session, width, height int) (output io.Reader, input io.Writer) {
	return startInWindow(session, width, height, (*ssh.Session).Shell)
}

func startInWindow(session *ssh.Session, width, height int, start func(*ssh.Session) error) (io.Reader, io.Writer) {
	output := harness.Must(session.StdoutPipe())
	input := harness.Must(session.StdinPipe())
	harness.Must(0, session.RequestPty("xterm", height, width, nil))
	harness.Must(0, start(session))
	return output, input
}

// viewer is a client that shows the visualizer on an emulator.
type viewer struct {
	*client
	*harness.Terminal
	session  *ssh.Session
	messages *testLog // its stderr
}

// join logs a student in, and shows the visualizer at 80x24.
func (r *classroom) join(name, password string) *viewer { return r.logIn(name, password).view(80, 24) }

func (c *client) view(width, height int) *viewer {
	return c.viewJob(width, height, (*ssh.Session).Shell)
}

// viewCommand is ssh -t with a command.
func (c *client) viewCommand(command string) *viewer {
	return c.viewJob(80, 24, func(session *ssh.Session) error { return session.Start(command) })
}

func (c *client) viewJob(width, height int, start func(*ssh.Session) error) *viewer {
	v := &viewer{client: c, session: harness.Must(c.NewSession()), messages: &testLog{}}
	v.session.Stderr = v.messages
	output, input := startInWindow(v.session, width, height, start)
	keyboard := harness.Locked(input) // the test and the emulator both write to it

	// The emulator is larger than any window that is served, to show whatever goes past the limits.
	v.Terminal = harness.Attach(output, keyboard, min(width, 400), min(height, 120), true)
	synctest.Wait()
	return v
}

// finish waits a while for the session to end. It returns what the server said, and the exit status.
func (v *viewer) finish() (said string, status int) {
	giveUp := time.AfterFunc(5*time.Second, func() { _ = v.Close() })
	defer giveUp.Stop()
	status = exitStatus(v.session.Wait())
	synctest.Wait()
	return v.messages.String(), status
}

// enter types a line at the prompt.
func (v *viewer) enter(line string) {
	v.Type(":" + line + "\r")
	wait(100 * time.Millisecond)
}

// checkHostKey compares fingerprints, as a student should.
func (r *classroom) checkHostKey(_ string, _ net.Addr, key ssh.PublicKey) error {
	if ssh.FingerprintSHA256(key) != r.Invitation().Fingerprint {
		return errors.New("the host key is not the one in the invitation")
	}
	return nil
}

// The exit statuses of a session.
const (
	statusOK       = 0
	statusFailed   = 1
	statusBadUsage = 2
)
