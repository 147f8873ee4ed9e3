package toml_test

import (
	"fmt"
	"strings"
	"testing"

	"fixstep/internal/files/toml"
)

type reading func(toml.Table) any

func asText(t toml.Table) any    { return t.Text("a", "missing") }
func asTexts(t toml.Table) any   { return t.Texts("a") }
func asOneLine(t toml.Table) any { return t.OneLine("a") }
func asChoice(t toml.Table) any  { return t.Choice("a", "box", "box", "circle") }
func asFlag(t toml.Table) any    { return t.Flag("a") }
func asNumber(t toml.Table) any  { return t.Number("a", 7) }
func asWhole(t toml.Table) any   { return t.Whole("a", 1, 1, 5) }
func asPoint(t toml.Table) any   { return t.Tuple("a", "x", "y") }
func asChild(t toml.Table) any   { return t.Child("a").Keys() }

// read returns the value that a reading gives, or else the file's first mistake.
func read(text string, value reading) string {
	root, err := toml.Parse("f", text)
	if err != nil {
		return err.Error()
	}
	got := value(root)
	if root.Err() != nil {
		return root.Err().Error()
	}
	return fmt.Sprint(got)
}

// expect takes what is wanted for each text. A mistake need only start with it.
func expect(t *testing.T, value reading, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		got := read(text, value)
		startsAsWanted := strings.HasPrefix(want, "f:") && strings.HasPrefix(got, want)
		if got != want && !startsAsWanted {
			t.Errorf("%.80q gave %q, want %q", text, got, want)
		}
	}
}

func TestWhatPeopleTypeIsForgiven(t *testing.T) {
	expect(t, asText, map[string]string{
		"a = semi-fixed # a comment": "semi-fixed",
		"a = 30 Hz":                  "30 Hz",
		"a = 2ms..9ms":               "2ms..9ms",
		"a = -.5":                    "-.5",
		"a = “two words”":            "two words",
		"a\u00a0=\u00a01":            "1",
		"a = −1":                     "-1",
		"A = 1":                      "1",
	})
}

func TestAStrayByteIsRefusedOutsideAComment(t *testing.T) {
	expect(t, asText, map[string]string{
		"# caf\xe9\na = 'b#' # caf\xe9":        "b#",
		"a = 'caf\ufffd'":                      "caf\ufffd",
		"\na = 'caf\xe9' # b":                  "f:2: this line is not UTF-8; save the file as UTF-8",
		"a = \"\\\"# caf\xe9\"":                "f:1: this line is not UTF-8",
		`a = """` + "\nb\n# caf\xe9\n" + `"""`: "f:3: this line is not UTF-8",
		"a = 30 \xb5s":                         "f:1: this line is not UTF-8",
	})
}

func TestLongTextIsLeftAsWritten(t *testing.T) {
	expect(t, asText, map[string]string{
		"a = \"\"\"\nb = c\n\"\"\"\nd = e": "b = c\n",
		"a = '''\nb = c\n'''\nd = e":       "b = c\n",
	})
}

func TestAMalformedFileGetsItsLine(t *testing.T) {
	expect(t, asText, map[string]string{
		"\na = [1 2]\n":  "f:2: this is not valid TOML: ",
		"a = 1\nA = 2":   `f:2: "a" is given twice`,
		"[a]\n[a]":       `f:2: "a" is given twice; for several of a kind, head each with [[a]]`,
		"[a]\n[[a]]":     `f:2: "a" is given twice`,
		"[[a]]\n[a]":     `f:2: "a" is given twice`,
		"a = 1\na.b = 2": `f:2: "a" is a value, and cannot also be a table`,
		"a = []\n[a.b]":  `f:2: "a" is a value`,
	})
}

func TestASyntaxErrorIsShortHoweverLongItsLine(t *testing.T) {
	got := read("a = ["+strings.Repeat("1, ", 1000)+"?]", asText)
	if !strings.Contains(got, "not valid TOML") || len(got) > 200 {
		t.Errorf("got %q", got)
	}
}

