package ui

import (
	"errors"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
	"fixstep/ui/internal/control"
)

// answerPoll is how often a session looks for the driver's answer.
const answerPoll = 20 * time.Millisecond

// errands is what the driver has been asked to do with files: to read a line of the prompt that
// names one, or to save the screen. A file can take any time, so the run goes on until the answer comes.
type errands struct {
	control *control.Controller
	files   host.Files // nil if no file can be named

	pending string // the line that the driver has
	answer  <-chan host.Answer
	saves   []<-chan host.SavedScreen // oldest first
}

var errNeedsFile = errors.New("the line may name a file")

// submit carries out a line of the prompt, or passes it to the driver.
func (e *errands) submit(text string) {
	e.cancelLine()
	line, err := host.ParseLine(text, e.openers())
	if errors.Is(err, errNeedsFile) {
		e.pending = text
		e.answer = e.files.ReadLine(text)
		return
	}
	e.carryOut(host.Answer{Line: line, Err: err})
}

// openers find only what is already in the library.
func (e *errands) openers() host.Openers {
	if e.files == nil {
		return host.Openers{Scene: e.control.Library().Scene}
	}
	return host.Openers{
		Scene: func(name string) (*setup.Scene, error) {
			if scene, err := e.control.Library().Scene(name); err == nil {
				return scene, nil
			}
			return nil, errNeedsFile
		},
		Capture: func(string) (*setup.Capture, error) { return nil, errNeedsFile },
	}
}

func (e *errands) carryOut(answer host.Answer) {
	if answer.Err != nil {
		e.control.Warn(answer.Err.Error())
		return
	}
	e.control.DoLine(answer.Line)
}

func (e *errands) readsLine() bool { return e.answer != nil }

// cancelLine gives up on the line that the driver has, if any.
func (e *errands) cancelLine() {
	e.pending = ""
	e.answer = nil
}

// takeAnswers acts on what the driver has answered, and reports whether there was anything.
func (e *errands) takeAnswers() bool {
	var oldestSave <-chan host.SavedScreen
	if len(e.saves) > 0 {
		oldestSave = e.saves[0]
	}
	select {
	case answer := <-e.answer:
		e.cancelLine()
		e.carryOut(answer)
	case saved := <-oldestSave:
		e.saves = e.saves[1:]
		e.announce(saved)
	default:
		return false
	}
	return true
}

func (e *errands) save(screen *cells.Grid, extension string) {
	e.saves = append(e.saves, e.files.SaveScreen(screen, extension))
}

func (e *errands) announce(saved host.SavedScreen) {
	if saved.Err != nil {
		e.control.Warn(saved.Err.Error())
		return
	}
	e.control.Say("Saved as " + saved.Name)
}

// finishSaving waits for the screens that the driver is still saving.
func (e *errands) finishSaving() (err error) {
	for _, save := range e.saves {
		saved := <-save
		err = errors.Join(err, saved.Err)
	}
	e.saves = nil
	return err
}

// longestSleep returns how long the session may sleep, as far as the driver's answer goes.
func (e *errands) longestSleep() time.Duration {
	if e.readsLine() || len(e.saves) > 0 {
		return answerPoll
	}
	return setup.Forever
}

// status says what is being waited for, if anything.
func (e *errands) status() string {
	if !e.readsLine() {
		return ""
	}
	return "Reading " + words.Shorten(e.pending, 48) + "; esc gives up."
}
