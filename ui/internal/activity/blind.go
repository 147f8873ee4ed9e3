package activity

import (
	"fmt"
	"math/rand/v2"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/view"
)

// blindRates never divide the display's 60 Hz or the other way, so one lane always judders.
var blindRates = []string{"8", "14", "25", "40", "55", "85", "145", "265", "505", "985"}

var blindChoices = []string{"the upper lane", "the lower lane"}

const (
	rightToClimb = 3 // a guesser climbs one time in eight
	missesToEnd  = 2
)

// BlindTest asks which of two unlabelled lanes is interpolated, at ever higher rates.
type BlindTest struct {
	dice                 *rand.Rand
	rung, streak, misses int
	smoothLane           int
	remark               string
}

// startBlindTest starts at the lowest rate.
func startBlindTest(c Controls, dice *rand.Rand) *BlindTest {
	b := &BlindTest{dice: dice}
	begin(c, content.NoPanel)
	b.startRound(c)
	return b
}

func (b *BlindTest) over() bool { return b.misses == missesToEnd || b.rung == len(blindRates) }

func (b *BlindTest) startRound(c Controls) {
	unsmoothed := setup.Values{setup.Must(setup.SmoothingName, "none")}
	lanes := []setup.Values{unsmoothed, unsmoothed}
	b.smoothLane = b.dice.IntN(2)
	lanes[b.smoothLane] = setup.Values{setup.Must(setup.SmoothingName, "interpolate")}
	// One lane, by chance, runs a little fast. Otherwise the blended one would give itself away by trailing.
	fastLane := b.dice.IntN(2)
	lanes[fastLane] = lanes[fastLane].With(setup.Must("time-scale", "1.03"))
	settings := setup.Values{
		setup.Must(setup.PhysicsName, blindRates[b.rung]),
		setup.Must(setup.DisplayName, "60"),
		setup.Must(setup.TrailName, "off"),
	}
	c.Arrange(content.Arrangement{Settings: settings, Lanes: lanes, Panel: content.NoPanel})
	c.SetPaused(false)
}

// Choices counts the two lanes.
func (b *BlindTest) Choices(Controls) int {
	if b.over() {
		return 0
	}
	return 2
}

// Answer takes the lane that the user thinks is interpolated.
func (b *BlindTest) Answer(c Controls, lane int) *host.OwnAnswer {
	question := host.Question{
		Lesson:  "blind",
		Text:    "Which lane is interpolated at " + blindRates[b.rung] + " Hz?",
		Choices: blindChoices,
		Right:   b.smoothLane,
	}
	if lane == b.smoothLane {
		b.countRight()
	} else {
		b.countMiss()
	}
	if !b.over() {
		b.startRound(c)
	}
	return &host.OwnAnswer{Question: &question, Choice: lane}
}

func (b *BlindTest) countRight() {
	b.streak++
	b.remark = "Right."
	if b.streak == rightToClimb {
		b.climb()
	}
}

func (b *BlindTest) climb() {
	b.rung++
	b.streak = 0
	b.misses = 0
	b.remark = "Right again, so physics goes up."
}

func (b *BlindTest) countMiss() {
	b.streak = 0
	b.misses++
	b.remark = fmt.Sprintf("No: it was lane %d.", b.smoothLane+1)
}

// Proceed ends the test for a user who cannot tell, and after that is done.
func (b *BlindTest) Proceed(Controls) (done bool) {
	if b.over() {
		return true
	}
	b.misses = missesToEnd
	return false
}

// AfterPlaying does nothing: only the user's eyes measure.
func (*BlindTest) AfterPlaying(Controls) {}

// Secrecy hides the settings and the figures until the test is over.
func (b *BlindTest) Secrecy() view.Secrecy {
	return view.Secrecy{Settings: !b.over(), Figures: !b.over()}
}

// Card asks the question, or gives the result.
func (b *BlindTest) Card(c *Context) Card {
	t, enter := c.Theme, c.Keys.Label(keys.Continue)
	card := Card{title: "Blind test", width: c.Width, Height: 4}
	if b.over() {
		card.add(b.result(), t.Plain())
		card.add("Press "+enter+" to try again.", t.Accented())
		return card
	}
	card.corner = fmt.Sprintf("%d of %d right in a row", b.streak, rightToClimb)
	card.add("Which lane is interpolated? If you cannot tell, press "+enter+".", t.Accented())
	card.addChoices(blindChoices, t.Plain())
	card.add(b.remark, t.Quiet())
	return card
}

func (b *BlindTest) result() string {
	if b.rung == 0 {
		return "You could not tell them apart even at " + blindRates[0] + " Hz. Look for the lane that moves in jerks."
	}
	passed := blindRates[b.rung-1]
	if b.rung == len(blindRates) {
		return "You told them apart at every rate, up to " + passed + " Hz."
	}
	return fmt.Sprintf("You told them apart up to %s Hz, but not at %s Hz. The judder that you missed is shown above.",
		passed, blindRates[b.rung])
}
