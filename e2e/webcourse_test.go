//go:build linux

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"fixstep/internal/harness"
	"fixstep/internal/harness/browser"
)

// faultsOfLayout lists what a student would dislike about the page as it stands.
const faultsOfLayout = `(() => {
	const box = (id) => document.getElementById(id).getBoundingClientRect();
	const rowsOf = (element) => Math.round(element.offsetHeight / parseFloat(getComputedStyle(element).lineHeight));
	const faults = {
		"the whole page scrolls": document.scrollingElement.scrollHeight > innerHeight,
		"it is too wide": document.getElementById("room").scrollWidth > innerWidth,
		"the start is hidden": box("title").top < box("stage").bottom - 1,
		"choices are hidden, with no hint": box("answers").height > 0 && box("answers").bottom > innerHeight + 30 &&
			document.getElementById("below").hidden,
		"a statement is broken": [...document.querySelectorAll(".code code")]
			.some((code) => rowsOf(code) > 1 && code.innerText.trim().length < 36),
	};
	return Object.keys(faults).filter((fault) => faults[fault]).join(", ");
})()`

// borrowSocket lets the test send End, whose button would wait for each question to settle.
const borrowSocket = `new Promise((done) => {
	const send = WebSocket.prototype.send;
	WebSocket.prototype.send = function (message) {
		window.type = (bytes) => (send.call(this, new TextEncoder().encode(bytes)), true);
		send.call(this, message);
		done(true);
	};
})`

// With FIXSTEP_PICTURES it looks at more screens.
func TestAPhoneCanReadEveryPageOfTheCourse(t *testing.T) {
	devices := map[string]browser.Device{"small": browser.SmallPhone}
	if os.Getenv("FIXSTEP_PICTURES") != "" {
		devices["phone"] = browser.Phone
		devices["tablet"] = browser.Tablet
	}
	for name, device := range devices {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			readCourse(t, openWebClass(t).scan(device, "ada"), name)
		})
	}
}

func readCourse(t *testing.T, tab *browser.Tab, device string) {
	browser.Eval[bool](tab, borrowSocket)
	for number, lesson := range harness.Library().Lessons {
		tab.Type("l")
		tab.Press(fmt.Sprint(number+1, " ", lesson.Title))
		for index := range lesson.Pages {
			tab.Sees(lesson.Title, fmt.Sprintf("page %d of", index+1))
			keepPicture(tab, fmt.Sprintf("course-%s-%02d-%d", device, number+1, index+1))
			if faults := browser.Eval[string](tab, faultsOfLayout); faults != "" {
				t.Errorf("%s, page %d: %s", lesson.Name, index+1, faults)
			}
			browser.Eval[bool](tab, `window.type("\x1b[F")`)
		}
		tab.Sees("Choose another lesson")
	}
}

// tapAgainAtOnce presses a button as soon as the page next changes, however slow the machine is.
func tapAgainAtOnce(phone *browser.Tab, selector string) {
	phone.Until(`!document.querySelector(".settling")`)
	browser.Eval[bool](phone, fmt.Sprintf(`new MutationObserver((_, observer) => {
		observer.disconnect();
		document.querySelector(%q).click();
		window.hasTappedAgain = true;
	}).observe(document.getElementById("words"), { attributeFilter: ["class"] }), true`, selector))
}

func TestADoubleTapAnswersNothingUnseen(t *testing.T) {
	class := openWebClass(t)
	phone := class.scan(browser.Phone, "ada")
	phone.Press("lessons")
	phone.Press("Blind test")
	choice := phone.Find("1 the upper")
	tapAgainAtOnce(phone, "#answers button")
	phone.PressAt(choice)
	phone.Until("window.hasTappedAgain")
	phone.Press("I cannot tell")
	phone.Sees("You could not tell", "answer saved")
	if rows := strings.Count(class.votes(), "ada,"); rows != 1 {
		t.Errorf("the answers are:\n%s", class.votes())
	}
}

func TestATabletHasAFinerGridAndLiveFigures(t *testing.T) {
	t.Parallel()
	tablet := openWebClass(t).scan(browser.Tablet, "ada")
	tablet.Until(canvas + `.width / ` + canvas + `.height === 100 / 60`)
	tablet.Until(`getComputedStyle(` + canvas + `).touchAction === "pinch-zoom"`)
	tablet.Until(`/lag +125 ms/.test(document.getElementById("figures").innerText)`)
	tablet.Press("physics up")
	tablet.Until(`/lag +91 ms/.test(document.getElementById("figures").innerText)`)
}

func TestALaptopCanSelectTheCommandLine(t *testing.T) {
	t.Parallel()
	laptop := openWebClass(t).scan(browser.Laptop, "ada")
	laptop.Type("c")
	laptop.Until(`document.querySelector("#menu pre")?.checkVisibility()`)
	keepPicture(laptop, "laptop-command")
	laptop.Until(`(() => {
		const box = document.querySelector("#menu pre").getBoundingClientRect();
		return document.elementFromPoint(box.x + 20, box.y + 10).innerText.startsWith("fixstep");
	})()`)
	laptop.Type(kb.Escape)
	laptop.Until(`document.getElementById("words").offsetHeight === 1`)
}
