package ui

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/recording"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

func TestMain(m *testing.M) {
	defer harness.Clean()
	m.Run()
}

// user is somebody at a session, in virtual time.
type user struct {
	*Session
	grid cells.Grid
	link host.Link
}

func sit(config host.Config, width, height int) *user {
	return sitAt(harness.Must(New(config)), width, height)
}

func sitAsTeacher(config host.Config, class host.Class, width, height int) *user {
	return sitAt(harness.Must(NewTeacher(config, class)).Session, width, height)
}

func sitAsStudent(config host.Config, leader host.Leader, width, height int) *user {
	return sitAt(harness.Must(NewStudent(config, leader)).Session, width, height)
}

func (u *user) teacher() *Teacher { return u.role.(*Teacher) }
func (u *user) student() *Student { return u.role.(*Student) }

func sitAt(session *Session, width, height int) *user {
	u := &user{Session: session}
	u.grid.Resize(width, height)
	u.look()
	return u
}

func open(description string) *user { return sit(harness.Config(description), 80, 24) }

// inScene opens a scene that is given as the text of its file.
func inScene(text string) *user {
	config := harness.Config("")
	config.Setup.Scene = harness.Scene(text)
	return sit(config, 80, 24)
}

// withPreset starts a preset, as the list of presets does.
func (u *user) withPreset(preset string) *user {
	u.control.ChoosePreset(harness.Must(harness.Library().Preset(preset)))
	return u
}

func (u *user) look() string {
	u.Draw(&u.grid, u.link)
	return u.grid.String()
}

func (u *user) wait(span time.Duration) *user {
	wait := u.Advance(0, nil)
	for span > 0 {
		elapsed := min(max(wait, time.Millisecond), span)
		wait = u.Advance(elapsed, nil)
		span -= elapsed
	}
	return u
}

// press takes keys with spaces between. A word that starts with a quote is typed out.
func (u *user) press(names string) *user {
	for name := range strings.FieldsSeq(names) {
		if text, typed := strings.CutPrefix(name, "'"); typed {
			u.typeText(text)
		} else {
			u.Handle(keys.Event{Key: keys.Key(name)})
		}
		u.Advance(0, nil)
	}
	return u
}

func (u *user) typeText(text string) {
	for _, r := range text {
		u.Handle(keys.Event{Key: keys.Key(r), Text: string(r)})
	}
}

// rush gives keys faster than the driver's turns.
func (u *user) rush(names string) *user {
	for name := range strings.FieldsSeq(names) {
		u.Handle(keys.Event{Key: keys.Key(name)})
	}
	return u
}

// mouse acts on a cell, counted from the top left of the first lane's picture.
func (u *user) mouse(action keys.MouseAction, x, y int) *user {
	picture := u.shown.boxes[0].Picture
	u.Handle(keys.Event{Mouse: action, X: picture.X + x, Y: picture.Y + y})
	return u
}

// enter gives a line at the prompt, and lets no time pass.
func (u *user) enter(line string) *user {
	u.typeText(":" + line)
	u.Handle(keys.Event{Key: keys.Enter})
	return u
}

// sees wants each text on screen, or off it if the text starts with "!".
func (u *user) sees(t *testing.T, texts ...string) *user {
	t.Helper()
	screen := u.look()
	for _, text := range texts {
		wanted, absent := strings.CutPrefix(text, "!")
		if strings.Contains(screen, wanted) == absent {
			t.Fatalf("want %q:\n%s", text, screen)
		}
	}
	return u
}

// words returns the screen's text with one space between words, however it was wrapped.
func (u *user) words() string { return strings.Join(strings.Fields(u.look()), " ") }

func (u *user) reads(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(u.words(), text) {
			t.Fatalf("want %q:\n%s", text, u.look())
		}
	}
}

// atMost allows so many steps.
func atMost(steps int) func() bool {
	return func() bool {
		steps--
		return steps > 0
	}
}

type memoryFile struct {
	strings.Builder
	err error
}

func (*memoryFile) Close() error { return nil }

func (f *memoryFile) Write(p []byte) (int, error) {
	if f.err != nil {
		return 0, f.err
	}
	return f.Builder.Write(p)
}

func (f *memoryFile) replay() setup.Setup {
	return harness.Must(recording.Read("test.rec", strings.NewReader(f.String()))).Setup
}

// fakeFiles is a machine whose files answer only when the test says so.
type fakeFiles struct {
	asked      []string
	answer     chan host.Answer
	recordings []*memoryFile
	saving     chan host.SavedScreen
	isSlow     bool   // so the test answers saving
	saved      string // the last screen
	err        error  // of making any file
}

func (f *fakeFiles) ReadLine(text string) <-chan host.Answer {
	f.asked = append(f.asked, text)
	f.answer = make(chan host.Answer, 1)
	return f.answer
}

func (f *fakeFiles) SaveScreen(screen *cells.Grid, extension string) <-chan host.SavedScreen {
	f.saved = screen.String()
	f.saving = make(chan host.SavedScreen, 1)
	if !f.isSlow {
		f.saving <- host.SavedScreen{Name: "screen" + extension, Err: f.err}
	}
	return f.saving
}

func (f *fakeFiles) Record(plan *setup.Setup) (host.Recording, error) {
	if f.err != nil {
		return nil, f.err
	}
	file := &memoryFile{}
	f.recordings = append(f.recordings, file)
	return recording.NewWriter("test.rec", file, plan), nil
}

// oneChain opens any name as a capture of one program.
func oneChain(name string) (*setup.Capture, error) {
	chain := setup.NewChain("game.exe", []time.Duration{20 * time.Millisecond})
	return &setup.Capture{Name: name, Chains: []setup.Chain{chain}}, nil
}
