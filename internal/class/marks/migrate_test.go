package marks

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"fixstep/internal/files/text"
)

func (f *fixture) wantOriginals(texts ...string) {
	f.t.Helper()
	paths, _ := filepath.Glob(filepath.Join(filepath.Dir(f.Path()), "votes-original-*"))
	var got []string
	for _, path := range paths {
		got = append(got, contents(f.t, path))
	}
	if !reflect.DeepEqual(got, texts) {
		f.t.Errorf("the originals are %q, want %q", got, texts)
	}
}

func TestVersion1IsMigratedWholeOrNotAtAll(t *testing.T) {
	withBook(t, func(f *fixture) {
		old := contents(t, "testdata/version1.csv")
		write(t, f.Path(), old)
		f.fail(faults{replace: errDiskFull})
		f.add("ada")
		pass(time.Minute)
		f.wantSaved()
		if contents(t, f.Path()) != old || f.Trouble() == nil {
			t.Errorf("on a full disk, trouble is %v and the file:\n%s", f.Trouble(), contents(t, f.Path()))
		}

		f.fail(faults{})
		pass(time.Second)
		f.wantInFile("Zoë", "Zoë", "=1+1", "00123", "ada")
		f.wantOriginals(old)
		want, _ := readAll(t, "testdata/version1.csv")
		got, _ := readAll(t, f.Path())
		if !reflect.DeepEqual(got[:len(want)], want) {
			t.Errorf("got %v, want %v", got, want)
		}
		const lastOldRow = `"'00123","judder","4","Could you see it?","1","Yes","","2","","1","vote"`
		if text := contents(t, f.Path()); !strings.Contains(text, lastOldRow) {
			t.Errorf("not version 2:\n%s", text)
		}
	})
}

func TestAFileSavedByASpreadsheetKeepsItsRowsAndTheTeachersColumn(t *testing.T) {
	withBook(t, func(f *fixture) {
		const saved = "Name;Time;lesson;page;question;choice;answer;correct;version;class;round;kind;note\r\n" +
			"Zoë;2026-03-09 10:00:00;clamp;3;Which?;1;Top;WAHR;2;w;1;vote;=late\r\n" +
			"bob;yesterday;clamp"
		write(t, f.Path(), saved)
		f.add("李雷")
		f.add("ada")
		want := text.ByteOrderMark + header + `,"note"` + "\r\n" +
			`"2026-03-09 10:00:00","Zoë","clamp","3","Which?","1","Top","WAHR","2","w","1","vote","'=late"` + "\r\n" +
			`"yesterday","bob","clamp","","","","","","","","",""` + "\r\n" +
			answerBy("李雷").row() + answerBy("ada").row()
		if got := contents(t, f.Path()); got != want {
			t.Errorf("got:\n%swant:\n%s", got, want)
		}
		f.wantOriginals(saved)
	})
}

func TestARowThatIsNotUTF8IsKeptAndReportedButNotCounted(t *testing.T) {
	withBook(t, func(f *fixture) {
		const rest = ",clamp,3,Which?,1,Top,true,2,w,1,vote,=caf\xe9\n"
		write(t, f.Path(), header+",note\n2026-03-09 10:00,Zo\xeb"+rest+"2026-03-09 10:00,bob"+rest)
		f.add("ada")
		var names []string
		skipped, err := Read(f.Path(), func(answer Answer) { names = append(names, answer.Name) })
		if fmt.Sprint(names) != "[bob ada]" || !strings.Contains(fmt.Sprint(skipped), ":2: "+text.NotUTF8) {
			t.Errorf("got %v, %v, %v", names, skipped, err)
		}
		if got := contents(t, f.Path()); !strings.Contains(got, "Zo\xeb") || !strings.Contains(got, "'=caf\xe9") {
			t.Errorf("got %q", got)
		}
	})
}

func TestAFileThatIsNoTableIsKeptAsideAndNoCopyIsOverwritten(t *testing.T) {
	withBook(t, func(f *fixture) {
		for _, text := range []string{"shopping list", text.ByteOrderMark + "time,na"} {
			write(t, f.Path(), text)
			f.add("ada")
			f.wantInFile("ada")
		}
		f.wantOriginals("shopping list", text.ByteOrderMark+"time,na")
	})
}
