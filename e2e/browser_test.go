//go:build linux

package e2e

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fixstep/internal/harness"
	"fixstep/internal/harness/browser"
)

func wantIn(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

func TestAPhoneALaptopAndSSHVoteInOneClass(t *testing.T) {
	t.Parallel()
	harness.NeedSSH(t)
	class := openWebClass(t, "--follow")
	phone := class.scan(browser.Phone, "Zoë <b>Ng")
	laptop := class.scan(browser.Laptop, "bo")
	terminal := inTerminal(t, harness.SSH(t.TempDir(), class.ssh, "cy", "secret"))
	sees(t, class.teacher, "3 students following")
	phone.Sees("following the teacher", "Zoë <b>Ng, resume code")
	phone.Until(`location.href.endsWith("/") && document.body.classList.contains("picture")`)
	laptop.Until(`document.body.classList.contains("whole")`)

	class.ask()
	phone.Sees("choose an answer")
	keepPicture(phone, "phone-question")
	keepPicture(laptop, "laptop-question")
	phone.Press("1 ")
	phone.Sees("you answered 1: saved")
	phone.Press("3 ")
	phone.Sees("you answered 3: saved")
	laptop.Sees("choose an answer")
	laptop.Type("1")
	laptop.Sees("you answered 1: saved")
	clickCell(laptop, 25, 26) // on the second choice
	laptop.Sees("you answered 2: saved")
	sees(t, terminal, "press a digit")
	terminal.Type("2")
	sees(t, class.teacher, "3 of 3 voted")

	class.teacher.Type(enter)
	phone.Sees("67% (2)", "33% (1)", "almost four times as far (your answer)")
	class.teacher.Type("a")
	phone.Sees("choose an answer again")
	phone.Turn(browser.PhoneSideways)
	phone.Press("2 ")
	phone.Sees("you answered 2: saved")
	keepPicture(phone, "phone-sideways")
	class.teacher.Type(enter)
	phone.Turn(browser.Phone)
	phone.Press("Light theme")
	phone.Sees("before", "after", "100% (1)")
	keepPicture(phone, "phone-votes")

	if rows := strings.Count(class.votes(), "Zoë <b>Ng"); rows != 3 {
		t.Errorf("the phone has %d rows in:\n%s", rows, class.votes())
	}
	log := string(harness.Must(os.ReadFile(filepath.Join(class.state, "serve.log"))))
	resumeCode := regexp.MustCompile(`resume code (\S+)`).FindStringSubmatch(phone.Text())[1]
	if seen := log + class.wifi.requests(); strings.Contains(seen, "secret") || strings.Contains(seen, resumeCode) {
		t.Errorf("a code is in the log or in a request:\n%s", log)
	}
}

func TestAPhoneComesBackByItself(t *testing.T) {
	t.Parallel()
	class := openWebClass(t, "--follow")
	phone := class.scan(browser.Phone, "ada")
	class.ask()
	phone.Press("2 ")
	isBack := func() {
		t.Helper()
		phone.Until(`!document.body.innerText.includes("Trying")`)
		phone.Sees("ada, resume code", "you answered 2: saved")
	}
	isBack()

	phone.Do(chromedp.Reload())
	isBack()
	phone.Go("about:blank")
	phone.Go(class.page() + "#secret") // scanning again takes no second seat
	isBack()

	class.wifi.cutOrMend()
	phone.Sees("The class does not answer. It may have ended", "Trying to bring you back as ada")
	keepPicture(phone, "phone-lost")
	class.wifi.cutOrMend()
	isBack()

	harness.OK(t, class.teacher.Process.Signal(syscall.SIGKILL))
	phone.Sees("The class does not answer")
	class.start()
	isBack()
	sees(t, class.teacher, "1 of 1 voted")

	harness.OK(t, class.teacher.Process.Signal(syscall.SIGTERM))
	phone.Sees("The class does not answer")
	class.start("--new")
	phone.Sees("The class has ended.")
}

func TestTwoTabsDoNotFightForASeat(t *testing.T) {
	t.Parallel()
	class := openWebClass(t)
	first := class.scan(browser.Laptop, "ada")
	second := first.Another()
	second.Go(class.page())
	second.Sees("Leave the class")
	first.Sees("from another tab or device")
	first.Press("Go on as ada")
	first.Sees("Leave the class")
	second.Sees("from another tab or device")
}

func TestARefusalGetsAPlainMessage(t *testing.T) {
	t.Parallel()
	harness.NeedSSH(t)
	class := openWebClass(t, "--max-connections", "1")
	phone := browser.Open(t, browser.Phone)
	phone.Go(class.page())
	phone.Until(`document.activeElement.id === "name"`)
	phone.Type("ada" + kb.Tab + "secrets" + kb.Enter)
	phone.Sees("That code is wrong.")
	keepPicture(phone, "phone-door")

	terminal := inTerminal(t, harness.SSH(t.TempDir(), class.ssh, "cy", "secret"))
	sees(t, terminal, "resume code")
	phone.Type("secret" + kb.Enter)
	phone.Sees("The class is full.")
	terminal.Type("q")
	sees(t, class.teacher, "0 students")
	terminal.Finish()
	phone.Press("Join")
	phone.Sees("ada, resume code")

	class.teacher.Type("u" + enter + down + enter)
	phone.Sees("The teacher has removed you from the class.")
}

const canvas = `document.getElementById("screen")`

// clickCell counts in the laptop's grid of 120x30.
func clickCell(laptop *browser.Tab, x, y float64) {
	time.Sleep(time.Second) // a question that is any newer takes no click
	box := browser.Eval[map[string]float64](laptop, canvas+`.getBoundingClientRect().toJSON()`)
	laptop.Do(chromedp.MouseClickXY(box["x"]+box["width"]*(x+0.5)/120, box["y"]+box["height"]*(y+0.5)/30))
}

func TestALaptopHasKeysAndMouse(t *testing.T) {
	t.Parallel()
	class := openWebClass(t, "--scene", "lander")
	laptop := class.scan(browser.Laptop, "ada")
	laptop.Sees("It flies its own course")
	laptop.Do(chromedp.DragAndDropXY(300, 120, 340, 100))
	laptop.Until(`!document.body.innerText.includes("It flies its own course")`)

	laptop.Type(":scene=pile" + kb.Enter + ":physics=59.94" + kb.Enter + " ")
	laptop.Sees("physics 59.94 Hz", "paused")
	laptop.Type(" ")
	keepPicture(laptop, "laptop")
	laptop.Type(kb.F2)
	laptop.Sees("physics up", "Whole screen")
	keepPicture(laptop, "laptop-words")
	laptop.Type(kb.ArrowUp) // as a button says
	laptop.Sees("physics 60 Hz")
}

func TestALaptopAnswersAQuickPollWithTheMouse(t *testing.T) {
	t.Parallel()
	class := openWebClass(t)
	laptop := class.scan(browser.Laptop, "ada")
	class.teacher.Type("y4")
	laptop.Sees("choose an answer")
	keepPicture(laptop, "laptop-poll")
	clickCell(laptop, 46, 28) // on [3]
	laptop.Sees("you answered 3: saved")
}

func TestTurningAPhoneKeepsTheLastChoiceInSight(t *testing.T) {
	t.Parallel()
	class := openWebClass(t, "--follow")
	phone := class.scan(browser.Phone, "ada")
	class.ask()
	phone.Sees("choose an answer", "just as far") // the vote can open a frame before its page shows
	phone.Turn(browser.PhoneSideways)
	phone.Until(`document.getElementById("answers").lastElementChild.getBoundingClientRect().bottom <=
		document.getElementById("state").getBoundingClientRect().top + 1`)
	keepPicture(phone, "phone-turned")
}

func TestTheCanvasIsCrispAtAnyPixelRatio(t *testing.T) {
	t.Parallel()
	class := openWebClass(t, "--paused")
	for _, ratio := range []float64{1, 1.25, 2.625} {
		device := browser.Laptop
		device.PixelRatio = ratio
		laptop := class.scan(device, "ada")
		laptop.Until(canvas + `.width > 300`)
		if !harness.Eventually(func() bool { return showsCanvasPixelForPixel(laptop) }) {
			t.Fatalf("at a pixel ratio of %g the canvas is scaled or blurred", ratio)
		}
	}
}

// showsCanvasPixelForPixel compares a screenshot with the canvas's own pixels.
func showsCanvasPixelForPixel(tab *browser.Tab) bool {
	encoded := browser.Eval[string](tab, canvas+`.toDataURL().split(",")[1]`)
	painted := harness.Must(png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded))))
	shown := harness.Must(png.Decode(bytes.NewReader(tab.Screenshot())))
	corner := browser.Eval[[2]int](tab,
		`["x", "y"].map((axis) => Math.round(`+canvas+`.getBoundingClientRect()[axis] * devicePixelRatio))`)

	const slack = 1 // the browser may round the corner either way
	for left := corner[0] - slack; left <= corner[0]+slack; left++ {
		for top := corner[1] - slack; top <= corner[1]+slack; top++ {
			if isAt(painted, shown, image.Pt(left, top)) {
				return true
			}
		}
	}
	return false
}

