package ui

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"fixstep/internal/cells"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
	"fixstep/internal/words"
)

const (
	longestCommand = 1000
	mostRecalled   = 50
)

// prompt is a command being typed.
type prompt struct {
	text     string
	recalled int // how many commands back
}

func (s *Session) openPrompt(text string) { s.prompt = &prompt{text: text} }

func (p *prompt) insert(text string) {
	if len(p.text) < longestCommand {
		p.text += words.Plain(text)
	}
}

func (s *Session) editPrompt(action keys.Action, direction int) {
	p := s.prompt
	switch action {
	case keys.Choose:
		s.prompt = nil
		s.submit(p.text)
	case keys.Complete:
		stem, matches := s.completions(p.text)
		if len(matches) > 0 {
			p.text = stem + commonPrefix(matches)
		}
	case keys.Recall:
		if p.recalled, p.text = min(max(p.recalled+direction, 0), len(s.typed)), ""; p.recalled > 0 {
			p.text = s.typed[len(s.typed)-p.recalled]
		}
	case keys.Erase:
		_, size := utf8.DecodeLastRuneInString(p.text)
		p.text = p.text[:len(p.text)-size]
	case keys.EraseAll:
		p.text = ""
	default:
		s.prompt = nil
	}
}

var nextSetting = regexp.MustCompile(`[\s,;]+((?:--)?[a-zA-Z][\w-]*=)`)

// submit carries out a line, which may hold several settings. A mistake in any leaves all undone.
func (s *Session) submit(line string) {
	if line = strings.TrimSpace(line); line == "" {
		return
	}
	s.typed = append(s.typed[max(len(s.typed)-mostRecalled, 0):], line)
	var commands []lab.Command
	for text := range strings.SplitSeq(nextSetting.ReplaceAllString(line, "\n$1"), "\n") {
		command, err := lab.ParseCommand(text, s.config.Library.Captures())
		if err != nil {
			s.warn(err.Error())
			return
		}
		commands = append(commands, command)
	}
	for _, command := range commands {
		s.do(command)
	}
}

// completions returns what may follow the finished part of a line.
func (s *Session) completions(text string) (stem string, matches []string) {
	name, partial, hasValue := strings.Cut(text, "=")
	var options []string
	if !hasValue {
		for _, option := range lab.CommandNames() {
			if _, err := lab.Lookup(option); err == nil {
				option += "="
			}
			options = append(options, option)
		}
		partial = name
	} else if setting, err := lab.Lookup(name); err == nil {
		if stem, options = name+"=", slices.Clone(setting.Ladder); setting.Name == lab.SceneName {
			for _, scene := range s.config.Library.Scenes {
				options = append(options, scene.Name)
			}
		}
	}
	return stem, slices.DeleteFunc(options, func(option string) bool { return !strings.HasPrefix(option, strings.ToLower(partial)) })
}

func commonPrefix(texts []string) string {
	prefix := texts[0]
	for _, text := range texts[1:] {
		for !strings.HasPrefix(text, prefix) {
			_, size := utf8.DecodeLastRuneInString(prefix)
			prefix = prefix[:len(prefix)-size]
		}
	}
	return prefix
}

// drawPrompt takes two rows: a hint, and the line being typed.
func (c *screen) drawPrompt(area cells.Rect) {
	text := c.prompt.text
	_, matches := c.completions(text)
	hint := strings.Join(matches, " ")
	if name, _, hasValue := strings.Cut(text, "="); hasValue {
		if setting, err := lab.Lookup(name); err == nil && setting.Name != lab.SceneName {
			hint = string(setting.Name) + ": " + setting.Allowed + ", or auto"
		}
	}
	c.grid.Fill(area, c.theme.text())
	area = area.Inset(1, 1)
	c.grid.Text(area.Row(0), cells.Fit(hint, area.W), c.theme.quiet())
	for cells.Width(text) > area.W-2 {
		_, size := utf8.DecodeRuneInString(text)
		text = text[size:]
	}
	rest := c.grid.Text(c.grid.Text(area.Row(1), ":", c.theme.accented()), text, c.theme.text())
	c.grid.Put(rest.X, rest.Y, '█', c.theme.accented())
}
