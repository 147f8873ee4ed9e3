package content_test

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/sim/meter"
)

// pageWith returns a lesson whose one page has these keys, from line 4 on.
func pageWith(keys string) string { return "title = Code\n[[page]]\ntext = Look\n" + keys }

func readPage(t *testing.T, keys string) *content.Page {
	t.Helper()
	return harness.Must(harness.Library().Lesson(write(t, "l.toml", pageWith(keys)))).Pages[0]
}

// marked gives a block's lines, with a bar where each comment starts.
func marked(block content.CodeBlock) string {
	var lines []string
	for _, line := range block {
		lines = append(lines, strings.TrimSuffix(line.Statement+"¦"+line.Comment, "¦"))
	}
	return strings.Join(lines, "\n")
}

func TestCodeKeepsItsLinesAndNothingHarmful(t *testing.T) {
	for written, want := range map[string]string{
		"'''\n\nif (a) {\n  b  =  7;  \n\n}\n\n'''":  "if (a) {\n  b  =  7;\n\n}",
		`"\ta\n12\tb\n漢\tc\td"`:                      "    a\n12  b\n漢  c   d",
		`"a\u001b[2Jb\u202ec\u009bd\r\ne"`:           "a[2Jbcd\ne",
		"'''\n\"\"\"A\nstep = dt\n\"\"\"\nx = dt'''": "\"\"\"A\nstep = dt\n\"\"\"\nx = dt",
	} {
		if got := marked(readPage(t, "code = "+written).Code[0]); got != want {
			t.Errorf("%s gives %q, want %q", written, got, want)
		}
	}
}

func TestACommentIsToldFromCode(t *testing.T) {
	for _, want := range []string{
		"x += v; ¦// move\n¦// it's # 1",
		"x++;¦//move",
		"x += v ¦// lane #2",
		"n = t // dt  ¦# whole steps, // rounds down",
		"¦# Python\nn = t // dt  ¦# whole steps\nm = t // dt",
		"#include <time.h>\n#[derive(Component)]\n#if A ¦// why",
		"this.#saved += dt; ¦// private",
		`log("a \" // b", '#', ' # c'); ¦// d`,
		"fn step(w: &'a World) ¦// Rust",
	} {
		written := strings.ReplaceAll(want, "¦", "")
		if got := marked(readPage(t, "code = '''\n"+written+"\n'''").Code[0]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCodeIsTheSameHoweverItWasSaved(t *testing.T) {
	read := func(text string) content.Code {
		return harness.Must(harness.Library().Lesson(write(t, "l.toml", text))).Pages[0].Code
	}
	want := read(sample("v1/code.toml"))
	for name, save := range savings {
		if got := read(save(sample("v1/code.toml"))); len(got) != 2 || !reflect.DeepEqual(got, want) {
			t.Errorf("with %s, got %v", name, got)
		}
	}
}

func TestCodeMustFitItsPage(t *testing.T) {
	block := func(rows, columns int) string {
		return "'''\n" + strings.Repeat(strings.Repeat("7", columns)+"\n", rows) + "'''"
	}
	pair := func(first, second string) string { return "[" + first + ", " + second + "]" }
	const question = "\nquestion = Why\nchoices = ['a', 'b']\nanswer = 1"
	longReveal := "\nreveal = '" + strings.Repeat("w", 60) + "'" // a second row only after a wrong guess
	for code, want := range map[string]string{
		"[]":               ":4: code: found a list of 0 values; allowed: a text, or a list of two texts",
		"['a', 'b', 'c']":  ":4: code: found a list of 3 values",
		"{ wrong = 'a' }":  ":4: code: found a table",
		"['a',\n\" \\n\"]": ":5: code: this text is empty",

		block(1, 76):                          noMistake,
		pair(block(1, 1), block(2, 77)):       `:6: page 1: line 2 of this code, "777`,
		`"\t` + strings.Repeat("漢", 37) + `"`: "is 78 columns wide; allowed: up to 76",

		block(15, 9):                         noMistake,
		block(16, 9):                         ":2: page 1: it takes 17 rows at 80 columns, 16 of code and 1 of words",
		block(15, 9) + "\nreveal = So":       "15 of code and 2 of words once it is measured; allowed: up to 16",
		pair(block(15, 36), block(9, 36)):    noMistake,
		pair(block(7, 36), block(7, 37)):     noMistake,
		pair(block(8, 36), block(7, 37)):     "with 1 column less, its two blocks would fit side by side",
		block(13, 9) + question:              noMistake,
		block(14, 9) + question:              "14 of code and 3 of words before the answer",
		block(13, 9) + question + longReveal: noMistake,
		block(13, 9) + question + longReveal + "\n[[page.expect]]\nfigure = presses\nvalue = 0": "4 of words after the",
	} {
		expectMistake(t, checkLesson(t, pageWith("code = "+code)), want)
	}
}

func TestEveryStoredLessonStillPassesCheck(t *testing.T) {
	released := harness.Must(filepath.Glob("testdata/v1/lessons/*.toml"))
	for _, path := range append(released, "testdata/v1/code.toml") {
		expectMistake(t, verify(t.Context(), harness.Must(harness.Library().Lesson(path))), noMistake)
	}
	if len(released) != 14 {
		t.Errorf("found %d lessons", len(released))
	}
}

func TestAQuestionNeedsNoExpectationAndAPollNoAnswer(t *testing.T) {
	const poll = "question = Which\nchoices = ['7', 'b']"
	expectMistake(t, checkLesson(t, pageWith(poll)), noMistake)
	expectMistake(t, checkLesson(t, pageWith(poll+"\nanswer = 2")), noMistake)
	if !readPage(t, poll).IsPoll() || readPage(t, poll+"\nanswer = 1").IsPoll() || readPage(t, "").IsPoll() {
		t.Error("a poll is a question with no answer")
	}
}

func TestAFigureKeepsItsSignUnlessItRoundsToZero(t *testing.T) {
	expectation := content.Expectation{Figure: meter.Lag, Decimals: 1}
	for value, want := range map[float64]string{-10: "-10.0 ms", -0.06: "-0.1 ms", -0.04: "0.0 ms", 2: "2.0 ms"} {
		if got := expectation.Format(value); got != want {
			t.Errorf("%g is shown as %q", value, got)
		}
	}
}

func TestANegativeNumberBacksItsDigitsInTheWords(t *testing.T) {
	expectMistake(t, checkLesson(t, pageWith("reveal = 'It is -7.'\ngiven = [-7]")), noMistake)
}
