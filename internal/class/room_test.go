package class

import (
	"context"
	"io"
	"log"
	"net"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	byssh "fixstep/internal/class/ssh"
	"fixstep/internal/class/web"
	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

func TestMain(m *testing.M) {
	defer harness.Clean()
	harness.Keys() // runs a program, which cannot be waited for in virtual time
	m.Run()
}

const classCode = "test-code"

// classroom is a running classroom.
type classroom struct {
	*Server
	t           *testing.T
	log         *testLog
	stop        func()         // as when the teacher quits
	interrupt   func()         // as on SIGTERM
	stopAndFail func() error   // for a server that is meant to end with an error
	address     string         // of a room on loopback
	network     *memoryNetwork // of a room in virtual time
	web         *memoryNetwork // for its browsers
}

// roomOptions sets up a class and its ways in.
type roomOptions struct {
	Options
	ssh        byssh.Options
	hasWeb     bool
	rosterText string
}

// option changes a room before it opens.
type option func(*roomOptions)

func running(description string) option {
	return func(o *roomOptions) { o.Session = harness.Config(description) }
}

func withPlaces(count int) option {
	return func(o *roomOptions) { o.MaxConnections = count }
}

// withTrace stands in for the trace command.
func withTrace(trace func(ctx context.Context, stdout io.Writer, rest func())) option {
	return func(o *roomOptions) {
		o.ssh.Trace = func(ctx context.Context, _ *content.Library, _ []string, stdout, _ io.Writer, rest func()) int {
			trace(ctx, stdout, rest)
			return 0
		}
	}
}

func following(o *roomOptions) { o.Follow = true }

// paused keeps a long stretch of virtual time cheap.
func paused(o *roomOptions) { o.Session.Paused = true }

// openRealRoom opens a classroom on loopback, in real time, for OpenSSH to join.
func openRealRoom(t *testing.T, changes ...option) *classroom {
	harness.NeedSSH(t)
	listener := harness.Must(net.Listen("tcp", "127.0.0.1:0"))
	r := serveRoom(t, listener, changes)
	r.address = listener.Addr().String()
	return r
}

// inVirtualRoom runs a test on a classroom in memory and in virtual time.
func inVirtualRoom(t *testing.T, test func(*testing.T, *classroom), changes ...option) {
	synctest.Test(t, func(t *testing.T) {
		network := newMemoryNetwork()
		r := serveRoom(t, network, changes)
		r.network = network
		test(t, r)
	})
}

func serveRoom(t *testing.T, listener net.Listener, changes []option) *classroom {
	r := &classroom{t: t, log: &testLog{}, web: newMemoryNetwork()}
	options := roomOptions{ssh: byssh.Options{Trace: echoArguments}}
	options.Options = Options{
		Session:        harness.Config(""),
		State:          t.TempDir(),
		Code:           classCode,
		MaxConnections: 400,
		Log:            log.New(r.log, "", 0),
	}
	for _, change := range changes {
		change(&options)
	}
	if options.rosterText != "" {
		options.Roster = rosterIn(t, t.TempDir(), options.rosterText)
		issueCodes(t, options.State, options.Roster)
	}
	ways := []access.Way{harness.Must(byssh.New(listener, options.State, options.ssh))}
	if options.hasWeb {
		ways = append(ways, harness.Must(web.New(r.web, web.Options{})))
	}
	r.Server = harness.Must(New(options.Options, ways...))

	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- r.Serve(ctx) }()
	r.stop = func() {
		r.EndClass()
		r.interrupt()
	}
	stopped := sync.OnceValue(func() error {
		cancel()
		return <-served
	})
	r.interrupt = func() {
		if err := stopped(); err != nil {
			t.Errorf("the server failed: %v", err)
		}
	}
	r.stopAndFail = func() error {
		r.interrupt = func() {}
		return stopped()
	}
	t.Cleanup(r.stop)
	return r
}

