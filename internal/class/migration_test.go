package class

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fixstep/internal/class/migrate"
	"fixstep/internal/class/store"
	"fixstep/internal/harness"
)

// copyOf copies a folder of testdata, which its README describes.
func copyOf(t *testing.T, name string) string {
	state := t.TempDir()
	harness.OK(t, os.CopyFS(state, os.DirFS(filepath.Join("testdata", name))))
	return state
}

func rowsOfCSV(path string) [][]string {
	return harness.Must(csv.NewReader(strings.NewReader(harness.ReadFile(path))).ReadAll())[1:]
}

// soonAfterTheSamples runs a test at a time when the classes in testdata can still go on.
func soonAfterTheSamples(t *testing.T, test func(*testing.T, *classroom)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)))
		test(t, &classroom{t: t})
	})
}

func TestAnOldFolderGivesTheSameReportBeforeAndAfterItIsMigrated(t *testing.T) {
	for name, want := range map[string][]string{
		"66428e2":        {"ada 1 0 0", "Zoë 1 0 0"},
		"37d989c-guests": {"Ada 1 1 1", "Ａｄａ 1 0 0", "eve 1 1 1", "eve (removed) 0 0 0"},
		"37d989c-roster": {
			"Ada Lovelace 1 1 1", "Eve Evans 0 0 0", "Grace Hopper 0 0 0", "Never Came 0 0 0", "Turing, Alan 1 0 1",
		},
	} {
		soonAfterTheSamples(t, func(t *testing.T, r *classroom) {
			state := copyOf(t, name)
			votes := harness.ReadFile(filepath.Join(state, "votes.csv"))
			r.Server = &Server{options: Options{State: state}}
			before := r.savedVotes()
			if name == "37d989c-guests" {
				want[0], want[1] = want[1], want[0] // the two names sort alike, so the later guest is first
			}
			r.wantMarks(want...)
			if store.Exists(state) {
				t.Error("a report changed the folder")
			}

			r = r.another(state, asNew)
			r.wantMarks(want...)
			if after := r.savedVotes(); !reflect.DeepEqual(before, after) {
				t.Errorf("the answers went from\n%q to\n%q", before, after)
			}
			aside := filepath.Join(state, migrate.AsideFolder, "votes.csv")
			if harness.ReadFile(aside) != votes || len(migrate.Found(state)) > 0 {
				t.Error("the old files are not set aside")
			}
			for i, old := range rowsOfCSV(aside) {
				got := slices.Clone(before[i][:len(old)])
				got[1], got[8] = strings.TrimSuffix(got[1], " (removed)"), old[8] // the name, and the version
				if !slices.Equal(got, old) {
					t.Errorf("%q became %q", old, got)
				}
			}
		})
	}
}

func TestAClassWithARosterGoesOnWithItsCodesAndItsSecondRound(t *testing.T) {
	codes := map[string]string{}
	var names []string
	for _, row := range rowsOfCSV("testdata/37d989c-roster/codes.csv") {
		codes[row[0]] = row[1]
		names = append(names, row[0])
	}
	for _, folder := range []string{"37d989c-roster", "v1"} {
		soonAfterTheSamples(t, func(t *testing.T, r *classroom) {
			r = r.another(copyOf(t, folder), withCode(""), listing(names...))
			wantText(t, r.News()[0], "Going on")
			sees(t, r.join("x", codes["Turing, Alan"]), "voted again", "you answered 1: saved")
			sees(t, typeSlowly(r.join("x", codes["Never Came"]), "2"), "you answered 2: saved")
			sees(t, typeSlowly(r.join("x", codes["Grace Hopper"]), "1"), "you had seen the answer")
			said, _ := r.join("x", codes["Eve Evans"]).finish()
			wantText(t, said, "removed you")
			if rounds := fmt.Sprint(r.taught.Votes().Rounds); rounds != "[[1 0 1] [1 1 0]]" {
				t.Errorf("the votes are %s", rounds)
			}
			r.press("y 2")
			r.teacherSees("Quick poll 2")
		})
	}
}

func TestCodesThatWereSentButNeverServedStillWork(t *testing.T) {
	soonAfterTheSamples(t, func(t *testing.T, r *classroom) {
		state := t.TempDir()
		const secret = "roster_secret"
		harness.WriteFile(t, filepath.Join(state, secret), harness.ReadFile("testdata/37d989c-roster/"+secret))
		sent := rowsOfCSV("testdata/37d989c-roster/codes.csv")[0]
		sees(t, r.another(state, listing(sent[0])).join("x", sent[1]), sent[0])
	})
}

func TestAClassOfGuestsGoesOnAndItsShownQuestionStaysClosed(t *testing.T) {
	soonAfterTheSamples(t, func(t *testing.T, r *classroom) {
		r = r.another(copyOf(t, "37d989c-guests"), withCode(""))
		r.wantNames("Ada", "eve", "Ａｄａ")
		sees(t, r.join("x", "EE94-KXCP-ECR4"), "Ａｄａ", "you answered 2")
		r.teach("two-clocks", 2)
		r.wantVotes(2, 1, 0)
		sees(t, typeSlowly(r.join("cy", "PRPE-PX4Y"), "1"), "no vote is open")
	})
}

func TestWhoeverSawAnAnswerBeforeTheUpgradeCannotGiveItAfter(t *testing.T) {
	soonAfterTheSamples(t, func(t *testing.T, r *classroom) {
		state := copyOf(t, "37d989c-guests")
		votes := filepath.Join(state, "votes.csv")
		rows := strings.SplitAfter(harness.ReadFile(votes), "\n")
		harness.WriteFile(t, votes, strings.Join(slices.DeleteFunc(rows, func(row string) bool {
			return strings.Contains(row, "Ａｄａ") // so she only watched
		}), ""))
		r = r.another(state, withCode(""))
		r.teach("two-clocks", 2)
		r.press("h")
		for _, code := range []string{"RRPC-AEU9-KCUF", "EE94-KXCP-ECR4"} {
			sees(t, r.join("x", code), "seen before")
		}
		sees(t, r.join("cy", "PRPE-PX4Y"), "your answer will be recorded")
	})
}

func TestAnOldVoteThatCameTooLateHidesNoEarlierOne(t *testing.T) {
	soonAfterTheSamples(t, func(t *testing.T, r *classroom) {
		state := copyOf(t, "37d989c-guests")
		votes := filepath.Join(state, "votes.csv")
		const row = `2026-12-31T11:29:14Z,Ada,two-clocks,2,"How far does the second ball get, beside the first?",` +
			"2,about a quarter as far,false,2,2026-12-31T11:29:03Z FXPP,1,"
		harness.WriteFile(t, votes, harness.ReadFile(votes)+row+"own\n"+row+"vote\n")
		r = r.another(state, withCode(""))
		r.teach("two-clocks", 2)
		r.wantVotes(2, 1, 0)
		var counts []string
		for _, row := range r.savedVotes() {
			if row[1] == "Ada" {
				counts = append(counts, row[11]+" "+row[12])
			}
		}
		if want := []string{"vote yes", "own yes", "vote no"}; !slices.Equal(counts, want) {
			t.Errorf("her answers are %q", counts)
		}
	})
}
