package ui

import (
	"errors"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
	"fixstep/ui/internal/control"
)

// answerPoll is how often a session looks for the driver's answer.
const answerPoll = 20 * time.Millisecond

// lineReader carries out the lines that are entered at the prompt. One that
// names a file goes to the driver, and the run goes on until the answer comes.
type lineReader struct {
	control *control.Controller
	files   host.Files // nil if no file can be named

	pending string // the line that the driver has
	answer  <-chan host.Answer
}

var errNeedsFile = errors.New("the line may name a file")

func (r *lineReader) submit(text string) {
	r.cancel()
	line, err := host.ParseLine(text, r.openers())
	if errors.Is(err, errNeedsFile) {
		r.pending = text
		r.answer = r.files.ReadLine(text)
		return
	}
	r.carryOut(host.Answer{Line: line, Err: err})
}

// openers find only what is already in the library.
func (r *lineReader) openers() host.Openers {
	if r.files == nil {
		return host.Openers{Scene: r.control.Library.Scene}
	}
	return host.Openers{
		Scene: func(name string) (*setup.Scene, error) {
			if scene, err := r.control.Library.Scene(name); err == nil {
				return scene, nil
			}
			return nil, errNeedsFile
		},
		Capture: func(string) (*setup.Capture, error) { return nil, errNeedsFile },
	}
}

func (r *lineReader) carryOut(answer host.Answer) {
	if answer.Err != nil {
		r.control.Notice.Warn(answer.Err.Error())
		return
	}
	r.control.DoLine(answer.Line)
}

func (r *lineReader) waiting() bool { return r.answer != nil }

// cancel gives up on the line that the driver has, if any.
func (r *lineReader) cancel() {
	r.pending = ""
	r.answer = nil
}

// takeAnswer carries out the driver's answer, and reports whether it had come.
func (r *lineReader) takeAnswer() bool {
	select {
	case answer := <-r.answer:
		r.cancel()
		r.carryOut(answer)
		return true
	default:
		return false
	}
}

// longestSleep returns how long the session may sleep, as far as the driver's answer goes.
func (r *lineReader) longestSleep() time.Duration {
	if r.waiting() {
		return answerPoll
	}
	return setup.Forever
}

// status says what is being waited for, if anything.
func (r *lineReader) status() string {
	if !r.waiting() {
		return ""
	}
	return "Reading " + words.Shorten(r.pending, 48) + "; esc gives up."
}