func TestNestingIsLimited(t *testing.T) {
	nested := func(opening, closing string, depth int) string {
		return "b = " + strings.Repeat(opening, depth) + "1" + strings.Repeat(closing, depth)
	}
	const tooDeep = "f:1: the lists and tables are nested too deeply"
	expect(t, asText, map[string]string{
		nested("[", "]", 20):      "missing",
		nested("[", "]", 21):      tooDeep,
		nested("{c=", "}", 20):    "missing",
		nested("{c=", "}", 21):    tooDeep,
		nested("[", "]", 500_000): "f:1: ", // the most that fits in a file
	})
}

func TestANumberIsFiniteAndHasOneReading(t *testing.T) {
	const doubtful = `f:1: a: found "1,250"; allowed: a number with no doubt about its comma: 1250 or 1.250`
	expect(t, asNumber, map[string]string{
		"":              "7",
		"a = 1_000":     "1000",
		"a = 0,125":     "0.125",
		"a = 1,234.5":   "1234.5",
		`a = " １.５ "`:   "1.5",
		"a = 1,250":     doubtful,
		"a = 1,000,000": `f:1: a: found "1,000,000"; allowed: a finite number`,
		"a = nan":       `f:1: a: found "nan"; allowed: a finite number`,
		"a = -inf":      `f:1: a: found "-inf"; allowed: a finite number`,
		"a = many":      `f:1: a: found "many"; allowed: a finite number`,
		"a = { b = 1 }": "f:1: a: found a table; allowed: a finite number",
	})
}

func TestAWholeNumberStaysInItsRange(t *testing.T) {
	expect(t, asWhole, map[string]string{
		"a = 1":   "1",
		"a = 5.0": "5",
		"a = 0":   `f:1: a: found "0"; allowed: a whole number from 1 to 5`,
		"a = 6":   `f:1: a: found "6"`,
		"a = 2.5": `f:1: a: found "2.5"`,
	})
}

func TestATupleHasOneNumberForEachName(t *testing.T) {
	expect(t, asPoint, map[string]string{
		"":               "[0 0]",
		"a = [1, 2]":     "[1 2]",
		"a = [1]":        "f:1: a: found a list of 1 value; allowed: [x, y]",
		"a = [1, 2, 3]":  "f:1: a: found a list of 3 values",
		"a = [1,\n'no']": `f:2: a: found "no"`,
	})
}

func TestTextIsNeitherAListNorATable(t *testing.T) {
	expect(t, asText, map[string]string{"a = []": "f:1: a: found a list of 0 values; allowed: text in quotes"})
	expect(t, asTexts, map[string]string{
		"a = lone":      "[lone]",
		"a = ['b', 1]":  "[b 1]",
		"a = ['b', {}]": "f:1: a: found a table; allowed: text in quotes",
	})
}

func TestTextToShowHasNoControlCodes(t *testing.T) {
	expect(t, asOneLine, map[string]string{`a = " b\n\u001b[2Jc"`: "b [2Jc"})
}

func TestAChoiceIsOneOfThoseAllowed(t *testing.T) {
	expect(t, asChoice, map[string]string{
		"":           "box",
		"a = CIRCLE": "circle",
		"a = cirle":  `f:1: unknown a "cirle" (did you mean "circle"?)`,
	})
	expect(t, asFlag, map[string]string{
		"":          "false",
		"a = true":  "true",
		"a = on":    "true",
		"a = Yes":   "true",
		"a = no":    "false",
		"a = maybe": `f:1: unknown a "maybe"`,
	})
}

func TestAChildIsOneTable(t *testing.T) {
	expect(t, asChild, map[string]string{
		"":                  "[]",
		"[a]\nc = 1\nb = 2": "[c b]",
		"a.b = 1":           "[b]",
		"a = 1":             `f:1: a: found "1"; allowed: a table, headed [[a]]`,
		"[[a]]\n[[a]]":      `f:2: "a" is given twice`,
	})
}

func TestTheFirstMistakeIsKept(t *testing.T) {
	checkKeys := func(root toml.Table) any {
		root.Only("radius", "mass")
		root.Require("a circle", "radius")
		return "fine"
	}
	expect(t, checkKeys, map[string]string{
		"radius = 1":   "fine",
		"mass = 1":     `f:1: a circle needs "radius"`,
		"\nraduis = 1": `f:2: unknown key "raduis" (did you mean "radius"?); allowed: radius or mass`,
	})
}
