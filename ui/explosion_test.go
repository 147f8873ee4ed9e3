package ui

import (
	"strings"
	"testing"
	"time"
)

func TestAnExpectedExplosionIsThePointOfItsPage(t *testing.T) {
	const trouble = "The world exploded"
	u := onPage(storedLesson("explosion.toml"), 0, 80, 24).press("2")
	u.wait(7*time.Second).sees(t, "!exploded")
	u.wait(time.Second).sees(t, "exploded at 7.5 s", "The same spring", "Measuring", "!"+trouble)
	if marks := strings.Count(u.look(), "exploded at"); marks != 1 {
		t.Errorf("%d lanes are marked:\n%s", marks, u.look())
	}
	u.wait(13*time.Second).sees(t, "Right: blow up.", "Measured: exploded at 7.5 s", "steps 1200", "!"+trouble)
	u.press("right").sees(t, trouble) // it is no longer the page's run
}

func TestTroubleHidesNoWordOfAFullCard(t *testing.T) {
	lesson := lessonOf(t, "scene = spring\nsettings.physics = 2\ntext = Look\ncode = 'step()'")
	onPage(lesson, 0, 80, 24).wait(10*time.Second).sees(t, "The world exploded", "Look", "step()")
}