// echoArguments is a trace that only says what it was given.
func echoArguments(_ context.Context, _ *content.Library, arguments []string, stdout, _ io.Writer, _ func()) int {
	_, _ = io.WriteString(stdout, "traced "+strings.Join(arguments, "|")+"\n")
	return 0
}

// press presses keys at the teacher's console.
func (r *classroom) press(names string) {
	app, release := r.console(nil)
	defer release()
	for name := range strings.FieldsSeq(names) {
		app.Handle(keys.Event{Key: keys.Key(name)})
	}
	r.teacherScreen() // the last key has had all its effects once this is drawn
}

func (r *classroom) teacherScreen() string {
	app, release := r.console(nil)
	defer release()
	var grid cells.Grid
	grid.Resize(80, 24)
	app.Draw(&grid, host.Link{})
	return grid.String()
}

func (r *classroom) teacherSees(text string) {
	r.t.Helper()
	if !harness.Eventually(func() bool { return strings.Contains(r.teacherScreen(), text) }) {
		r.t.Fatalf("the teacher never saw %q:\n%s", text, r.teacherScreen())
	}
}

// terminal is a student's, whichever client it belongs to.
type terminal interface {
	Await(texts ...string) error
	Screen() string
}

func sees(t *testing.T, student terminal, texts ...string) {
	t.Helper()
	if err := student.Await(texts...); err != nil {
		t.Fatal(err)
	}
}

func resumeCodeOf(t *testing.T, student terminal) string {
	t.Helper()
	badge := regexp.MustCompile(`resume code (\w{4}-\w{4}-\w{4}) `)
	if !harness.Eventually(func() bool { return badge.MatchString(student.Screen()) }) {
		t.Fatalf("no resume code of twelve letters:\n%s", student.Screen())
	}
	return badge.FindStringSubmatch(student.Screen())[1]
}

func wantText(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q is missing from:\n%s", want, text)
	}
}

// testLog keeps the server's log.
type testLog struct {
	mutex   sync.Mutex
	text    strings.Builder
	trigger string
	hook    func()
}

// on calls hook, in the server's own goroutine, when a text is next logged.
func (l *testLog) on(trigger string, hook func()) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.trigger = trigger
	l.hook = hook
}

func (l *testLog) Write(line []byte) (int, error) {
	var hook func()
	l.mutex.Lock()
	l.text.Write(line)
	if strings.Contains(string(line), l.trigger) {
		hook = l.hook
		l.hook = nil
	}
	l.mutex.Unlock()

	if hook != nil {
		hook()
	}
	return len(line), nil
}

func (l *testLog) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.String()
}

// remove has the teacher remove a student, or a command, by the name on the list.
func (r *classroom) remove(name string) {
	r.t.Helper()
	r.taught.SetRemoved(r.listed(name), true)
}

func (r *classroom) listed(name string) host.Student {
	r.t.Helper()
	list := r.taught.Students()
	index := slices.IndexFunc(list, func(student host.Student) bool { return student.Name == name })
	if index < 0 {
		r.t.Fatalf("%s is not on the list %v", name, list)
	}
	return list[index]
}

func (r *classroom) hasSeat(code string) bool {
	login, isRight := r.loginFor(code)
	return isRight && login.ResumeCode != ""
}

// adasRun returns the run that is kept for her while she is away, or nil.
func (r *classroom) adasRun() *studentRun {
	id := record.StudentID(r.listed("ada").ID)
	return ask(r.desk, func(*room.Room) *studentRun { return r.desk.runs[id] })
}

// runOfNewStudent returns a student's run that no terminal drives.
func (r *classroom) runOfNewStudent() *studentRun {
	seat := harness.Must(r.desk.join("ada", &occupant{end: func(error) {}}))
	frames := r.teacher.NewViewer(nil)
	r.t.Cleanup(frames.Stop)
	leader := &leader{desk: r.desk, member: seat.Member, occupant: seat.occupant, frames: frames}
	return harness.Must(newStudentRun(r.options.Session, leader, nil))
}
