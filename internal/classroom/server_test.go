package classroom

import (
	"context"
	"io"
	"log"
	"net"
	"os"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/host"
	"fixstep/internal/keys"
)

func TestMain(m *testing.M) {
	defer harness.Clean()
	m.Run()
}

const code = "test-code"

// room is a classroom on loopback.
type room struct {
	*Server
	t       *testing.T
	address string
	stop    func()
	log     *lockedText
}

type lockedText struct {
	sync.Mutex
	text strings.Builder
}

func (l *lockedText) Write(p []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.text.Write(p)
}

func (l *lockedText) String() string {
	l.Lock()
	defer l.Unlock()
	return l.text.String()
}

func openRoom(t *testing.T, run string, adjust func(*Options)) *room {
	t.Helper()
	r := &room{t: t, log: &lockedText{}}
	options := Options{Session: harness.Config(run), State: t.TempDir(), Code: code, MaxConnections: 400, Log: log.New(r.log, "", 0)}
	options.Trace = func(context.Context, []string, io.Writer, io.Writer, func()) int { panic("a fault in a run") }
	if adjust != nil {
		adjust(&options)
	}
	listener := harness.Must(net.Listen("tcp", "127.0.0.1:0"))
	r.Server, r.address = harness.Must(New(listener, options)), listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- r.Serve(ctx) }()
	r.stop = sync.OnceFunc(func() {
		if cancel(); <-served != nil {
			t.Error("the server failed")
		}
	})
	t.Cleanup(r.stop)
	return r
}

// join connects with the real OpenSSH client.
func (r *room) join(name, password string) *harness.Program {
	return r.joinAt(r.address, name, password, 80, 24)
}

func (r *room) joinAt(address, name, password string, width, height int) *harness.Program {
	program := harness.Start(harness.SSH(r.t.TempDir(), address, name, password), width, height, true)
	r.t.Cleanup(program.Stop)
	return program
}

// dial connects with a Go client, for what OpenSSH would not do or is too heavy for.
func (r *room) dial(name, password string) (*ssh.Client, error) {
	return ssh.Dial("tcp", r.address, &ssh.ClientConfig{
		User: name, Auth: []ssh.AuthMethod{ssh.Password(password)}, HostKeyCallback: ssh.FixedHostKey(r.hostKey.PublicKey()),
	})
}

func (r *room) shell(name string, width, height int) (client *ssh.Client, output io.Reader, input io.Writer) {
	client = harness.Must(r.dial(name, code))
	session := harness.Must(client.NewSession())
	output, input = harness.Must(session.StdoutPipe()), harness.Must(session.StdinPipe())
	harness.Must(0, session.RequestPty("xterm", height, width, nil))
	harness.Must(0, session.Shell())
	return client, output, input
}

// teacher presses keys at the console, and returns its screen.
func (r *room) teacher(names string) string {
	app := console{teacher: r.Server.teacher, class: r.class}
	for name := range strings.FieldsSeq(names) {
		app.Handle(keys.Event{Key: keys.Key(name)})
	}
	var grid cells.Grid
	grid.Resize(80, 24)
	app.Draw(&grid, host.Link{})
	return grid.String()
}

func (r *room) teacherSees(text string) {
	r.t.Helper()
	if !harness.Eventually(func() bool { return strings.Contains(r.teacher(""), text) }) {
		r.t.Fatalf("the teacher never saw %q:\n%s", text, r.teacher(""))
	}
}

func sees(t *testing.T, program *harness.Program, texts ...string) {
	t.Helper()
	if err := program.Await(texts...); err != nil {
		t.Fatal(err)
	}
}

// The key in testdata/v1 stands for those that users have stored. Never change it.
func TestTheHostKeyIsPrivateAndSurvives(t *testing.T) {
	state := t.TempDir()
	first, second := harness.Must(loadHostKey(state)), harness.Must(loadHostKey(state))
	if mode := harness.Must(os.Stat(state + "/host_key")).Mode(); !sameKey(first.PublicKey(), second.PublicKey()) || mode != 0o600 {
		t.Errorf("the key changed, or its mode is %v", mode)
	}
	harness.Must(0, os.WriteFile(state+"/host_key", harness.Must(os.ReadFile("testdata/v1/host_key")), 0o600))
	if got := ssh.FingerprintSHA256(harness.Must(loadHostKey(state)).PublicKey()); got != "SHA256:QSyV6EysvV2t+FALVzZlFkGPcoO5l3k23pdgOGRPurc" {
		t.Errorf("the stored key opened as %s", got)
	}
}
