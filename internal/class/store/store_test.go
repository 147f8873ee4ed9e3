package store

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/class/migrate"
	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func someRows() record.Rows {
	return record.Rows{
		Students: []record.Student{
			{ID: -1, Name: "'); DROP TABLE students; --"},
			{
				ID: 1, Name: "Zoë", Code: "c", IsListed: true,
				SchoolID: "007", Email: "z@example.edu", Identity: []string{"a"},
			},
		},
		Lessons: []record.Lesson{{ID: 1, Name: "quiz", Title: "Quiz", Folder: "/week3"}},
		Questions: []record.Question{{
			ID: 1, Lesson: 1, Label: "a", Page: 2, IsRetired: true, Wording: "Why?", Setting: record.Setting{Text: "s"},
			Choices: []string{"x", "y"}, Order: []int{1, 0}, Key: 1,
		}},
		Classes: []record.Class{{
			ID: 1, Name: "one", Code: "c", CodeIsSecret: true, HasRoster: true, SavedAt: time.Unix(5, 0).UTC(),
			Ended: true, Following: true, Place: host.Place{Lesson: "quiz"}, Released: []string{"quiz"}, QuickPolls: 2,
		}},
		Seats:   []record.Seat{{Class: 1, Student: -1, ResumeCode: "r", Removed: true}},
		Votings: []record.Voting{{Class: 1, Question: 1, Round: 2, Stage: record.Closed}},
		Events: []record.Event{{
			Number: 1, Class: 1, Student: 1, Question: 1, Kind: record.Vote, Round: 2,
			Choice: 1, Digit: 3, WasRight: true, Unix: 7, ZoneOffset: -3600,
		}},
	}
}

// filled returns an open record with some rows, in a folder whose name needs escaping in an address.
func filled(t *testing.T) (s *Store, state string) {
	state = filepath.Join(t.TempDir(), "a b#%41")
	s, _, err := Open(state)
	harness.OK(t, err)
	t.Cleanup(func() { _ = s.Close() })
	harness.OK(t, s.Save(someRows()))
	return s, state
}

func TestRowsComeBackAsTheyWereSavedAndSavingTwiceDoublesNone(t *testing.T) {
	s, state := filled(t)
	harness.OK(t, s.Save(someRows()))
	got, _, err := Read(state)
	if err != nil || !reflect.DeepEqual(got, someRows()) {
		t.Errorf("got %+v, %v", got, err)
	}
	harness.WantMode(t, PathIn(state), 0o600)
}

func TestACommitIsSyncedAndUsesNoWriteAheadLog(t *testing.T) {
	s, _ := filled(t)
	var synchronous, journal string
	harness.OK(t, s.db.QueryRow("SELECT * FROM pragma_synchronous, pragma_journal_mode").Scan(&synchronous, &journal))
	if synchronous != "3" || journal != "delete" {
		t.Errorf("synchronous is %s, and the journal %s", synchronous, journal)
	}
}

func TestAWriteThatFailsLeavesNothing(t *testing.T) {
	s, state := filled(t)
	harness.Must(s.db.Exec("PRAGMA max_page_count = 1")) // the file may not grow
	more := someRows()
	more.Students[0].Name = "changed"
	more.Questions[0].Setting.Text = strings.Repeat("x", 100_000)
	err := s.Save(more)
	got, _, _ := Read(state)
	if !strings.Contains(fmt.Sprint(err), "full") || !reflect.DeepEqual(got, someRows()) {
		t.Errorf("after %v the record has %+v", err, got.Students)
	}
}

func TestEveryEventIsReadThoughTheyAreReadInParts(t *testing.T) {
	s, state := filled(t)
	rows := record.Rows{Events: slices.Repeat(someRows().Events, 40_001)}
	for i := range rows.Events {
		rows.Events[i].Number = int64(i + 1)
	}
	harness.OK(t, s.Save(rows))
	if got, _, err := Read(state); !slices.Equal(got.Events, rows.Events) {
		t.Errorf("got %d events, and %v", len(got.Events), err)
	}
}