func isAt(part, whole image.Image, corner image.Point) bool {
	for y := range part.Bounds().Dy() {
		for x := range part.Bounds().Dx() {
			if color.RGBAModel.Convert(part.At(x, y)) != color.RGBAModel.Convert(whole.At(corner.X+x, corner.Y+y)) {
				return false
			}
		}
	}
	return true
}

func TestAHiddenTabIsSentNothing(t *testing.T) {
	t.Parallel()
	class := openWebClass(t, "--follow")
	tab := class.scan(browser.Laptop, "ada")
	tab.SetMinimized(true)
	tab.Until("document.hidden")
	goesQuiet := func() bool {
		before := class.wifi.received.Load()
		time.Sleep(time.Second)
		return class.wifi.received.Load() == before
	}
	if !harness.Eventually(goesQuiet) {
		t.Fatal("it is still sent pictures")
	}
	class.ask()
	tab.SetMinimized(false)
	tab.Sees("choose an answer")
}

const lessonWithTags = `version = 1
title = "A <i>title</i>"
[[page]]
text = "Is a <img src=x onerror=alert(1)> text?"
code = "if a <b && c> d {}"
question = "Is <script>it</script>?"
choices = ["<b>yes</b>", "no &amp; never"]
answer = 1
duration = "1s"
`

