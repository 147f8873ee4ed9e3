package activity

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"fixstep/internal/content"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
	"fixstep/internal/meter"
	"fixstep/internal/setup"
	"fixstep/ui/internal/draw"
	"fixstep/ui/internal/view"
)

type mysteryPhase int

const (
	probing mysteryPhase = iota
	naming
	curing
	triedWrongCure
	solved
)

const mysteryChoices = 4

// Mystery is a reported fault with its settings hidden.
type Mystery struct {
	Preset *content.Preset

	phase    mysteryPhase
	faults   []string
	cures    []*content.Mystery
	before   float64 // the fault's figure, with no cure
	remark   string
	mistakes int
}

// startMystery picks one of the presets that are mysteries, other than last.
// It returns nil if its run cannot start.
func startMystery(c Controls, presets []*content.Preset, last *content.Preset, dice *rand.Rand) *Mystery {
	presets = slices.DeleteFunc(slices.Clone(presets), func(p *content.Preset) bool {
		return p.Mystery == nil || p == last
	})
	shuffle(presets, dice)
	m := &Mystery{Preset: presets[0]}
	for _, preset := range presets { // the first is the right one
		m.offer(preset.Mystery)
	}
	shuffle(m.faults, dice)
	shuffle(m.cures, dice)
	if !m.run(c, nil) {
		return nil
	}
	begin(c, content.NoPanel)
	m.before = m.measure(c)
	return m
}

func shuffle[T any](items []T, dice *rand.Rand) {
	dice.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

// offer adds a fault and its cure to the choices. Two faults with one cure look too alike to be told apart fairly.
func (m *Mystery) offer(other *content.Mystery) {
	sameCure := func(cure *content.Mystery) bool { return cure.Remedy == other.Remedy }
	if len(m.cures) < mysteryChoices && !slices.ContainsFunc(m.cures, sameCure) {
		m.faults = append(m.faults, other.Fault)
		m.cures = append(m.cures, other)
	}
}

// run starts the fault, under a cure if one is given.
func (m *Mystery) run(c Controls, cure setup.Values) bool {
	arrangement := m.Preset.Arrangement
	arrangement.Settings = arrangement.Settings.With(cure...)
	arrangement.Panel = c.ChosenPanel()
	return c.Arrange(arrangement)
}

// measure runs the present set-up out of sight, so that probing cannot sway the verdict.
func (m *Mystery) measure(c Controls) float64 {
	plan := c.Run().Setup()
	plan.Duration = m.Preset.Mystery.Duration
	summaries, err := lab.Summarize(plan, nil)
	if err != nil {
		return math.NaN()
	}
	return summaries[len(summaries)-1].Figures[m.Preset.Mystery.Figure]
}

// Choices counts the faults or the cures.
func (m *Mystery) Choices(Controls) int {
	if m.phase == naming || m.phase == curing {
		return len(m.faults)
	}
	return 0
}

// Answer names the fault, or tries a cure.
func (m *Mystery) Answer(c Controls, choice int) {
	switch {
	case m.phase == curing:
		m.tryCure(c, m.cures[choice])
	case m.faults[choice] == m.Preset.Mystery.Fault:
		m.phase = curing
		m.remark = "That is it."
	default:
		m.phase = probing
		m.remark = "No, it is not that. Look again."
		m.mistakes++
	}
}

func (m *Mystery) tryCure(c Controls, cure *content.Mystery) {
	if !m.run(c, cure.Cure) {
		return
	}
	figure := &meter.Table[m.Preset.Mystery.Figure]
	before := draw.Padded(m.before, 1, 1) + figure.Unit
	after := draw.Padded(m.measure(c), 1, 1) + figure.Unit
	change := fmt.Sprintf("%s went from %s to %s.", figure.Name, before, after)
	if cure == m.Preset.Mystery {
		m.phase = solved
		m.remark = "Cured: " + change
		return
	}
	m.phase = triedWrongCure
	m.remark = "That is not the cure: " + change
	m.mistakes++
}

// Proceed opens or closes the choices, or takes a wrong cure back.
func (m *Mystery) Proceed(c Controls) (done bool) {
	m.remark = ""
	switch m.phase {
	case probing:
		m.phase = naming
	case naming, curing:
		m.phase = probing
	case triedWrongCure:
		m.run(c, nil)
		m.phase = curing
	case solved:
		return true
	}
	return false
}

// AfterPlaying does nothing: a mystery measures out of sight.
func (*Mystery) AfterPlaying(Controls) {}

// Secrecy hides the settings until the fault is cured.
func (m *Mystery) Secrecy() view.Secrecy {
	hidden := m.phase != solved
	return view.Secrecy{Settings: hidden, Rates: hidden}
}

// Card gives the symptom, the choices or the result.
func (m *Mystery) Card(c *Context) Card {
	t, key := c.Theme, c.Keys.Label
	card := Card{title: "Mystery fault", corner: fmt.Sprintf("wrong guesses: %d", m.mistakes), width: c.Width}
	switch m.phase {
	case probing:
		card.add(m.Preset.Mystery.Symptom, t.Plain())
		card.add(m.remark, t.Alarmed())
		card.add(fmt.Sprintf("Probe with %s and %s (panels), %s and %s. Press %s to name the fault.",
			key(keys.Instruments), key(keys.Panel), key(keys.Jump), key(keys.Stall), key(keys.Continue)), t.Accented())
	case naming:
		card.add("What is the fault?", t.Accented())
		card.addChoices(m.faults, t.Plain())
	case curing:
		card.add(strings.TrimSpace(m.remark+" Which cure will you apply?"), t.Accented())
		card.addChoices(m.remedies(), t.Plain())
	case triedWrongCure:
		card.add(m.remark, t.Alarmed())
		card.add("Press "+key(keys.Continue)+" to take it back and try another.", t.Accented())
	case solved:
		card.add(m.remark, t.Plain())
		card.add(fmt.Sprintf("This was the preset %s. Press %s for another mystery.",
			m.Preset.Name, key(keys.Continue)), t.Accented())
	}
	return card
}

func (m *Mystery) remedies() []string {
	remedies := make([]string, len(m.cures))
	for i, cure := range m.cures {
		remedies[i] = cure.Remedy
	}
	return remedies
}
