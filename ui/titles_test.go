package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/ui/internal/lanes"
)

var figureName = regexp.MustCompile(`\b(judder|lag|speed|parted|fps|error|apex|exact|passed|depth|drops|seen|` +
	`distance|height|gained|gap) +[-–\d]`)

// figuresOf returns the names in a lane's title, each with its row and column there.
func (u *user) figuresOf(box lanes.Box) (places [][]any) {
	rows := strings.Split(u.look(), "\n")
	for y := range box.Title.H {
		row := string([]rune(rows[box.Title.Y+y])[box.Title.X:][:box.Title.W])
		for _, found := range figureName.FindAllStringSubmatchIndex(row, -1) {
			places = append(places, []any{row[found[2]:found[3]], y, len([]rune(row[:found[2]]))})
		}
	}
	return places
}

func TestLanesShowTheSameFiguresInTheSamePlaces(t *testing.T) {
	for _, preset := range harness.Library().Presets {
		u := open("").withPreset(preset.Name).wait(2 * time.Second)
		u.look()
		first := u.figuresOf(u.shown.boxes[0])
		for _, box := range slices.Clone(u.shown.boxes) {
			if got := u.figuresOf(box); len(got) == 0 || !slices.EqualFunc(got, first, slices.Equal) {
				t.Errorf("%s: lane %d has %v, and the first %v:\n%s", preset.Name, box.Lane+1, got, first, u.look())
			}
		}
	}
}

func TestALaneShowsItsFrameRateWhenItIsNotTheDisplays(t *testing.T) {
	open("").wait(2*time.Second).sees(t, "!fps")
	open("").withPreset("spiral").wait(5*time.Second).reads(t, "no guard fps 1.", "cure: 30 Hz fps ")
	open("").withPreset("fast-monitor").wait(2*time.Second).sees(t, "fps 144", "speed 240%", "!parted")
}

func TestTheHeaderGivesOnlyRatesThatALaneHas(t *testing.T) {
	u := open("").withPreset("fast-monitor").sees(t, "physics 60 Hz ↑↓", "display 60 vs 144 Hz", "!←→")
	u.press("right").sees(t, "display 60 vs 144 Hz", "Each lane has a display rate of its own")
	u.press("up").sees(t, "physics 61 Hz")

	open("lane:display=10 lane:display=60 lane:display=20").sees(t, "display 10 to 60 Hz")
	open("lane:display=10 lane:label=b").press("right").sees(t, "display 10 vs 45 Hz ←→")
}

func TestALongTitleKeepsClearOfTheRates(t *testing.T) {
	const body = "\n[[body]]\nshape = \"circle\"\nradius = 1\nposition = [0, 0]"
	for title, want := range map[string]string{
		"Car suspension":                         " Car suspension  ",
		"A car's suspension on a very long road": "…  physics",
	} {
		u := inScene("title = \"" + title + "\"" + body)
		u.Run().Scene().Name = "mine.toml"
		u.sees(t, want, "physics 55 Hz ↑↓   display 60 Hz ←→")
	}
}

func TestAWiderFigureInOneLaneMovesNoOtherOutOfLine(t *testing.T) {
	u := open("lane:display=60 lane:display=1000").wait(time.Second).sees(t, "fps 1000")
	upper, lower := u.figuresOf(u.shown.boxes[0]), u.figuresOf(u.shown.boxes[1])
	if !slices.EqualFunc(upper, lower, slices.Equal) {
		t.Errorf("the figures are at %v and %v", upper, lower)
	}
}

func TestAllLanesHaveTheirCaptionsOrNoneDoes(t *testing.T) {
	for width := 60; width <= 80; width++ {
		screen := sit(harness.Config(""), width, 24).wait(time.Second).look()
		if strings.Contains(screen, "draws the last") != strings.Contains(screen, "blends the last") {
			t.Errorf("at %d columns:\n%s", width, screen)
		}
	}
}