func TestADamagedRecordIsRefusedAndLeftAsItIs(t *testing.T) {
	const page = 4096
	for name, damage := range map[string]func(s *Store, whole string) string{
		"empty":     func(*Store, string) string { return "" },
		"text":      func(*Store, string) string { return strings.Repeat("time,name\n", 500) },
		"cut short": func(_ *Store, whole string) string { return whole[:len(whole)-page] },
		"a bad page": func(_ *Store, whole string) string {
			return whole[:len(whole)-page] + strings.Repeat("\xff", page)
		},
		"a lost row": func(s *Store, _ string) string {
			harness.Must(s.db.Exec("DELETE FROM questions"))
			return harness.ReadFile(s.path)
		},
	} {
		s, _ := filled(t)
		state, damaged := t.TempDir(), damage(s, harness.ReadFile(s.path))
		harness.WriteFile(t, PathIn(state), damaged)
		_, _, reporting := Read(state)
		opened, _, serving := Open(state)
		if serving == nil {
			_, serving = opened.ForClass()
			harness.OK(t, opened.Close())
		}
		for _, err := range []error{reporting, serving} {
			if !strings.Contains(fmt.Sprint(err), PathIn(state)+" is damaged") {
				t.Errorf("%s: got %v", name, err)
			}
		}
		if harness.ReadFile(PathIn(state)) != damaged {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestARecordOfALaterVersionIsRefused(t *testing.T) {
	s, state := filled(t)
	harness.Must(s.db.Exec("PRAGMA user_version = 3"))
	if _, _, err := Open(state); !strings.Contains(fmt.Sprint(err), "from a newer fixstep") {
		t.Errorf("got %v", err)
	}
}

const oldVotes = "time,name,lesson,page,question,choice,answer,correct,version\n" +
	"2026-03-01T10:00:00Z,ada,alpha,1,One?,1,Yes,true,1\n"

func TestAFolderThatCannotBeMigratedWholeIsLeftAlone(t *testing.T) {
	for _, test := range []struct{ file, text, want string }{
		{"votes.csv", oldVotes + "01/02/2026,bo,alpha,1,One?,1,Yes,true,1\n", "votes.csv:3: "},
		{"votes.csv", oldVotes + "2026-03-01T10:00:00Z,Zo\xeb,alpha,1,One?,1,Yes,true,1\n", "UTF-8"},
		{"votes.csv", "a shopping list\n", "not a table of answers"},
		{"roster_secret", "fixstep roster secret, version 1\n00\n00000001\n", "damaged"},
	} {
		state := t.TempDir()
		harness.WriteFile(t, filepath.Join(state, test.file), test.text)
		_, _, err := Open(state)
		if !strings.Contains(fmt.Sprint(err), test.want) || Exists(state) || len(migrate.Found(state)) != 1 {
			t.Errorf("%q: got %v", test.text, err)
		}
	}
}

func TestACrashBeforeTheOldFilesAreSetAsideDoublesNothing(t *testing.T) {
	state := t.TempDir()
	votes := filepath.Join(state, "votes.csv")
	harness.WriteFile(t, votes, oldVotes)
	harness.Must(create(state))
	reopen := func() (notes []string) {
		s, notes, err := Open(state)
		harness.OK(t, err)
		if rows := harness.Must(s.ReadWhere(everyRow)); len(rows.Events) != 2 {
			t.Errorf("there are %d events, not a vote and the sight of its answer", len(rows.Events))
		}
		harness.OK(t, s.Close())
		return notes
	}
	if notes := reopen(); len(notes) > 0 || len(migrate.Found(state)) > 0 {
		t.Errorf("the old file is not set aside: %q", notes)
	}
	harness.WriteFile(t, votes, oldVotes)
	if notes := reopen(); !strings.Contains(fmt.Sprint(notes), "votes.csv is not read") {
		t.Errorf("a later file gets the notes %q", notes)
	}
}

func TestACodeOutlastsOtherRostersAndIsNoOtherFolders(t *testing.T) {
	s, _ := filled(t)
	other, _ := filled(t)
	code := harness.Must(s.Enrol(listOf("Zoë\nAda")))[1].Code
	harness.Must(s.Enrol(listOf("Zoë")))
	again := harness.Must(s.Enrol(listOf("Bo\nADA")))
	elsewhere := harness.Must(other.Enrol(listOf("Zoë\nAda")))[1].Code
	if len(code) != 14 || again[1].Code != code || again[0].Code == code || elsewhere == code {
		t.Errorf("%s became %v, and elsewhere it is %s", code, again, elsewhere)
	}
}

func listOf(text string) *roster.Roster { return harness.Must(roster.Parse("list", text)) }
