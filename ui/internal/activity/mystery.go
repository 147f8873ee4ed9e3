package activity

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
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

	phase     mysteryPhase
	faults    []string
	cures     []content.Cure
	before    measurement // with no cure
	diagnosed bool
	tried     content.Cure
	remark    string
	mistakes  int
}

// startMystery picks one of the presets that are mysteries, other than last.
// It returns nil if its run cannot start.
func startMystery(c Controls, presets []*content.Preset, last *content.Preset, dice *rand.Rand) *Mystery {
	candidates := slices.DeleteFunc(slices.Clone(presets), func(p *content.Preset) bool {
		return p.Mystery == nil || p == last
	})
	shuffle(candidates, dice)
	m := &Mystery{Preset: candidates[0]}
	m.faults = drawFaults(m.Preset.Mystery, presets, dice)
	m.cures = drawCures(m.Preset.Mystery, presets, dice)
	if !m.run(c, nil) {
		return nil
	}
	begin(c, content.NoPanel)
	m.before = measure(c.Run().Setup(), m.Preset.Mystery)
	return m
}

func shuffle[T any](items []T, dice *rand.Rand) {
	dice.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

func drawFaults(truth *content.Mystery, presets []*content.Preset, dice *rand.Rand) []string {
	wrong := truth.WrongFaults(presets)
	shuffle(wrong, dice)
	return choicesWith(truth.Fault, wrong, dice)
}

// drawCures prefers the mystery's own, since the family's are meant for other faults and are easy to rule out.
func drawCures(truth *content.Mystery, presets []*content.Preset, dice *rand.Rand) []content.Cure {
	own, family := truth.OtherCures(presets)
	shuffle(own, dice)
	shuffle(family, dice)
	return choicesWith(truth.Cure, slices.Concat(own, family), dice)
}

// choicesWith hides the right answer among the first few of the others.
func choicesWith[T any](right T, others []T, dice *rand.Rand) []T {
	choices := append([]T{right}, others...)
	choices = choices[:min(len(choices), mysteryChoices)]
	shuffle(choices, dice)
	return choices
}

// run starts the fault, under a cure if one is given.
func (m *Mystery) run(c Controls, cure setup.Values) bool {
	arrangement := m.Preset.Under(cure)
	arrangement.Panel = c.ChosenPanel()
	return c.Arrange(arrangement)
}

// Choices counts the faults or the cures.
func (m *Mystery) Choices(Controls) int {
	switch m.phase {
	case naming:
		return len(m.faults)
	case curing:
		return len(m.cures)
	default:
		return 0
	}
}

// Answer names the fault, or tries a cure.
func (m *Mystery) Answer(c Controls, choice int) *host.OwnAnswer {
	if m.phase == curing {
		return m.tryCure(c, choice)
	}
	right := slices.Index(m.faults, m.Preset.Mystery.Fault)
	if choice == right {
		m.phase = curing
		m.diagnosed = true
	} else {
		m.phase = probing
		m.remark = "No, it is not that. Look again."
		m.mistakes++
	}
	return m.record("What is the fault?", m.faults, right, choice)
}

func (m *Mystery) tryCure(c Controls, choice int) *host.OwnAnswer {
	cure := m.cures[choice]
	if !m.run(c, cure.Settings) {
		return nil
	}
	result := judgeCure(c.Run().Setup(), m.Preset.Mystery, m.before)
	m.tried = cure
	m.remark = result.text
	right := choice // any cure that works is right
	if result.outcome == cured {
		m.phase = solved
	} else {
		m.phase = triedWrongCure
		m.mistakes++
		right = slices.Index(m.remedies(), m.Preset.Mystery.Cure.Remedy)
	}
	return m.record("Which cure will you apply?", m.remedies(), right, choice)
}

// record starts the question with the symptom, which tells one mystery from another.
func (m *Mystery) record(asked string, choices []string, right, choice int) *host.OwnAnswer {
	text := m.Preset.Mystery.Symptom + " " + asked
	question := host.Question{Lesson: "mystery", Text: text, Choices: choices, Right: right}
	return &host.OwnAnswer{Question: &question, Choice: choice}
}

// Proceed opens or closes the choices, or takes a wrong cure back.
func (m *Mystery) Proceed(c Controls) (done bool) {
	m.remark = ""
	switch m.phase {
	case probing:
		m.phase = naming
		if m.diagnosed {
			m.phase = curing
		}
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
	t := c.Theme
	truth := m.Preset.Mystery
	enter := c.Keys.Label(keys.Continue)
	card := Card{title: "Mystery fault", corner: fmt.Sprintf("wrong guesses: %d", m.mistakes), width: c.Width}
	switch m.phase {
	case probing:
		m.addProbing(&card, c)
	case naming:
		card.title += ". What is the fault?" // up here, it leaves the lanes a row more
		card.add(truth.Symptom, t.Accented())
		card.addChoices(m.faults, t.Plain())
	case curing:
		card.title += ". Which cure will you apply?"
		card.add(m.diagnosis(), t.Accented())
		card.addChoices(m.remedies(), t.Plain())
	case triedWrongCure:
		card.add("You tried: "+m.tried.Remedy+".", t.Plain())
		card.add(m.remark, t.Alarmed())
		card.add("Press "+enter+" to take it back and try another.", t.Accented())
	case solved:
		card.add("You tried: "+m.tried.Remedy+".", t.Plain())
		card.add(m.remark, t.Plain())
		if m.tried.Remedy != truth.Cure.Remedy {
			card.add("The usual cure: "+truth.Cure.Remedy+".", t.Plain())
		}
		card.add(fmt.Sprintf("This was the preset %s. Press %s for another mystery.", m.Preset.Name, enter),
			t.Accented())
	}
	return card
}

func (m *Mystery) addProbing(card *Card, c *Context) {
	t, key := c.Theme, c.Keys.Label
	card.add(m.Preset.Mystery.Symptom, t.Plain())
	card.add(m.remark, t.Alarmed())
	next := "name the fault"
	if m.diagnosed {
		card.add(m.diagnosis(), t.Plain())
		next = "choose a cure"
	}
	card.add(fmt.Sprintf("Probe with %s and %s (panels), %s and %s. Press %s to %s.", key(keys.Instruments),
		key(keys.Panel), key(keys.Jump), key(keys.Stall), key(keys.Continue), next), t.Accented())
}

func (m *Mystery) diagnosis() string { return "You found it: " + m.Preset.Mystery.Fault + "." }

func (m *Mystery) remedies() []string {
	remedies := make([]string, len(m.cures))
	for i, cure := range m.cures {
		remedies[i] = cure.Remedy
	}
	return remedies
}
