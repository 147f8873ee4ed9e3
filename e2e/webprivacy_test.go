//go:build linux

package e2e

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fixstep/internal/harness"
	"fixstep/internal/harness/browser"
)

// allThatIsLeft is the page's words, hidden or not, its fields and what it has stored.
const allThatIsLeft = `document.body.textContent + JSON.stringify([localStorage, sessionStorage]) +
	[...document.querySelectorAll("input")].map((field) => field.value)`

// wantForgotten also tries Undo and Redo.
func wantForgotten(t *testing.T, tab *browser.Tab, secrets ...string) {
	t.Helper()
	tab.Sees("You have left the class.")
	for _, command := range []string{"undo", "redo"} {
		for range 20 {
			left := browser.Eval[string](tab, fmt.Sprintf("document.execCommand(%q), %s", command, allThatIsLeft))
			for _, secret := range append(secrets, "token", " Hz") {
				if strings.Contains(left, secret) {
					t.Fatalf("after %s, %q is in:\n%s", command, secret, left)
				}
			}
		}
	}
	if width := browser.Eval[int](tab, canvas+".width"); width != 0 {
		t.Error("the canvas keeps the last screen")
	}
}

func answerConfirm(tab *browser.Tab, agrees bool) {
	browser.Eval[bool](tab, fmt.Sprintf(`window.confirm = (question) => (window.asked = question, %v), true`, agrees))
}

func TestAfterLeavingNothingOfAStudentIsLeftInAnyTab(t *testing.T) {
	t.Parallel()
	list := filepath.Join(t.TempDir(), "list.csv")
	harness.WriteFile(t, list, "name\nAda Lovelace\n")
	class := &webClass{t: t, state: t.TempDir(), wifi: newWifi(t)}
	rows, _ := run(t, "roster", list, "--state", class.state)
	class.start("--roster", list)
	code := regexp.MustCompile(`\w{4}-\w{4}-\w{4}`).FindString(strings.Join(rows, ""))

	first := browser.Open(t, browser.Laptop)
	first.Go(class.page())
	first.Sees("Your personal code")
	first.Until(`document.activeElement.id === "code" && document.activeElement.type === "password"`)
	first.Type(code + kb.Enter)
	first.Sees("Leave the class", " Hz")
	if held := browser.Eval[string](first, allThatIsLeft); strings.Contains(held, code[:4]+"-") {
		t.Errorf("the page holds the personal code: %s", held)
	}
	stored := browser.Eval[string](first, "localStorage.getItem(localStorage.key(0))")

	second := first.Another()
	second.Go(class.page()) // it comes in by itself
	first.Sees("Go on as Ada Lovelace")
	second.Sees(" Hz")
	second.Press("Leave the class")
	wantForgotten(t, second, "Ada", code[:4])
	wantForgotten(t, first, "Ada", code[:4])

	sees(t, class.teacher, "0 students")
	browser.Eval[bool](second, fmt.Sprintf("localStorage.setItem(localStorage.key(0), %q), true", stored))
	second.Do(chromedp.Reload())
	second.Sees("no longer has your place")
}

func TestAGuestWhoQuitsIsAskedAndThenForgotten(t *testing.T) {
	t.Parallel()
	harness.NeedSSH(t)
	class := openWebClass(t)
	terminal := inTerminal(t, harness.SSH(t.TempDir(), class.ssh, "zelda", "secret"))
	sees(t, terminal, "resume code")
	resumeCode := regexp.MustCompile(`resume code (\S+)`).FindStringSubmatch(terminal.Screen())[1]
	laptop := browser.Open(t, browser.Laptop)
	laptop.Go(class.page())
	laptop.Until(`document.activeElement.id === "name"`)
	laptop.Type("zelda" + kb.Tab + resumeCode + kb.Enter)
	laptop.Sees(" Hz")

	answerConfirm(laptop, false)
	laptop.Press("Leave the class")
	laptop.Until(`window.asked?.includes("a new student")`)
	laptop.Type(kb.ArrowUp) // the run has the keys again
	laptop.Sees("physics 11 Hz")

	answerConfirm(laptop, true)
	laptop.Type("q")
	wantForgotten(t, laptop, "zelda", resumeCode[:4])
	browser.Eval[bool](laptop, `document.getElementById("name").focus(), true`)
	laptop.Type("next one" + kb.Enter)
	laptop.Until(`document.activeElement.id === "code"`) // the browser asks for it
}

func TestAStrangersEnterDoesNotTakeASeatThatWasTakenOver(t *testing.T) {
	t.Parallel()
	class := openWebClass(t)
	first := class.scan(browser.Laptop, "ada")
	second := first.Another()
	second.Go(class.page())
	first.Sees("Go on as ada")
	first.Type("next one" + kb.Enter)
	first.Until(`document.activeElement.id === "code"`)
}

func TestACodeThatAnEarlierPageStoredBecomesAToken(t *testing.T) {
	t.Parallel()
	class := openWebClass(t)
	phone := class.scan(browser.Phone, "ada")
	resumeCode := regexp.MustCompile(`resume code (\S+)`).FindStringSubmatch(phone.Text())[1]
	browser.Eval[bool](phone, fmt.Sprintf(`localStorage.setItem(localStorage.key(0), JSON.stringify({
		version: 1, light: true, seat: { classId: JSON.parse(localStorage[localStorage.key(0)]).seat.classId,
		name: "ada", code: %q } })), true`, resumeCode))
	phone.Do(chromedp.Reload())
	phone.Sees("ada, resume code", "Dark theme")
	if stored := browser.Eval[string](phone, "JSON.stringify(localStorage)"); strings.Contains(stored, resumeCode) {
		t.Errorf("the browser keeps %s", stored)
	}
}

func TestAStudentOutsideIsToldWhatIsKnown(t *testing.T) {
	t.Parallel()
	class := openWebClass(t)
	phone := class.scan(browser.Phone, "ada")
	browser.Eval[bool](phone, `window.WebSocket = class extends WebSocket {
		constructor(address) { super(address + "-refused"); }
	}, true`)
	class.wifi.cutOrMend()
	browser.Eval[bool](phone, `dispatchEvent(new Event("offline"))`)
	phone.Sees("The class does not answer")
	class.wifi.cutOrMend()
	phone.Sees("iCloud Private Relay")

	phone.Do(chromedp.Reload())
	phone.Sees(" Hz")
	class.teacher.Type("qy")
	phone.Sees("The class has ended.")
	class.teacher.Finish()
	phone.Type("bo" + kb.Tab + "secret" + kb.Enter)
	phone.Until(`document.getElementById("door-message").innerText === "The class has ended."`)
}

func TestAStudentWhoComesBackToAnotherClassIsToldThatTheirsEnded(t *testing.T) {
	t.Parallel()
	class := openWebClass(t)
	phone := class.scan(browser.Phone, "ada")
	phone.Go("about:blank")
	class.teacher.Type("q")
	class.teacher.Type("y")
	class.teacher.Finish()
	class.start()
	phone.Go(class.page())
	phone.Sees("The class that you were in has ended.")
}
