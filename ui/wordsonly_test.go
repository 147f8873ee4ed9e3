package ui

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/sim/setup"
)

const questionInWords = "scene = 'none'\ntext = 'A warm-up.'\nquestion = 'Which clock?'\n" +
	"choices = ['wall', 'game']\nanswer = 2\nreveal = 'It can pause.'\n"

func TestAPageOfWordsShowsNoRunAndAnswersAtOnce(t *testing.T) {
	lesson := lessonOf(t, questionInWords)
	for _, size := range [][2]int{{80, 24}, {160, 48}, {60, 16}, {40, 8}} {
		u := onPage(lesson, 0, size[0], size[1])
		u.sees(t, "A warm-up.", "2) game", "!Hz", "!glide", "!pause", "!scene", "!picture", "!cut to fit")
		before := u.look()
		if after := u.press("space . r tab i b s up").wait(5 * time.Second).look(); after != before {
			t.Errorf("the keys of a run did something:\n%s", after)
		}
		u.press("2").sees(t, "Right: game. It can pause.", "!Watch")
		u.press("home").sees(t, "Right: game.")
		if wait := u.Advance(0, nil); wait != setup.Forever {
			t.Errorf("it wakes again after %v", wait)
		}
	}
}

func TestAnUnseenRunDoesNotAnswerAQuestion(t *testing.T) {
	u := onPage(lessonOf(t, questionInWords), 0, 80, 24)
	u.Seek(time.Second, nil)
	if u.guide.Page().WasSkipped() {
		t.Error("the question counts as skipped")
	}
}

func TestARunPlaysAgainAfterAPageOfWords(t *testing.T) {
	lesson := lessonOf(t, "scene = 'none'\ntext = 'Welcome.'\n[[page]]\ntext = 'Look.'")
	for _, key := range []string{"enter", "esc"} {
		onPage(lesson, 0, 80, 24).sees(t, "Welcome.").press(key).sees(t, "8 Hz", "!paused")
	}
}

func TestTheTallestPageOfWordsFitsAndALowerWindowOwnsUp(t *testing.T) {
	row := strings.Repeat("w", 78) + " "
	lesson := lessonOf(t, strings.Replace(questionInWords, "A warm-up.", "First "+strings.Repeat(row, 17), 1))
	const withoutBadge = 23
	onPage(lesson, 0, 80, withoutBadge).sees(t, "First", "2) game", "page 1", "!cut to fit")
	onPage(lesson, 0, 80, withoutBadge-1).sees(t, "!First", "2) game", "cut to fit")
}

func TestABoxWallIsDrawnToItsCorners(t *testing.T) {
	const scene = "view = [0, 0, 16, 4]\n[[lane]]\n[[body]]\nshape = 'circle'\nradius = 0.1\nposition = [1, 1]\n"
	const box = "shape = 'box'\nsize = [4, 2]\nposition = [8, 2]\ncolor = '#b2b2b2'\n"
	wall := inScene(scene + "[[wall]]\n" + box)
	body := inScene(scene + "[[body]]\n" + box)
	picture := wall.shown.boxes[0].Picture
	empty := inScene(scene)
	for y := picture.Y; y < picture.Y+picture.H; y++ {
		for x := picture.X; x < picture.X+picture.W; x++ {
			blank := empty.grid.Row(y)[x]
			if hasWall := wall.grid.Row(y)[x] != blank; hasWall != (body.grid.Row(y)[x] != blank) {
				t.Fatalf("at %d, %d the wall differs from a body of its size:\n%s", x, y, wall.look())
			}
		}
	}
}
