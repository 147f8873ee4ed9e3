package exercise_test

import (
	"strings"
	"testing"

	"fixstep/internal/practice/exercise"
)

// These tests are of Python and JavaScript, where no compiler checks the arguments.

var untyped = []exercise.Language{exercise.Python, exercise.JavaScript}

func runSnippet(t *testing.T, language exercise.Language, code string, reply replier) transcript {
	t.Helper()
	return converse(t, program(t, language, everywhere(code)), reply)
}

func TestDrawUsesTheBodysAngleAndStepDoesNotJumpUnlessTold(t *testing.T) {
	for _, language := range untyped {
		t.Run(string(language), func(t *testing.T) {
			const code = "step(lerp(1, 3, 0.25)); p = position(); p.x = 9; draw(p); draw(position(), 0)"
			all := runSnippet(t, language, code, inTurn("60", "1 2 3 0 0 0 0", "0", "0"))
			wantRequests(t, all, "hello 1", "step 1.5 0", "draw 9 2 3", "draw 1 2 0")
		})
	}
}

func TestAWrongArgumentIsNamedWithItsLine(t *testing.T) {
	messages := map[string]string{
		"step('0.1')":                     "the dt of step() must be a number, but it is '0.1'",
		"step(rate)":                      "the dt of step() must be a number, but it is a function. Is () missing",
		"step(1, pressed)":                "the jump of step() must be",
		"draw(position)":                  "the position of draw() must be",
		"draw([1, 2])":                    "the position of draw() must be",
		"draw(position(), angle)":         "the angle of draw() must be a number",
		"p = position(); p.x=''; draw(p)": "x in the position of draw() must be a number, but it is ''",
		"p = position(); p.y=''; draw(p)": "y in the position of draw() must be a number, but it is ''",
		"lerp(1, 2, position())":          "the alpha of lerp() must be a number",
		"lerp(position(), 2, 0)":          "the b of lerp() must be",
		"lerp(1, position(), 0)":          "the b of lerp() must be a number",
		"lerp(position, position(), 0)":   "the a of lerp() must be",
	}
	places := map[exercise.Language]string{exercise.Python: `loop.py", line 3`, exercise.JavaScript: "loop.js:2"}
	for _, language := range untyped {
		t.Run(string(language), func(t *testing.T) {
			for code, want := range messages {
				all := runSnippet(t, language, code, (&mockGame{}).reply)
				named := strings.Contains(all.stderr, "TypeError: "+want)
				if !named || !strings.Contains(all.stderr, places[language]) {
					t.Errorf("%s gave\n%s", code, all.stderr)
				}
			}
		})
	}
}

func TestPythonsVecDoesArithmetic(t *testing.T) {
	const code = "a = Vec(1, 2); b = Vec(10, 30); c = a; c += b; " +
		"show(*c, *a, *(b - a), *(a * 3), *(3 * a), *(a / 4), *-a, a == Vec(1, 2), a == Vec(1, 3))"
	all := runSnippet(t, exercise.Python, code, inTurn())
	wantShown(t, all, 11, 32, 1, 2, 9, 28, 3, 6, 3, 6, 0.25, 0.5, -1, -2, 1, 0)
}

func TestPythonsVecNamesAWrongOperand(t *testing.T) {
	for code, want := range map[string]string{
		"Vec(1, 2) + 3":         "what you add to a Vec must be a Vec",
		"Vec(1, 2) - 3":         "what you subtract from a Vec must be a Vec",
		"Vec(1, 2) * Vec(3, 4)": "what you multiply a Vec by must be a number, but it is Vec(3, 4)",
		"Vec(1, 2) / Vec(3, 4)": "what you divide a Vec by must be a number",
	} {
		if all := runSnippet(t, exercise.Python, code, inTurn()); !strings.Contains(all.stderr, want) {
			t.Errorf("%s gave\n%s", code, all.stderr)
		}
	}
}

func TestPythonTakesOtherKindsOfNumberAndPosition(t *testing.T) {
	const code = "from fractions import Fraction; from types import SimpleNamespace as Own; " +
		"step(Fraction(1, 4)); draw(lerp(Own(x=0, y=0), Own(x=2, y=4), Fraction(1, 2)), Fraction(1, 8))"
	all := runSnippet(t, exercise.Python, code, (&mockGame{}).reply)
	wantRequests(t, all, "hello 1", "step 0.25 0", "draw 1 2 0.125")
}

func TestPythonMayRedirectItsPrints(t *testing.T) {
	all := runSnippet(t, exercise.Python, "import io, sys; sys.stdout = io.StringIO(); now()", inTurn("60", "0"))
	wantRequests(t, all, "hello 1", "now")
}

// Once process.stdin has been named, Node's reads fail instead of waiting.
func TestJavaScriptWaitsForAReplyThatIsNotThereYet(t *testing.T) {
	all := runSnippet(t, exercise.JavaScript, "process.stdin; while (running()) {}", (&mockGame{frames: 500}).reply)
	if len(all.requests) != 502 {
		t.Errorf("made %d requests\n%s", len(all.requests), all.stderr)
	}
}
