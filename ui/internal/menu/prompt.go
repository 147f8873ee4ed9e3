package menu

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/internal/words"
	"fixstep/ui/internal/view"
)

const (
	longestLine  = 1000 // bytes
	mostRecalled = 50
)

// PromptRows is the prompt's height: a hint, and the line being typed.
const PromptRows = 2

// Prompt is a line being typed, and the lines typed before it.
type Prompt struct {
	Scenes []*setup.Scene // whose names it completes

	open     bool
	text     string
	earlier  []string
	recalled int  // how many lines back
	lostText bool // more was typed than the line holds
}

// IsOpen reports whether the prompt has the keyboard.
func (p *Prompt) IsOpen() bool { return p.open }

// Open starts a line with some text.
func (p *Prompt) Open(text string) {
	p.open = true
	p.text = text
	p.recalled = 0
	p.lostText = false
}

// Close gives the line up.
func (p *Prompt) Close() { p.open = false }

// Insert adds typed or pasted text.
func (p *Prompt) Insert(text string) {
	if len(p.text) > longestLine {
		p.lostText = true
		return
	}
	p.text += words.Plain(text)
}

// Edit does what a key of the prompt does, and returns the line if that entered one.
func (p *Prompt) Edit(action keys.Action, direction int) (entered string, err error) {
	switch action {
	case keys.Choose:
		return p.enter()
	case keys.Complete:
		p.complete()
	case keys.Recall:
		p.recall(direction)
	case keys.Erase:
		p.text = withoutLastLetter(p.text)
	case keys.EraseAll:
		p.Open("")
	default:
		p.Close()
	}
	return "", nil
}

func withoutLastLetter(text string) string {
	_, size := utf8.DecodeLastRuneInString(text)
	return text[:len(text)-size]
}

func (p *Prompt) enter() (string, error) {
	p.Close()
	if p.lostText || len(p.text) > longestLine {
		return "", fmt.Errorf("the line is too long, and nothing was done; allowed: up to %d bytes", longestLine)
	}
	line := strings.TrimSpace(p.text)
	if line != "" {
		p.earlier = append(p.earlier, line)
		p.earlier = p.earlier[max(len(p.earlier)-mostRecalled, 0):]
	}
	return line, nil
}

func (p *Prompt) recall(linesBack int) {
	p.recalled = min(max(p.recalled+linesBack, 0), len(p.earlier))
	p.text = ""
	p.lostText = false
	if p.recalled > 0 {
		p.text = p.earlier[len(p.earlier)-p.recalled]
	}
}

// Text returns the prompt's words and keys, or nil if it is closed.
func (p *Prompt) Text(keymap keys.Map) *host.Prompt {
	if !p.open {
		return nil
	}
	keyFor := func(action keys.Action) keys.Key { return keymap.KeysFor(keys.InPrompt, action)[0] }
	return &host.Prompt{
		Line:  p.text,
		Hint:  p.hint(),
		Erase: keyFor(keys.EraseAll),
		Apply: keyFor(keys.Choose),
		Close: keyFor(keys.Close),
	}
}

// Draw fills an area with the hint and the line. Of a long line it shows the end.
func (p *Prompt) Draw(s view.Surface, area cells.Rect) {
	s.Fill(area, s.Theme.Plain())
	area = area.Inset(1, 1)
	s.Fitted(area.Row(0), p.hint(), s.Theme.Quiet())

	text, room := p.text, area.W-2 // a colon before it, and the cursor after
	for cells.Width(text) > room {
		_, size := utf8.DecodeRuneInString(text)
		text = text[size:]
	}
	rest := s.Text(area.Row(1), ":", s.Theme.Accented())
	rest = s.Text(rest, text, s.Theme.Plain())
	s.Put(rest.X, rest.Y, '█', s.Theme.Accented())
}
