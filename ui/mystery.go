package ui

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fixstep/internal/content"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
)

type mysteryStage int

const (
	probing mysteryStage = iota
	naming
	curing
	trying
	solved
)

// mystery is a reported fault with its settings hidden.
type mystery struct {
	preset   *content.Preset
	stage    mysteryStage
	faults   []string
	cures    []*content.Mystery
	before   float64
	remark   string
	mistakes int
}

const mysteryChoices = 4

func (s *Session) startMystery() {
	var presets []*content.Preset
	for _, preset := range s.config.Library.Presets {
		if last, again := s.activity.(*mystery); preset.Mystery != nil && (!again || last.preset != preset) {
			presets = append(presets, preset)
		}
	}
	s.dice.Shuffle(len(presets), func(i, j int) { presets[i], presets[j] = presets[j], presets[i] })
	m := &mystery{preset: presets[0]}
	for _, other := range presets { // the first is the right one
		o := other.Mystery
		// Two faults with one cure look too alike to be told apart fairly.
		if len(m.cures) < mysteryChoices && !slices.ContainsFunc(m.cures, func(c *content.Mystery) bool { return c.Remedy == o.Remedy }) {
			m.cures, m.faults = append(m.cures, o), append(m.faults, o.Fault)
		}
	}
	s.dice.Shuffle(len(m.faults), func(i, j int) { m.faults[i], m.faults[j] = m.faults[j], m.faults[i] })
	s.dice.Shuffle(len(m.cures), func(i, j int) { m.cures[i], m.cures[j] = m.cures[j], m.cures[i] })
	if m.start(s, nil) {
		s.begin(m)
		s.panels.chosen, m.before = content.NoPanel, m.measure(s)
	}
}

// start runs the fault, under a cure if one is given.
func (m *mystery) start(s *Session, cure lab.Values) bool {
	arrangement := m.preset.Arrangement
	arrangement.Settings, arrangement.Panel = arrangement.Settings.With(cure...), s.panels.chosen
	return s.arrange(arrangement)
}

// measure runs the present set-up out of sight, so that probing cannot sway the verdict.
func (m *mystery) measure(s *Session) float64 {
	setup := s.run.Setup()
	setup.Duration = m.preset.Mystery.Duration
	summaries, err := lab.Summarize(setup, PixelsPerMetre(&setup), nil)
	if err != nil {
		return math.NaN()
	}
	return summaries[len(summaries)-1].Figures[m.preset.Mystery.Figure]
}

func (m *mystery) choices(*Session) int {
	if m.stage == naming || m.stage == curing {
		return len(m.faults)
	}
	return 0
}

func (m *mystery) answer(s *Session, choice int) {
	truth := m.preset.Mystery
	switch {
	case m.stage == naming && m.faults[choice] == truth.Fault:
		m.stage, m.remark = curing, "That is it."
	case m.stage == naming:
		m.stage, m.remark = probing, "No, it is not that. Look again."
		m.mistakes++
	case m.start(s, m.cures[choice].Cure):
		info, after := &lab.FigureTable[truth.Figure], m.measure(s)
		change := fmt.Sprintf("%s went from %s%s to %s%[3]s.", info.Name, padded(m.before, 1, 1), info.Unit, padded(after, 1, 1))
		if m.stage, m.remark = solved, "Cured: "+change; m.cures[choice] != truth {
			m.stage, m.remark = trying, "That is not the cure: "+change
			m.mistakes++
		}
	}
}

func (m *mystery) proceed(s *Session) {
	switch m.remark = ""; m.stage {
	case probing:
		m.stage = naming
	case naming, curing:
		m.stage = probing
	case trying:
		m.start(s, nil)
		m.stage = curing
	case solved:
		s.startMystery()
	}
}

func (*mystery) afterFrame(*Session) {}

func (m *mystery) secrecy() secrecy {
	return secrecy{settings: m.stage != solved, rates: m.stage != solved}
}

func (m *mystery) card(c *screen, width int) card {
	truth, t, key := m.preset.Mystery, c.theme, c.config.Keys.Label
	k := card{title: "Mystery fault", corner: fmt.Sprintf("wrong guesses: %d", m.mistakes), width: width}
	switch m.stage {
	case probing:
		k.add(truth.Symptom, t.text())
		k.add(m.remark, t.alarmed())
		k.add(fmt.Sprintf("Probe with %s and %s (panels), %s and %s. Press %s to name the fault.",
			key(keys.Instruments), key(keys.Panel), key(keys.Jump), key(keys.Stall), key(keys.Continue)), t.accented())
	case naming:
		k.add("What is the fault?", t.accented())
		k.addChoices(m.faults, t.text())
	case curing:
		k.add(strings.TrimSpace(m.remark+" Which cure will you apply?"), t.accented())
		var remedies []string
		for _, cure := range m.cures {
			remedies = append(remedies, cure.Remedy)
		}
		k.addChoices(remedies, t.text())
	case trying:
		k.add(m.remark, t.alarmed())
		k.add("Press "+key(keys.Continue)+" to take it back and try another.", t.accented())
	case solved:
		k.add(m.remark, t.text())
		k.add("This was the preset "+m.preset.Name+". Press "+key(keys.Continue)+" for another mystery.", t.accented())
	}
	return k
}
