package roster

import (
	"path/filepath"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

func readText(t *testing.T, text string) (names []string, err error) {
	path := filepath.Join(t.TempDir(), "class.csv")
	harness.WriteFile(t, path, text)
	list, err := Read(path)
	if err != nil {
		return nil, err
	}
	for _, entry := range list.Entries {
		names = append(names, entry.Name)
	}
	return names, nil
}

func TestEachPlatformsRosterGivesItsStudents(t *testing.T) {
	for file, want := range map[string]string{
		"canvas.csv":              "Lovelace, Ada|11| / Müller, Zoë|12|",
		"moodle.csv":              "Ada Lovelace|00123|ada@example.org / Zoë Müller|00124|zoe@example.org",
		"lines.txt":               "Lovelace, Ada|| / Zoë Müller|| / 00123||",
		"roster-canvas.csv":       "One, Student|101| / Two, Student|102| / Two, Student|103|",
		"roster-canvas-split.csv": "Student One|11| / Student Two|12|",
		"roster-moodle.csv":       "Student One||s1a@example.edu / Student One||s1b@example.edu",
		"roster-moodle-de.csv":    "Person Eins|1|student1@example.edu / Person Zwei|2|student2@example.edu",
		"roster-blackboard.csv":   "Student One|00123| / Student Two|00124|",
		"roster-brightspace.csv":  "Student One|0001|student1@example.edu / Student Two|0002|student2@example.edu",
		"roster-google.csv":       "Student One||s1@example.edu / Student Two||s2@example.edu",
		"roster-gradescope.csv":   "Student One|1|student1@example.edu / Student Two|2|student2@example.edu",
		"roster-empty-name.csv":   "s1@example.edu||s1@example.edu / Student Two||s2@example.edu",
	} {
		var got []string
		for _, entry := range harness.Must(Read("testdata/" + file)).Entries {
			got = append(got, entry.Name+"|"+entry.ID+"|"+entry.Email)
		}
		if strings.Join(got, " / ") != want {
			t.Errorf("%s: got %q", file, got)
		}
	}
}

func TestWhatWasReadAndLeftOutIsSaid(t *testing.T) {
	for text, want := range map[string]string{
		"Ada\n#1 Fan\n\n": `2 students, one a line; the first is "Ada"`,
		"Full Name,ID\nAda,17\nAda,17\nTotal,\n": `1 student, named by "Full Name" and known by "ID"; ` +
			`the first is "Ada"; left out: line 3 (Ada, again), line 4 (Total)`,
		"Games\nname,note\nAda,\"tall\nBob,5 ft\"\n": `1 student, named by "name"; the first is "Ada"; ` +
			`left out: line 1 (Games), line 4 (Bob,5 ft")`,
	} {
		if got := harness.Must(Parse("list", text)).Description; got != "list: "+want {
			t.Errorf("%q: got %s", text, got)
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
		"Last Name,First Name,Username\nKing,Ada,aking\n":       "Ada King",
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
		"name,id\nZoë,\n\nZoe\u0308,\n":         `class.csv:4: "Zoë" is also on line 2`,
		"ada\nａｄａ\n":                            "class.csv:2: \"ａｄａ\" is also on line 1",
		"ada\na\u200bda\n":                      "is also on line 1",
		"ada\n" + strings.Repeat("x", 65):       "has 65 characters; allowed: 64",
		"name,id\nada,07\nbo,7\n":               `class.csv:3: "7" is also on line 2`,
		"name,id\nada,1.23457E+11\n":            "rounded the ID",
		"name,note\nada,1\n,2\n":                "class.csv:3: this row has no name",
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
