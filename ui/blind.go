package ui

import (
	"fmt"

	"fixstep/internal/content"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
)

// blindRates never divide the display's 60 Hz or the other way, so one lane always judders.
var blindRates = []string{"8", "14", "25", "40", "55", "85", "145", "265", "505", "985"}

const (
	rightToClimb = 3 // a guesser climbs one time in eight
	missesToEnd  = 2
)

// blindTest asks which of two unlabelled lanes is interpolated, at ever higher rates.
type blindTest struct {
	rung, streak, misses int
	smooth               int // the lane that interpolates
	remark               string
}

func (s *Session) startBlindTest() {
	test := &blindTest{}
	s.begin(test)
	test.deal(s)
}

func (b *blindTest) over() bool { return b.misses == missesToEnd || b.rung == len(blindRates) }

func (b *blindTest) deal(s *Session) {
	b.smooth = s.dice.IntN(2)
	lanes := []lab.Values{{lab.Must(lab.SmoothingName, "none")}, {lab.Must(lab.SmoothingName, "none")}}
	lanes[b.smooth] = lab.Values{lab.Must(lab.SmoothingName, "interpolate")}
	// One lane, by chance, runs a little fast. Otherwise the blended one would give itself away by trailing.
	ahead := s.dice.IntN(2)
	lanes[ahead] = lanes[ahead].With(lab.Must("time-scale", "1.03"))
	s.arrange(content.Arrangement{
		Settings: lab.Values{lab.Must(lab.PhysicsName, blindRates[b.rung]), lab.Must(lab.DisplayName, "60"), lab.Must(lab.TrailName, "off")},
		Lanes:    lanes, Panel: content.NoPanel,
	})
	s.clock.paused = false
}

func (b *blindTest) choices(*Session) int {
	if b.over() {
		return 0
	}
	return 2
}

func (b *blindTest) answer(s *Session, choice int) {
	if choice != b.smooth {
		b.streak, b.misses, b.remark = 0, b.misses+1, fmt.Sprintf("No: it was lane %d.", b.smooth+1)
	} else if b.streak, b.remark = b.streak+1, "Right."; b.streak == rightToClimb {
		b.rung, b.streak, b.misses, b.remark = b.rung+1, 0, 0, "Right again, so physics goes up."
	}
	if !b.over() {
		b.deal(s)
	}
}

func (b *blindTest) proceed(s *Session) {
	if b.over() {
		s.startBlindTest()
	} else {
		b.misses = missesToEnd // the user cannot tell
	}
}

func (*blindTest) afterFrame(*Session) {}

func (b *blindTest) secrecy() secrecy { return secrecy{settings: !b.over(), figures: !b.over()} }

func (b *blindTest) card(c *screen, width int) card {
	k := card{title: "Blind test", width: width, height: 4}
	switch {
	case !b.over():
		k.corner = fmt.Sprintf("%d of %d right in a row", b.streak, rightToClimb)
		k.add("Which lane is interpolated? If you cannot tell, press "+c.config.Keys.Label(keys.Continue)+".", c.theme.accented())
		k.addChoices([]string{"the upper lane", "the lower lane"}, c.theme.text())
		k.add(b.remark, c.theme.quiet())
		return k
	case b.rung == 0:
		k.add("You could not tell them apart even at "+blindRates[0]+" Hz. Look for the lane that moves in jerks.", c.theme.text())
	case b.rung == len(blindRates):
		k.add("You told them apart at every rate, up to "+blindRates[b.rung-1]+" Hz.", c.theme.text())
	default:
		k.add(fmt.Sprintf("You told them apart up to %s Hz, but not at %s Hz. The judder that you missed is shown above.", blindRates[b.rung-1], blindRates[b.rung]), c.theme.text())
	}
	k.add("Press "+c.config.Keys.Label(keys.Continue)+" to try again.", c.theme.accented())
	return k
}
