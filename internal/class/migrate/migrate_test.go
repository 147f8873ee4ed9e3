package migrate

import (
	"encoding/csv"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/class/record"
	"fixstep/internal/harness"
)

func folderWith(t *testing.T, files map[string]string) *Folder {
	t.Helper()
	state := t.TempDir()
	for name, text := range files {
		harness.WriteFile(t, filepath.Join(state, name), text)
	}
	folder, err := Read(state)
	harness.OK(t, err)
	return folder
}

func rowsOf(t *testing.T, votes string) record.Rows {
	t.Helper()
	folder := folderWith(t, map[string]string{votesFile: votes})
	harness.OK(t, folder.Loss)
	return folder.Rows
}

func answersIn(rows record.Rows) []record.Event {
	return slices.DeleteFunc(slices.Clone(rows.Events),
		func(event record.Event) bool { return event.Kind == record.Shown })
}

const header = "time,name,lesson,page,question,choice,answer,correct,version,class,round,kind\n"

func TestAFileThatASpreadsheetSavedGivesTheSameRows(t *testing.T) {
	for _, sample := range []string{"testdata/version1.csv", "testdata/version2.csv"} {
		original := harness.ReadFile(sample)
		rows := harness.Must(csv.NewReader(strings.NewReader(strings.TrimPrefix(original, "\ufeff"))).ReadAll())
		var resaved strings.Builder
		writer := csv.NewWriter(&resaved)
		writer.Comma = ';'
		for _, row := range rows {
			slices.Reverse(row)
			harness.OK(t, writer.Write(append(row, "the teacher's own")))
		}
		writer.Flush()
		text := strings.NewReplacer(";true;", ";WAHR;", ";false;", ";FALSCH;").Replace(resaved.String())
		want := rowsOf(t, original)
		if got := rowsOf(t, ";;\n"+text); !reflect.DeepEqual(got, want) || len(answersIn(want)) != len(rows)-1 {
			t.Errorf("%s: got %+v, want %+v", sample, got, want)
		}
	}
}

func TestARowCutByACrashIsNeverMisreadAndSpoilsNoOther(t *testing.T) {
	const row = `"2026-03-09T10:00:00Z","Zoë","a","3","Why?","12","So","true","2","one","11","vote"`
	for length := 2; length < len(row)-1; length++ {
		folder := folderWith(t, map[string]string{votesFile: header + row[:length] + "\n" + row})
		if len(answersIn(folder.Rows)) != 1 || folder.Loss != nil || len(folder.Notes) != 1 {
			t.Fatalf("cut to %s: %d answers, %v, %q", row[:length], len(folder.Rows.Events), folder.Loss, folder.Notes)
		}
	}
}

func TestTheLastKeyThatARowShowsStands(t *testing.T) {
	const start = "2026-03-09T10:00:00Z,ada,a,1,Why?,"
	for rows, want := range map[string]int{
		"1,x,true 2,y,false":          0,
		"1,x,true 2,y,true":           1,
		"1,x,true 1,x,false":          record.UnknownKey,
		"1,x,false":                   record.UnknownKey,
		"1,x,true 1,x,":               record.NoKey,
		"1,x, 2,y,false":              record.UnknownKey,
		"1,x,true 0,(looked),false":   0,
		"1,x,false 2,y,true 1,x,true": 0,
	} {
		text := header
		for row := range strings.FieldsSeq(rows) {
			text += start + row + ",2,one,1,vote\n"
		}
		if got := rowsOf(t, text).Questions[0].Key; got != want {
			t.Errorf("after %s the key is %d", rows, got)
		}
	}
}

func TestOneWordingIsTwoQuestionsOnlyIfAStudentMetBothPages(t *testing.T) {
	const row = "2026-03-09T10:00:00Z,%s,a,%d,Why?,1,x,true,2,one,1,own\n"
	for second, want := range map[string]int{"ada": 2, "bo": 1} {
		text := header + fmt.Sprintf(row, "ada", 1) + fmt.Sprintf(row, second, 2)
		if got := rowsOf(t, text).Questions; len(got) != want {
			t.Errorf("with %s the questions are %+v", second, got)
		}
	}
}

func TestAGamesRowThatACrashRepeatedIsOneAnswer(t *testing.T) {
	const row = "2026-03-09T10:00:00Z,ada,blind,0,Which?,1,x,true,2,one,1,game\n"
	if got := rowsOf(t, header+row+row).Events; len(got) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestAVoteThatOnlyTheClassFileHasIsKept(t *testing.T) {
	saved := harness.ReadFile("../testdata/37d989c-guests/class.json")
	folder := folderWith(t, map[string]string{classFile: strings.Replace(saved, `"saved":true`, `"saved":false`, 1)})
	if events := answersIn(folder.Rows); len(events) != 1 || !folder.Rows.Questions[0].IsRight(&events[0]) {
		t.Errorf("got %+v", events)
	}
}

func TestADamagedClassFileCostsOnlyItsClass(t *testing.T) {
	saved := harness.ReadFile("../testdata/37d989c-guests/class.json")
	for _, damaged := range []string{"", saved[:100], "null", strings.Replace(saved, "PRPE-PX4Y", "-", 1)} {
		folder := folderWith(t,
			map[string]string{classFile: damaged, votesFile: harness.ReadFile("testdata/version2.csv")})
		goesOn := slices.ContainsFunc(folder.Rows.Classes, func(class record.Class) bool { return !class.Ended })
		if goesOn || len(folder.Rows.Events) == 0 || !strings.Contains(fmt.Sprint(folder.Notes), "cannot go on") {
			t.Errorf("%.20q: got %+v", damaged, folder)
		}
	}
}
