package exercise_test

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
	"fixstep/internal/sim/protocol"
)

// snippets is the same few lines in each language. C's is also run as C++.
type snippets struct{ python, javascript, c string }

// program gives a snippet its kit, and a function show that prints numbers with all their digits.
func program(t *testing.T, language exercise.Language, code snippets) []string {
	t.Helper()
	const python = "from fixstep import *\ndef show(*all): print(*map(float, all), '', end='')\n"
	const javascript = `Object.assign(globalThis, require("./fixstep.js"));
		const show = (...all) => process.stdout.write(all.map(Number).join(" ") + " ");`
	const c = `#include "fixstep.h"
		void show(double a, double b) { printf("%.17g %.17g ", a, b); }`
	source := c + "\nint main(void) {" + code.c + "}\n"
	switch language {
	case exercise.Python:
		source = python + code.python + "\n"
	case exercise.JavaScript:
		source = javascript + code.javascript
	}
	return harness.AnswerText(t, language, source)
}

func inEachLanguage(t *testing.T, code snippets, test func(t *testing.T, command []string)) {
	t.Helper()
	for _, language := range languages {
		t.Run(string(language), func(t *testing.T) { test(t, program(t, language, code)) })
	}
}

// everywhere is for statements that read the same in all the languages.
func everywhere(code string) snippets { return snippets{code, code, code} }

func wantShown(t *testing.T, all transcript, want ...float64) {
	t.Helper()
	var got []float64
	for field := range strings.FieldsSeq(strings.ReplaceAll(all.prints, ",", ".")) {
		got = append(got, harness.Must(strconv.ParseFloat(field, 64)))
	}
	if !slices.Equal(got, want) || all.status != 0 {
		t.Errorf("showed %v, want %v; status %d\n%s", got, want, all.status, all.stderr)
	}
}

// wantRequests takes each request as it is written.
func wantRequests(t *testing.T, all transcript, texts ...string) {
	t.Helper()
	var want []protocol.Request
	for _, text := range texts {
		want = append(want, harness.Must(protocol.Parse(text)))
	}
	if !slices.Equal(all.requests, want) {
		t.Errorf("asked %v\nwant %v\n%s", all.requests, want, all.stderr)
	}
}

func TestEachFunctionGivesItsPartOfTheReply(t *testing.T) {
	code := everywhere("show(now(), 0); show(rate(), pressed()); show(running(), 0); show(pressed(), pressed()); " +
		"show(position().x, position().y); show(velocity().x, velocity().y); show(angle(), spin()); " +
		"show(teleported(), 0); show(running(), 0); show(pressed(), 0);")
	inEachLanguage(t, code, func(t *testing.T, command []string) {
		all := converse(t, command, inTurn("59.94", "604800000000001", "1 1", "1.5 -2 3 4e-07 5 6 1\r", "0 0"))
		wantRequests(t, all, "hello 1", "now", "frame", "body", "frame")
		wantShown(t, all, 604800.000000001, 0, 59.94, 0, 1, 0, 1, 1, 1.5, -2, 4e-7, 5, 3, 6, 1, 0, 0, 0, 0, 0)
	})
}

func TestTheBodyIsFreshAfterEachStepAndInEachFrame(t *testing.T) {
	const look = "show(position().x, teleported());"
	code := everywhere(look + "step(0.5, 1);" + look + "running();" + look + "step(0, 0);")
	inEachLanguage(t, code, func(t *testing.T, command []string) {
		replies := inTurn("60", "1 0 0 0 0 0 0", "2 0 0 0 0 0 1", "1 0", "3 0 0 0 0 0 0", "4 0 0 0 0 0 0")
		all := converse(t, command, replies)
		wantRequests(t, all, "hello 1", "body", "step 0.5 1", "frame", "body", "step 0 0")
		wantShown(t, all, 1, 0, 2, 1, 3, 0)
	})
}

// echoBody sends back the numbers that it was given.
const echoBody = "step(1 / rate(), 0); draw(position(), angle());"

func wantEveryDigitBack(t *testing.T, command []string) transcript {
	t.Helper()
	pose := fmt.Sprint(math.Nextafter(0.1, 1), -1.2345678901234567e-300, math.Pi)
	all := converse(t, command, inTurn("59.94", pose+" 0 0 0 0", "0"))
	rate := 59.94
	wantRequests(t, all, "hello 1", fmt.Sprint("step ", 1/rate, " 0"), "draw "+pose)
	return all
}

