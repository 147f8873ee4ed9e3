package ui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

var monkeys = flag.Uint64("monkeys", 120, "how many seeds the monkey tries")

// monkey mixes keys, the mouse, resizes and every setting's values, wherever they lead.
type monkey struct {
	*user
	random *rand.Rand
	files  *fakeFiles
	pupil  *fakeLeader // set if it is a student in a class
	moves  []string
	met    map[string]bool
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// everyCommand has each value of each setting's ladder, and each action.
func everyCommand() []string {
	commands := []string{
		"label=a lane", "frame-times=3ms,40ms", "frame-times=none", "swap-chain=game", "swap-chain=other",
		"jump", "stall", "stall=24h", "reset", "thrust", "left", "right", "stick=1 1",
		"hold=2 3 3", "release", "throw=9 9", "drop=3 2",
	}
	for i, scene := range harness.Library().Scenes {
		commands = append(commands, fmt.Sprintf("frame-times=file%d.csv", i))
		commands = append(commands, "scene="+scene.Name)
	}
	for _, setting := range setup.Table {
		for _, value := range slices.Concat(setting.Ladder, []string{"auto"}) {
			commands = append(commands, string(setting.Name)+"="+value)
		}
	}
	return commands
}

func newMonkey(seed uint64, met map[string]bool) *monkey {
	m := &monkey{random: rand.New(rand.NewPCG(seed, 0)), files: &fakeFiles{}, met: met}
	library := harness.Library()
	config := harness.Config("particles=50 preset:" + pick(m.random, library.Presets).Name)
	config.GameSeed = seed
	config.Panel = pick(m.random, content.Panels)
	config.Files = m.files
	lesson := pick(m.random, library.Lessons)
	config.Opening = pick(m.random, []host.Opening{
		{}, {}, {}, {Menu: true}, {Mystery: true}, {Blind: true},
		{Lesson: lesson, Page: m.random.IntN(len(lesson.Pages))},
	})
	if seed%8 == 2 {
		config = exerciseConfig(&fakeExercise{loop: pick(m.random, []harness.Loop{{}, {StepAFrame: true}})})
		config.Files = m.files
	}
	switch seed % 4 {
	case 0:
		m.user = sitAsTeacher(config, &fakeClass{following: true}, 80, 24)
	case 1:
		m.pupil = &fakeLeader{}
		config.Files = nil
		config.HistoryBytes = 256 << 10
		m.user = sitAsStudent(config, m.pupil, 80, 24)
	default:
		m.user = sit(config, 80, 24)
	}
	switch seed % 16 { // chance alone seldom takes a teacher into a quick poll, or a removal
	case 0:
		m.teacher().startPoll(host.MostPollChoices)
	case 4:
		m.press("y")
	case 8:
		m.press("u enter")
	}
	if seed%4 == 2 { // it records from the start, so that there is much to replay
		m.control.StartRecording(m.files)
	}
	return m
}

func (m *monkey) note(format string, values ...any) {
	m.moves = append(m.moves, fmt.Sprintf(format, values...))
}

// move does one thing. commands is a shuffled deck, so that each comes up in its turn.
func (m *monkey) move(commands *[]string) {
	roll := m.random.IntN(20)
	switch {
	case roll < 10:
		live := m.keymap.Live(m.contexts())
		if isNew := !m.met["key "+string(live[0].Context)]; isNew { // most other keys would leave the place
			live = live[:1]
		}
		binding := pick(m.random, live)
		key := pick(m.random, binding.Keys)
		m.met["key "+string(binding.Context)] = true
		m.note("%s", key)
		m.Handle(keys.Event{Key: key, Text: string(key)})
	case roll < 15:
		m.giveCommand(commands)
	case roll < 17:
		action := keys.MouseAction(1 + m.random.IntN(4))
		event := keys.Event{Mouse: action, X: m.random.IntN(90), Y: m.random.IntN(30)}
		m.note("%+v", event)
		m.Handle(event)
	case roll < 19:
		m.grid.Resize(pick(m.random, []int{1, 60, 61, 80, 80, 133}), pick(m.random, []int{1, 16, 17, 24, 24, 45}))
		m.link.PictureOnly = false
		m.link.Mode = cells.Mode(m.random.IntN(int(cells.ASCIIMono) + 1))
		m.note("%dx%d in %v", m.grid.Width, m.grid.Height, m.link.Mode)
	case m.pupil != nil:
		m.link.PictureOnly = m.grid.Width >= narrowest && m.grid.Height >= lowest && m.random.IntN(2) == 0
		m.student().Text()
		m.pupil.following = !m.pupil.following
		m.note("following: %v", m.pupil.following)
	case m.errands.readsLine() && len(m.files.answer) == 0:
		openers := host.Openers{Scene: m.control.Library().Scene, Capture: oneChain}
		line, err := host.ParseLine(m.errands.pending, openers)
		m.note("the file has come")
		m.files.answer <- host.Answer{Line: line, Err: err}
	}
}

// giveCommand skips the typing, so that an open menu stays open as it would for a scheduled command.
func (m *monkey) giveCommand(commands *[]string) {
	if len(*commands) == 0 {
		deck := everyCommand()
		m.random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		*commands = deck
	}
	command := (*commands)[0]
	*commands = (*commands)[1:]
	m.met["command "+command] = true
	m.note(":%s", command)
	m.errands.submit(command)
}

var brokenText = regexp.MustCompile(`NaN|%!\w?\(`)

// check draws the screen, and returns what is wrong with it.
func (m *monkey) check() string {
	clear(m.grid.Cells)
	screen := m.look()
	m.met["panel "+string(m.control.OpenPanel(m.run.view(), m.run.panelScreen(m.grid.Height)))] = true
	m.met[fmt.Sprintf("activity %T", m.guide.Current())] = true
	if m.menu != nil {
		m.met["menu "+string(m.menu.Opener)] = true
	}
	switch {
	case brokenText.MatchString(screen):
		return "broken text"
	case slices.Contains(m.grid.Cells, cells.Cell{}):
		return "a cell that was not drawn"
	case m.grid.Mode >= cells.ASCII && strings.ContainsFunc(screen, func(r rune) bool { return r > '~' }):
		return "a letter beyond ASCII"
	}
	return ""
}

func (m *monkey) inspect(t *testing.T) {
	t.Helper()
	if problem := m.check(); problem != "" {
		t.Fatalf("%s after %q:\n%s", problem, m.moves, m.look())
	}
}

// explainPanic is to be deferred.
func (m *monkey) explainPanic(t *testing.T) {
	t.Helper()
	if problem := recover(); problem != nil {
		t.Logf("after %q", m.moves)
		panic(problem)
	}
}

// fiddle takes a setting up its ladder and down again. It looks both before
// and after the next frame, since until then the new value meets the old one's results.
func (m *monkey) fiddle(t *testing.T, setting *setup.Setting) {
	t.Helper()
	defer m.explainPanic(t)
	down := slices.Clone(setting.Ladder)
	slices.Reverse(down)
	for _, value := range slices.Compact(slices.Concat(setting.Ladder, down)) {
		m.Advance(50*time.Millisecond, atMost(10))
		m.inspect(t)
		m.note(":%s=%s", setting.Name, value)
		m.errands.submit(string(setting.Name) + "=" + value)
		m.inspect(t)
	}
}

func (m *monkey) play(t *testing.T, commands *[]string) {
	t.Helper()
	defer m.explainPanic(t)
	for range 50 {
		m.move(commands)
		// As in a driver, a picture may come before time has passed, or several moves before a picture.
		for range m.random.IntN(3) {
			m.inspect(t)
			m.Advance(time.Duration(m.random.IntN(120))*time.Millisecond, atMost(1+m.random.IntN(30)))
		}
	}
	harness.OK(t, m.Close())
}

func TestNothingThatAMonkeyDoesBreaksTheScreenOrARecording(t *testing.T) {
	met := map[string]bool{}
	var commands []string
	for seed := range *monkeys {
		m := newMonkey(seed, met)
		m.play(t, &commands)
		for _, file := range m.files.recordings {
			run := harness.Must(lab.Start(file.replay(), lab.Options{}))
			_ = run.Finish(atMost(20_000)) // it may explode, as the original did
			if run.Divergence() != "" {
				t.Fatalf("seed %d: %s, after %q", seed, run.Divergence(), m.moves)
			}
		}
	}
	for _, place := range everyPlace() {
		if !met[place] {
			t.Errorf("no monkey met the %s", place)
		}
	}
}

// Chance alone seldom changes a given setting while a given panel has something to show.
func TestAMonkeyCanChangeEverySettingUnderEveryPanel(t *testing.T) {
	for _, panel := range content.Panels {
		for _, setting := range setup.Table {
			config := harness.Config("physics=40 smoothing=interpolate")
			config.Panel = panel
			m := &monkey{user: sit(config, 80, 24), met: map[string]bool{}}
			m.note("panel %s", panel)
			m.fiddle(t, setting)
		}
	}
}

func everyPlace() []string {
	places := []string{"activity *activity.Page", "activity *activity.Mystery", "activity *activity.BlindTest"}
	for _, command := range everyCommand() {
		places = append(places, "command "+command)
	}
	for _, panel := range content.Panels {
		places = append(places, "panel "+string(panel))
	}
	for opener := range menus {
		places = append(places, "menu "+string(opener))
	}
	for _, binding := range harness.Keys() {
		places = append(places, "key "+string(binding.Context))
	}
	return places
}
