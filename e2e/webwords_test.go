//go:build linux

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"fixstep/internal/harness"
	"fixstep/internal/harness/browser"
)

func TestAPhoneIsToldItsScore(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	harness.WriteFile(t, filepath.Join(folder, "quiz.toml"), "title = 'Quiz'\n"+
		"[[page]]\ntext = 'Look.'\nquestion = 'Which lane is smooth?'\nchoices = ['top', 'middle']\nanswer = 2\n")
	class := openWebClass(t, "--content", folder)
	class.teacher.Type("l" + strings.Repeat(down, len(harness.Library().Lessons)) + enter + "h")
	phone := browser.Open(t, browser.Phone)
	phone.Go(class.page() + "#secret")
	phone.Until(`document.activeElement.id === "name"`)
	phone.Type("ada" + kb.Enter)
	phone.Sees("Which lane is smooth?")
	phone.Press("2 ")
	phone.Sees("Right: middle")
	keepPicture(phone, "phone-answer")
	tapAgainAtOnce(phone, "#menu-body button")
	phone.Press("go on")
	phone.Until("window.hasTappedAgain")
	phone.Find("Stay on the last page")
	phone.Sees("You have finished Quiz", "1 of 1 right")
	keepPicture(phone, "phone-score")
}

func TestAPhoneHasNoPictureOnAPageOfWords(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	harness.WriteFile(t, filepath.Join(folder, "quiz.toml"), "title = 'Quiz'\n"+
		"[[page]]\nscene = 'none'\ntext = 'A warm-up.'\nquestion = 'Which clock can pause?'\n"+
		"choices = ['the wall clock', 'the game clock']\nanswer = 2\n"+
		"[[page]]\ntext = 'Now look.'\n")
	class := openWebClass(t, "--follow", "--content", folder)
	class.teacher.Type("l" + strings.Repeat(down, len(harness.Library().Lessons)) + enter)
	phone := browser.Open(t, browser.Phone)
	phone.Go(class.page() + "#secret")
	phone.Until(`document.activeElement.id === "name"`)
	phone.Type("ada" + kb.Enter)

	const pictureHeight = `document.getElementById("stage").offsetHeight`
	phone.Sees("A warm-up.", "choose an answer")
	phone.Until(pictureHeight + ` === 0 && !document.body.innerText.includes("Hz")`)
	keepPicture(phone, "phone-words")
	phone.Press("2 ")
	phone.Sees("you answered 2: saved")
	class.teacher.Type(enter)
	phone.Sees("100% (1)")
	class.teacher.Type(enter)
	phone.Sees("The answer: the game clock.", "you answered 2: right")
	phone.Turn(browser.PhoneSideways)
	keepPicture(phone, "phone-words-sideways")

	class.teacher.Type(enter)
	phone.Sees("Now look.", " Hz")
	phone.Until(pictureHeight + ` > 100 && document.getElementById("screen").offsetHeight > 100`)
}
