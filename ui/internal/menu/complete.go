package menu

import (
	"slices"
	"strings"

	"fixstep/internal/sim/setup"
)

func (p *Prompt) complete() {
	if stem, matches := p.completions(); len(matches) > 0 {
		p.text = stem + commonPrefix(matches)
	}
}

// hint says what may come next.
func (p *Prompt) hint() string {
	if name, _, hasValue := strings.Cut(p.text, "="); hasValue {
		if setting, err := setup.Lookup(name); err == nil && setting.Name != setup.SceneName {
			return string(setting.Name) + ": " + setting.Allowed + ", or auto"
		}
	}
	_, matches := p.completions()
	return strings.Join(matches, " ")
}

// completions returns the finished part of the line, and what may follow it.
func (p *Prompt) completions() (stem string, matches []string) {
	name, value, hasValue := strings.Cut(p.text, "=")
	if !hasValue {
		return "", startingWith(name, commandStarts())
	}
	setting, err := setup.Lookup(name)
	if err != nil {
		return "", nil
	}
	values := slices.Clone(setting.Ladder)
	if setting.Name == setup.SceneName {
		for _, scene := range p.Scenes {
			values = append(values, scene.Name)
		}
	}
	return name + "=", startingWith(value, values)
}

func commandStarts() []string {
	var starts []string
	for _, setting := range setup.Table {
		starts = append(starts, string(setting.Name)+"=")
	}
	for _, action := range setup.Actions {
		starts = append(starts, string(action.Verb))
	}
	return starts
}

func startingWith(typed string, options []string) []string {
	typed = strings.ToLower(typed)
	return slices.DeleteFunc(options, func(option string) bool { return !strings.HasPrefix(option, typed) })
}

func commonPrefix(texts []string) string {
	prefix := texts[0]
	for _, text := range texts[1:] {
		for !strings.HasPrefix(text, prefix) {
			prefix = withoutLastLetter(prefix)
		}
	}
	return prefix
}