func TestNoDigitIsLost(t *testing.T) {
	inEachLanguage(t, everywhere(echoBody), func(t *testing.T, command []string) { wantEveryDigitBack(t, command) })
}

func TestADecimalCommaChangesNothing(t *testing.T) {
	locales := t.TempDir()
	if exec.Command("localedef", "-i", "de_DE", "-f", "UTF-8", filepath.Join(locales, "de_DE.UTF-8")).Run() != nil {
		harness.SkipAloud(t, "the kits' test of decimal commas needs glibc's localedef and its locales")
	}
	t.Setenv("LOCPATH", locales)
	t.Setenv("LC_ALL", "de_DE.UTF-8")
	code := snippets{
		python:     "import locale; locale.setlocale(locale.LC_ALL, ''); print(locale.str(0.5)); " + echoBody,
		javascript: `console.log("0,5");` + echoBody, // nothing makes JavaScript's own numbers use a comma
		c:          `setlocale(LC_ALL, ""); printf("%g\n", 0.5);` + echoBody,
	}
	inEachLanguage(t, code, func(t *testing.T, command []string) {
		if all := wantEveryDigitBack(t, command); all.prints != "0,5\n" {
			t.Errorf("the locale was not in use: printed %q", all.prints)
		}
	})
}

func TestLerpBlendsPositions(t *testing.T) {
	const use = "show(lerp(a, b, 0.25).x, lerp(a, b, 1.5).y);"
	code := snippets{
		python:     "a = Vec(1, 10); b = Vec(5, 20);" + use,
		javascript: "const a = {x: 1, y: 10}, b = {x: 5, y: 20};" + use,
		c:          "Vec a = {1, 10}, b = {5, 20};" + use,
	}
	inEachLanguage(t, code, func(t *testing.T, command []string) {
		wantShown(t, converse(t, command, inTurn()), 2, 25)
	})
}

// Each print is more than a pipe holds, and ends in the middle of a line.
func TestTheStudentsPrintsAllArrive(t *testing.T) {
	code := snippets{
		python:     "for i in range(5): print('x' * 300000, end=''); now()",
		javascript: `for (let i = 0; i < 5; i++) { process.stdout.write("x".repeat(300000)); now(); } process.exit(0);`,
		c:          `for (int i = 0; i < 5; i++) { printf("%300000s", ""); now(); }`,
	}
	inEachLanguage(t, code, func(t *testing.T, command []string) {
		all := converse(t, command, (&mockGame{}).reply)
		if len(all.prints) != 1_500_000 || all.count(protocol.Now) != 5 {
			t.Errorf("got %d bytes and %d requests\n%s", len(all.prints), len(all.requests), all.stderr)
		}
	})
}

func TestAKitExitsQuietlyWhenStdinEnds(t *testing.T) {
	code := snippets{
		python:     "for i in range(9):\n try: now()\n except: pass",
		javascript: "for (let i = 0; i < 9; i++) { try { now(); } catch (error) {} }",
		c:          "for (int i = 0; i < 9; i++) { now(); }",
	}
	inEachLanguage(t, code, func(t *testing.T, command []string) {
		all := converse(t, command, inTurn("60", "0"))
		wantRequests(t, all, "hello 1", "now", "now")
		if all.status != 0 || all.stderr != "" {
			t.Errorf("status %d\n%s", all.status, all.stderr)
		}
	})
}

func TestAKitSaysThatItNeedsFixstep(t *testing.T) {
	inEachLanguage(t, everywhere("now();"), func(t *testing.T, command []string) {
		for _, replies := range []replier{inTurn(), inTurn("what?"), inTurn(" ")} {
			all := converse(t, command, replies)
			plain := strings.HasPrefix(all.stderr, "This program needs fixstep") && strings.Count(all.stderr, "\n") == 1
			if all.status != 1 || !plain {
				t.Errorf("status %d\n%s", all.status, all.stderr)
			}
		}
	})
}

func TestAPrintJustBeforeACrashArrives(t *testing.T) {
	code := snippets{
		python:     "import os; now(); print('last words'); os.abort()",
		javascript: `now(); console.log("last words"); process.kill(process.pid, "SIGKILL");`,
		c:          `now(); printf("last words"); _Exit(1);`,
	}
	inEachLanguage(t, code, func(t *testing.T, command []string) {
		if all := converse(t, command, (&mockGame{}).reply); !strings.Contains(all.prints, "last words") {
			t.Errorf("it printed %q", all.prints)
		}
	})
}