// tabTo presses Tab until the focus is on something whose words start so.
func tabTo(t *testing.T, tab *browser.Tab, words string) {
	t.Helper()
	tab.Sees(words)
	for range 100 {
		if strings.HasPrefix(browser.Eval[string](tab, "document.activeElement.innerText"), words) {
			return
		}
		tab.Type(kb.Tab)
	}
	t.Fatalf("Tab never reaches %q", words)
}

func TestThePhonePageWorksByKeyboardAndScreenReaderAndKeepsTextAsText(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	harness.OK(t, os.WriteFile(filepath.Join(folder, "tags.toml"), []byte(lessonWithTags), 0o600))
	class := openWebClass(t, "--content", folder)
	phone := class.scan(browser.Phone, "ada")
	keepPicture(phone, "phone")
	phone.Press("More keys")
	phone.Press("settings")
	phone.Press("raise physics")
	phone.Sees("physics 11 Hz")
	keepPicture(phone, "phone-settings")
	phone.Press("physics: 11")
	phone.Until(`document.activeElement.value === "physics="`)
	phone.Type("59.94" + kb.Enter)
	phone.Sees("physics 59.94 Hz")
	phone.Press("close")

	phone.Find("lessons")
	tabTo(t, phone, "lessons")
	phone.Type(kb.Enter)
	phone.Until(`document.activeElement.id === "menu-title"`)
	keepPicture(phone, "phone-menu")
	phone.Find("21 A <i>")
	tabTo(t, phone, "21 A <i>")
	phone.Type(" ")
	phone.Sees("A <i>title</i>", "<img src=x onerror=alert(1)>", "if a <b && c> d {}", "no &amp; never")
	phone.Until(`!document.querySelector("#words :is(img, i, script)")`)
	phone.Until(`document.getElementById("announcement").innerText.includes("Is <script>it</script>? 1: <b>yes</b>.")`)
	wantIn(t, phone.Spoken(), `"heading" "A <i>title</i>"`, `"button" "1 <b>yes</b>"`, `"image" "The moving picture`)
	keepPicture(phone, "phone-lesson")

	phone.Find("2 no")
	tabTo(t, phone, "2 no")
	phone.Type(kb.Enter)
	phone.Sees("answer saved for the teacher", "Not so")
	phone.Until(`document.activeElement.id === "title"`)
	phone.Turn(browser.PhoneSideways)
	phone.Press("leave the lesson")
	phone.Type(":")
	phone.Until(`document.activeElement.id === "prompt-line"`)
	phone.Type("scene=bounce" + kb.Enter)
	phone.Sees("bounce")
	phone.Until(`/\ninterpolate\s+judder +\d+%, +\d+ ms\s+lag +\d+ ms/.test(document.body.innerText)`)
	phone.Until(`[...document.querySelectorAll("#room button")].filter((b) => b.checkVisibility())
		.every((b) => b.offsetHeight >= 44 && b.getBoundingClientRect().right <= innerWidth)`)
}

func TestAVerdictIsScrolledIntoSightAndEnterGoesOn(t *testing.T) {
	t.Parallel()
	phone := openWebClass(t).scan(browser.PhoneSideways, "ada")
	phone.Press("lessons")
	phone.Press("1 Two clocks")
	phone.Sees("page 1 of")
	phone.Type(kb.Enter)
	phone.Press("2 about")
	phone.Sees("Not so")
	phone.Until(`document.querySelector("#passages strong:not(:empty)").parentElement.getBoundingClientRect().bottom <=
		document.getElementById("state").getBoundingClientRect().top + 1`)
	keepPicture(phone, "phone-verdict")
}
