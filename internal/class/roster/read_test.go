package roster

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readText(t *testing.T, text string) ([]string, error) {
	t.Helper()
	return Read(write(t, filepath.Join(t.TempDir(), "class.csv"), text))
}

func TestEachPlatformsRosterGivesItsStudents(t *testing.T) {
	for file, want := range map[string][]string{
		"canvas.csv":      {"Lovelace, Ada", "Müller, Zoë"},
		"moodle.csv":      {"Ada Lovelace", "Zoë Müller"},
		"spreadsheet.csv": {"Lovelace, Ada", "Zoë Müller", "Bob"},
		"lines.txt":       {"Lovelace, Ada", "Zoë Müller", "00123"},
	} {
		if got, err := Read("testdata/" + file); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", file, got, err)
		}
	}
}

func TestARosterMayBeSavedInManyWays(t *testing.T) {
	for text, want := range map[string]string{
		"ID;Name\r\n1;King, Ada\r\n;\r\n2;Zoë\r\n":              "King, Ada/Zoë",
		"note\tname\n\tada\n\tbob":                              "ada/bob",
		"Caf\xe9\nname,citt\xe0\nada,Krak\xf3w\n":               "ada",
		"Games 101,,\n\nid,name,\n1,ada,\nid,name,\n2,bob\n":    "ada/bob",
		"Name\nKing, Ada\n\"Ng, \"\"Al\"\"\"\n":                 `King, Ada/Ng, "Al"`,
		"# week 1\n ada ,,\n\nZoe\u0308\n":                      "ada/Zoë",
		"name,note\nada,\"two\nlines\"\nbob,\n":                 "ada/bob",
		"name,code\n'00123,AAAA\n'=x,CCCC\n":                    "00123/=x",
		"Last Name,First Name,Username\nKing,Ada,aking\n":       "aking",
		"name,id\n\"a\x1b[2Jb\",1\n":                            "a[2Jb",
		"name\n" + strings.Repeat("é", MaxNameLength) + "\nb\n": strings.Repeat("é", MaxNameLength) + "/b",
	} {
		if got, err := readText(t, text); strings.Join(got, "/") != want {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestABadRosterGetsItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "class.csv: the roster has no names",
		"name,id\n":                             "class.csv: the roster has no names",
		"ada\nbob\nADA\n":                       `class.csv:3: "ADA" is also on line 1`,
		"name,id\nZoë,1\n\nZoe\u0308,2\n":       `class.csv:4: "Zoë" is also on line 2`,
		"ada\nａｄａ\n":                            "class.csv:2: \"ａｄａ\" is also on line 1",
		"ada\na\u200bda\n":                      "is also on line 1",
		"ada\n" + strings.Repeat("x", 65):       "has 65 characters; allowed: 64",
		"name,id\nada,1\n,2\n":                  "class.csv:3: this row has no name",
		"name,id\nKing, Ada,1\n":                "class.csv:2: this row has 3 fields, and the header has 2",
		"name,id\n\"ada,1\nbob,2\n":             "class.csv:2: a quote is out of place",
		"Nom;Prénom\nKing;Ada\n":                `class.csv:1: "Nom;Prénom" has several columns`,
		"ada, ada@example.org\n":                "class.csv:1: \"ada, ada@example.org\" has several columns",
		"ada\nbob\nstudent\ncy\n":               `class.csv:3: "student" looks like a heading`,
		"name,id\nStudent \xaf\xf3\xb3\xe6,1\n": "class.csv:2: this line is not UTF-8; save the file as UTF-8",
		"# caf\xe9\nada\nZo\xeb\n":              "class.csv:3: this line is not UTF-8",
		"a\x00d\x00a\x00":                       "UTF-16 with no byte-order mark",
		"```csv\nname,id\nada,1\n```\n":         "class.csv:4: \"```\" is no name",
		"PK\x03\x04\x14\x00\x00\x00workbook":    "not a text file",
	} {
		if got, err := readText(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v; want %s", text, got, err, want)
		}
	}
}
