package ui

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fixstep/internal/content"
	"fixstep/internal/harness"
	"fixstep/internal/host"
)

func opened(opening host.Opening, dice uint64, height int) *user {
	config := harness.Config("")
	config.Opening, config.Dice = opening, dice
	return sit(config, 80, height)
}

func (u *user) reads(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(strings.Join(strings.Fields(u.look()), " "), text) {
			t.Fatalf("want %q:\n%s", text, u.look())
		}
	}
}

func TestEveryPageFitsAndSettlesAsItClaims(t *testing.T) {
	for _, source := range harness.Library().Lessons {
		u := opened(host.Opening{Lesson: source}, 0, 23) // a served student has a row less
		for i, page := range source.Pages {
			u.sees(t, "page "+position(i, len(source.Pages))).reads(t, append(page.Choices, page.Text, page.Question)...)
			if len(u.scratch.boxes) != u.run.Lanes() {
				t.Errorf("%s, page %d hides a lane:\n%s", source.Name, i+1, u.look())
			}
			if page.Question != "" {
				if u.wait(time.Second); u.run.Now() != 0 {
					t.Fatalf("%s, page %d ran before its prediction", source.Name, i+1)
				}
				u.press(strconv.Itoa(page.Answer + 1))
			}
			u.Seek(page.Duration+time.Second, nil)
			if u.reads(t, page.Reveal); page.Question != "" {
				u.sees(t, "Right: ", "Measured: ")
			}
			for _, expect := range page.Expects {
				if measured := u.activity.(*lesson).measured[expect.Lane].Figures[expect.Figure]; !expect.Holds(measured) {
					t.Errorf("%s, page %d: the screen measured %g, not %g", source.Name, i+1, measured, expect.Value)
				}
			}
			u.press("pgdn")
		}
		u.sees(t, "That was the last page")
	}
}

func TestAStudentCanPlayWithAPageAndGetBack(t *testing.T) {
	u := opened(host.Opening{Menu: true}, 0, 24).press("enter pgdn").sees(t, "page 2 of 4", "physics 8 Hz")
	u.press("1 up").wait(5*time.Second).sees(t, "physics 11 Hz", "home gets back", "!Measured")
	u.press("home").wait(5*time.Second).sees(t, "physics 8 Hz", "Not so.", "Measured: speed 100%")
	u.press("s pgup").sees(t, "page 1 of 4").press(": pgdn").sees(t, "page 2 of 4").press("esc").sees(t, "!page 2")
}

func TestEveryMysteryHidesItsSettingsAndCanBeCured(t *testing.T) {
	met := map[string]bool{}
	for dice := range uint64(100) {
		u := opened(host.Opening{Mystery: true}, dice, 24)
		m := u.activity.(*mystery)
		truth := m.preset.Mystery
		if again := opened(host.Opening{Mystery: true}, dice, 24).activity.(*mystery); again.preset != m.preset {
			t.Fatalf("seed %d gives two mysteries", dice)
		}
		if met[m.preset.Name] {
			continue
		}
		met[m.preset.Name] = true
		u.wait(time.Second).press("s c b :").sees(t, "physics ? Hz", "!Settings", "!=", "!interpolate", "!(z)").reads(t, truth.Symptom)
		fault, cure := slices.Index(m.faults, truth.Fault), slices.IndexFunc(m.cures, func(c *content.Mystery) bool { return c == truth })
		u.press("enter "+strconv.Itoa((fault+1)%mysteryChoices+1)).sees(t, "it is not that")
		u.press("enter "+strconv.Itoa(fault+1)+" "+strconv.Itoa((cure+1)%mysteryChoices+1)).sees(t, "not the cure")
		u.press("enter "+strconv.Itoa(cure+1)).sees(t, "Cured: ", " went from ", "!physics ? Hz")
	}
	if len(met) != 13 {
		t.Errorf("met %d mysteries", len(met))
	}
}

func TestTheBlindTestClimbsUntilTheUserCannotTell(t *testing.T) {
	u := opened(host.Opening{Blind: true}, 7, 24)
	test := u.activity.(*blindTest)
	for range 2 * rightToClimb {
		u.wait(time.Second).press("i").sees(t, "lane 1", "lane 2", "!judder", "!none", "!moved").press(strconv.Itoa(test.smooth + 1))
	}
	for range missesToEnd {
		u.sees(t, "physics 25 Hz").press(strconv.Itoa(2 - test.smooth))
	}
	u.sees(t, "up to 14 Hz, but not at 25 Hz", "judder").press("enter enter").sees(t, "even at 8 Hz")
}
